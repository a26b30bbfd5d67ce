import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useIsNew } from "../browser/useIsNew";
import { t } from "../i18n";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  /** A tap outside leaves it open. For a dialog that holds something which closing would lose. */
  sticky?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet at the bottom. */
export function Dialog({ title, sticky, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const heading = useId();
  const isNew = useIsNew();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();

    // A form that begins with a text field is there to be typed in. On a touch screen, the keys would cover the rest.
    const field = element?.querySelector<HTMLElement>("form input");
    if (field?.matches(".input") && !matchMedia("(pointer: coarse)").matches) field.focus();

    return () => element?.close();
  }, []);

  // The event also follows the `close` above, by which time the dialog is gone and the player has closed nothing.
  function closed() {
    if (dialog.current) onClose();
  }

  // The body fills the dialog, so an event whose target is the dialog itself came from the backdrop.
  // A drag that selects text may end there too, which is why the press counts as well as the click.
  function press(event: PointerEvent) {
    pressedBackdrop.current = event.target === dialog.current;
  }

  function click(event: MouseEvent) {
    if (!sticky && pressedBackdrop.current && event.target === dialog.current) onClose();
  }

  // The second half of a double press would send the form before anything is typed.
  function holdBackEnter(event: KeyboardEvent) {
    const isInEmptyField = event.target instanceof HTMLInputElement && !event.target.value;
    if (isNew && isInEmptyField && event.key === "Enter") event.preventDefault();
  }

  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={heading}
      onClose={closed}
      onPointerDown={press}
      onClick={click}
      onKeyDown={holdBackEnter}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id={heading}>
            <bdi>{title}</bdi>
          </h2>
          <IconButton icon="close" label={t("shell-close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
