interface Props {
  label: string;
  detail: string;
  /** A signal, or anything else with a `value` to read and set. */
  choice: { value: boolean };
}

/** A yes or no, as a row of a card. */
export function Switch({ label, detail, choice }: Props) {
  return (
    <label class="row">
      <span>
        {label}
        <small>{detail}</small>
      </span>
      <input
        type="checkbox"
        class="switch"
        checked={choice.value}
        onChange={(event) => (choice.value = event.currentTarget.checked)}
      />
    </label>
  );
}
