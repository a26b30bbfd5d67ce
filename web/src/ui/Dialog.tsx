import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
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

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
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

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes a dialog on Escape
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={heading}
      onClose={closed}
      onPointerDown={press}
      onClick={click}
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
