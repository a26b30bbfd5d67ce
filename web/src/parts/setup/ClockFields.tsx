import type { Signal } from "@preact/signals";
import { t } from "../../i18n";
import { Segmented } from "../../ui/Segmented";
import { clockChoice, clocks, increment, MOST_INCREMENT, MOST_MINUTES, minutes } from "./setup";

export function ClockFields() {
  const choice = clockChoice();
  return (
    <>
      <Segmented label={t("setup-clock")} choice={choice} values={clocks} render={clockName} />
      {choice.value === "custom" && (
        <div class="pair">
          <NumberField label={t("setup-minutes")} value={minutes} min={0.25} max={MOST_MINUTES} step={0.25} />
          <NumberField label={t("setup-increment")} value={increment} min={0} max={MOST_INCREMENT} step={1} />
        </div>
      )}
    </>
  );
}

function clockName(clock: (typeof clocks)[number]): string {
  if (clock === "none") return t("setup-no-clock");
  if (clock === "custom") return t("setup-custom-clock");
  return clock;
}

interface NumberFieldProps {
  label: string;
  value: Signal<number>;
  min: number;
  max: number;
  step: number;
}

function NumberField({ label, value, ...range }: NumberFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="input"
        type="number"
        required
        {...range}
        defaultValue={value.peek()}
        onInput={({ currentTarget: input }) => {
          if (input.validity.valid) value.value = input.valueAsNumber;
        }}
      />
    </label>
  );
}
