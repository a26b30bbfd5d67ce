import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { typePlainly } from "../../browser/digits";
import { t } from "../../i18n";
import { Segmented } from "../../ui/Segmented";
import {
  type ClockChoice,
  clockChoice,
  clockChoices,
  days,
  increment,
  MOST_DAYS,
  MOST_INCREMENT,
  MOST_MINUTES,
  minutes,
} from "./setup";

export function ClockFields() {
  const choice = clockChoice();
  const customFields = useRef<HTMLDivElement>(null);

  // Fields that a tap has just brought must not open out of sight. Those that the screen opens with move nothing.
  const isFirstRender = useRef(true);
  useLayoutEffect(() => {
    if (!isFirstRender.current) customFields.current?.scrollIntoView({ block: "nearest" });
    isFirstRender.current = false;
  }, [choice.value]);

  return (
    <>
      <Segmented label={t("setup-clock")} choice={choice} values={clockChoices()} render={clockName} />
      {choice.value === "days" && (
        <div ref={customFields}>
          <NumberField label={t("setup-days")} value={days} min={1} max={MOST_DAYS} step={1} />
        </div>
      )}
      {choice.value === "custom" && (
        <div ref={customFields} class="pair">
          <NumberField label={t("setup-minutes")} value={minutes} min={0.25} max={MOST_MINUTES} step={0.25} />
          <NumberField label={t("setup-increment")} value={increment} min={0} max={MOST_INCREMENT} step={1} />
        </div>
      )}
    </>
  );
}

function clockName(clock: ClockChoice): string {
  if (clock === "none") return t("setup-no-clock");
  if (clock === "custom") return t("setup-custom-clock");
  if (clock === "days") return t("setup-slow-clock");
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
        onBeforeInput={typePlainly}
        onInput={({ currentTarget: input }) => {
          if (input.validity.valid) value.value = input.valueAsNumber;
        }}
      />
    </label>
  );
}
