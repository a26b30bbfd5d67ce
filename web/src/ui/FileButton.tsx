import type { ComponentChildren } from "preact";

interface Props {
  multiple?: boolean;
  onChoose: (files: File[]) => void;
  children: ComponentChildren;
}

/** A button that opens the system's file picker. */
export function FileButton({ multiple, onChoose, children }: Props) {
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    onChoose(Array.from(input.files ?? []));
    // Choosing the same file again must count as a change.
    input.value = "";
  }

  return (
    <label class="button">
      {children}
      <input type="file" multiple={multiple} class="unseen" onChange={choose} />
    </label>
  );
}
