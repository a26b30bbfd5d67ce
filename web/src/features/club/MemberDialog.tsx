import { removeMember, renameMember, renewMemberCode } from "../../backend/clubs";
import type { Member } from "../../backend/types";
import { t } from "../../i18n";
import { spaced } from "../../parts/together/code";
import { RenameForm } from "../../parts/together/RenameForm";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import type { ClubProps } from "./props";

export function MemberDialog({ club, change, member, onClose }: ClubProps & { member: Member; onClose: () => void }) {
  const { id, name, code, host } = member;
  const rename = (newName: string) => change(renameMember(club.id, id, newName)).then(onClose);

  async function remove() {
    const question = () => ({
      title: t("together-remove-question", { name }),
      detail: t("club-remove-detail"),
      yes: t("together-remove"),
    });
    if (await confirm(question)) await change(removeMember(club.id, id));
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <p class="soft">{t("club-member-code")}</p>
        <p class="code personal-code" aria-live="polite">
          {spaced(code ?? "")}
        </p>
        <Button onClick={() => change(renewMemberCode(club.id, id))}>{t("club-new-code")}</Button>
      </div>
      <RenameForm current={name} onRename={rename} />
      {!host && <Button onClick={remove}>{t("together-remove")}</Button>}
    </Dialog>
  );
}
