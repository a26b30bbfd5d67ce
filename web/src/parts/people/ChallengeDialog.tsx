import { useSignal } from "@preact/signals";
import { createGame } from "../../backend/games";
import type { PlayerRef } from "../../backend/types";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Segmented } from "../../ui/Segmented";
import { openOnceMade } from "../game/open";
import { rulesName, timeControl } from "../game/terms";
import { OnlineName } from "../setup/NameField";
import { ownName, ruleSets, rules } from "../setup/setup";
import "../together/together.css";

const paces = {
  blitz: { clock: { seconds: 300, increment: 3 } },
  rapid: { clock: { seconds: 600, increment: 5 } },
  day: { days: 1 },
  days: { days: 3 },
  week: { days: 7 },
};
const names = ["blitz", "rapid", "day", "days", "week"] as const;

function paceName(name: keyof typeof paces) {
  const pace = paces[name];
  return "days" in pace ? t("people-days", pace) : timeControl(pace.clock);
}

interface Props {
  whom: PlayerRef;
  name: string;
  /** A live game suits only someone who is there. */
  isOnline?: boolean;
  onClose: () => void;
}

export function ChallengeDialog({ whom, name, isOnline, onClose }: Props) {
  const pace = useSignal<keyof typeof paces>(isOnline ? "blitz" : "days");

  function send() {
    const game = { ...paces[pace.value], rules: rules.value, opponent: "friend", challenge: whom } as const;
    return openOnceMade(createGame(game, ownName.value.trim()));
  }

  return (
    <Dialog title={t("people-challenge-named", { name })} onClose={onClose}>
      <Form class="stack" onSubmit={send}>
        <Segmented label={t("setup-rules")} choice={rules} values={ruleSets} render={rulesName} />
        <Segmented label={t("people-pace")} choice={pace} values={names} render={paceName} />
        <OnlineName />
        <button type="submit" class="button primary">
          {t("people-send-challenge")}
        </button>
      </Form>
    </Dialog>
  );
}
