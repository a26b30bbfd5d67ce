import { useSignal } from "@preact/signals";
import { nameSeats } from "../../backend/games";
import type { Seat } from "../../backend/types";
import { other } from "../../board/frame";
import { t } from "../../i18n";
import { NameField, NamePair } from "../../parts/setup/NameField";
import { ownName, secondName } from "../../parts/setup/setup";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import type { GameProps } from "./session";

const typedName = (seat: Seat | null) => (seat?.named ? seat.name : "");

/** Names the people of a game at one screen, or the one who plays the computer. */
export function NamesDialog({ session, game, onClose }: GameProps & { onClose: () => void }) {
  const hasTwoPeople = game.opponent === "local";
  const first = useSignal(typedName(game.players[game.host]));
  const second = useSignal(hasTwoPeople ? typedName(game.players[other(game.host)]) : secondName.peek());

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
        <button type="submit" class="button primary">
          {t("series-names-save")}
        </button>
      </Form>
    </Dialog>
  );
}
