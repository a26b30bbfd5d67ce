interface Props<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  name: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** One choice among many, as a row of a card. */
export function Select<Value>({ label, value, values, name, onChange }: Props<Value>) {
  return (
    <label class="row">
      <span class="row-label">{label}</span>
      <span class="row-choice">
        <select value={name(value)} onChange={(event) => onChange(values[event.currentTarget.selectedIndex] as Value)}>
          {values.map(name).map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      </span>
    </label>
  );
}
