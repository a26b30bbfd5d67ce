import type { Signal } from "@preact/signals";

interface Props {
  label: string;
  value: Signal<number>;
  min?: number;
  max?: number;
  step?: number;
  /** The value in words, for a screen reader. */
  spoken?: string;
  onChange?: () => void;
}

export function Slider({ label, value, min = 0, max = 1, step = 0.05, spoken, onChange }: Props) {
  return (
    <input
      type="range"
      class="slider"
      aria-label={label}
      aria-valuetext={spoken}
      min={min}
      max={max}
      step={step}
      value={value.value}
      style={{ "--filled": (value.value - min) / (max - min) }}
      onInput={(event) => (value.value = event.currentTarget.valueAsNumber)}
      onChange={onChange}
    />
  );
}
