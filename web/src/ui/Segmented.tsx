import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  /** A signal, or anything else with a `value` to read and set. */
  choice: { value: Value };
  values: readonly Value[];
  render: (value: Value) => ComponentChildren;
}

/** One choice among a few, all in view. */
export function Segmented<Value extends string>({ label, choice, values, render }: Props<Value>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segmented">
        {values.map((value) => (
          <label key={value}>
            <input type="radio" name={group} checked={choice.value === value} onChange={() => (choice.value = value)} />
            {render(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
