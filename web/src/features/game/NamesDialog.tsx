import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameSeats } from "../../backend/games";
import type { Mark, Seat } from "../../backend/types";
import { other } from "../../board/frame";
import { t } from "../../i18n";
import { NameField, NamePair } from "../../parts/setup/NameField";
import { ownName, secondName } from "../../parts/setup/setup";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import type { GameProps } from "./session";

const typedName = (seat: Seat | null) => (seat?.named ? seat.name : "");

interface Props extends GameProps {
  /** Whose card was pressed. */
  mark: Mark;
  onClose: () => void;
}

/** Names the people of a game at one screen, or the one who plays the computer. */
export function NamesDialog({ session, game, mark, onClose }: Props) {
  const hasTwoPeople = game.opponent === "local";
  const first = useSignal(typedName(game.players[game.host]));
  const second = useSignal(hasTwoPeople ? typedName(game.players[other(game.host)]) : secondName.peek());

  const saveButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const field = saveButton.current?.form?.querySelectorAll("input")[mark === game.host ? 0 : 1];
    field?.focus();
    field?.select();
  }, []);

  async function save() {
    await session.send((id) => nameSeats(id, [first.value, second.value]));

    // The start screen offers the same two next, and so their score.
    ownName.value = first.value;
    secondName.value = second.value;
    onClose();
  }

  return (
    <Dialog title={t("series-names")} onClose={onClose}>
      <Form class="names-form" onSubmit={save}>
        {hasTwoPeople ? (
          <NamePair first={first} second={second} />
        ) : (
          <NameField label={t("setup-your-name")} name={first} fallback={t("seat-you")} />
        )}
        <button ref={saveButton} type="submit" class="button primary">
          {t("series-names-save")}
        </button>
      </Form>
    </Dialog>
  );
}
