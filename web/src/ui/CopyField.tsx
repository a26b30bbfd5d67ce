import type { Ref } from "preact";

interface Props {
  /** For `copy`. */
  ref?: Ref<HTMLInputElement>;
  /** For a screen reader, unless a `<label>` stands around the field. */
  label?: string;
  value: string;
}

/** A link or a position to be copied. Focusing it selects it all. */
export function CopyField({ ref, label, value }: Props) {
  return (
    <input
      ref={ref}
      class="input"
      dir="ltr"
      readOnly
      aria-label={label}
      value={value}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}
