import { moderate } from "../../backend/people";
import type { Act } from "../../backend/types";
import { t } from "../../i18n";
import { RenameForm } from "../../parts/together/RenameForm";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";

/** Whom a moderator is looking at: by a report, or else by the name of their account. */
export interface Subject {
  name: string;
  report?: string;
  /** Whether the report is. */
  isOpen?: boolean;
  /** Only a report tells. */
  isSuspended?: boolean;
  game?: string | null;
}

interface Props {
  subject: Subject;
  onDone: () => void;
  onClose: () => void;
}

export function ActDialog({ subject: { name, report, isOpen, isSuspended, game }, onDone, onClose }: Props) {
  async function send(act: Act, newName?: string) {
    await moderate({ ...(report ? { report } : { name }), act, new_name: newName });
    onDone();
    onClose();
  }

  async function askAndSend(act: Act) {
    const question = () => ({
      title: t("moderation-question", { act, name }),
      detail: t("moderation-warning", { act }),
      yes: t("moderation-verb", { act }),
    });
    if (await confirm(question)) await send(act);
  }

  return (
    <Dialog title={name} onClose={onClose}>
      {game && <Link href={`/game/${game}`}>{t("moderation-see-game")}</Link>}
      <RenameForm current={name} onRename={(newName) => send("rename", newName)} />
      <div class="stack">
        <div class="buttons">
          <Button disabled={isSuspended} onClick={() => askAndSend("suspend")}>
            {t("moderation-verb", { act: "suspend" })}
          </Button>
          <Button disabled={isSuspended === false} onClick={() => send("reinstate")}>
            {t("moderation-verb", { act: "reinstate" })}
          </Button>
          <Button onClick={() => askAndSend("undo_ratings")}>{t("moderation-verb", { act: "undo_ratings" })}</Button>
        </div>
        {isOpen && <Button onClick={() => send("close")}>{t("moderation-verb", { act: "close" })}</Button>}
      </div>
    </Dialog>
  );
}
