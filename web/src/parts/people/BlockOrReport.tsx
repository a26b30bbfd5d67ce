import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { identify } from "../../backend/identity";
import { block, report } from "../../backend/people";
import type { Complaint, PlayerRef } from "../../backend/types";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { notify } from "../../ui/notice";
import "../together/together.css";

const complaints: Complaint[] = ["name", "cheating", "conduct"];

interface Props {
  whom: PlayerRef;
  name: string;
  onBlocked?: () => void;
  /** More buttons, which come first. */
  children?: ComponentChildren;
}

/** A button that opens what a player can do about another. */
export function BlockOrReport({ whom, name, onBlocked, children }: Props) {
  const [isOpen, setIsOpen] = useState(false);

  async function send(request: () => Promise<unknown>, done: string) {
    await identify();
    await request();
    setIsOpen(false);
    notify(done);
  }

  async function blockThem() {
    await send(() => block(whom), t("people-blocked", { name }));
    onBlocked?.();
  }

  return (
    <>
      <IconButton icon="more" label={t("people-more", { name })} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Dialog title={name} onClose={() => setIsOpen(false)}>
          <div class="stack">
            {children}
            <Button onClick={blockThem}>{t("people-block")}</Button>
            <small>{t("people-block-detail")}</small>
            <h3>{t("people-report")}</h3>
            <div class="buttons">
              {complaints.map((reason) => (
                <Button key={reason} onClick={() => send(() => report(whom, reason), t("people-reported"))}>
                  {t("people-complaint", { reason })}
                </Button>
              ))}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
