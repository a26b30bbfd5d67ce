import { useState } from "preact/hooks";
import { deleteClub, getClubInvitation, leaveClub, renew } from "../../backend/clubs";
import type { Club } from "../../backend/types";
import { navigate } from "../../browser/navigation";
import { t } from "../../i18n";
import { Emblem } from "../../parts/player/Emblem";
import { codeAddress, spaced } from "../../parts/together/code";
import { Invitation } from "../../parts/together/Invitation";
import { Columns, Item, Panel, Stack } from "../../parts/together/Screen";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { IconButton } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { useLoad } from "../../ui/useLoad";
import { MemberDialog } from "./MemberDialog";
import type { ClubProps } from "./props";

export function Members({ club, change }: ClubProps) {
  return (
    <Columns>
      <Stack>
        {club.code && <Door club={club} change={change} code={club.code} />}
        <OwnCode club={club} />
      </Stack>
      <Stack>
        <MemberList club={club} change={change} />
        <WayOut club={club} />
      </Stack>
    </Columns>
  );
}

function Door({ club, change, code }: ClubProps & { code: string }) {
  const link = useLoad(() => getClubInvitation(club.id), [code]).answer;

  async function renewCode() {
    const question = () => ({
      title: t("club-new-code-question"),
      detail: t("club-new-code-detail"),
      yes: t("club-new-code"),
    });
    if (await confirm(question)) await change(renew(club.id, "code"));
  }

  return (
    <>
      <Panel title={t("club-invite")}>
        {link && <Invitation code={code} link={link} />}
        <Button onClick={renewCode}>{t("club-new-code")}</Button>
      </Panel>
      {link && <CodeSlips club={club} address={codeAddress(link)} />}
    </>
  );
}

/** To cut out and hand round. */
function CodeSlips({ club, address }: { club: Club; address: string }) {
  const pupils = club.members.filter(({ host }) => !host);

  return (
    <ul class="only-printed code-slips">
      {pupils.map(({ id, name, code }) => (
        <li key={id}>
          <bdi>{name}</bdi> <span class="code">{spaced(code ?? "")}</span>{" "}
          <small>{t("club-slip", { club: club.name, address })}</small>
        </li>
      ))}
    </ul>
  );
}

/** It stays out of sight until it is asked for, since a host's screen may be on the wall. */
function OwnCode({ club: { members, hosting } }: { club: Club }) {
  const [isShown, setIsShown] = useState(false);
  const code = members.find(({ you }) => you)?.code ?? "";

  return (
    <Panel title={t("club-own-code")} detail={t(hosting ? "club-host-code-detail" : "club-own-code-detail")}>
      {isShown && <p class="code personal-code">{spaced(code)}</p>}
      <div class="buttons">
        <Button onClick={() => setIsShown(!isShown)}>{t(isShown ? "club-hide-code" : "club-show-code")}</Button>
        {!hosting && (
          <Link class="button" href="/join">
            {t("club-not-you")}
          </Link>
        )}
      </div>
    </Panel>
  );
}

function MemberList({ club, change }: ClubProps) {
  const [editedId, setEditedId] = useState<string>();
  const edited = club.members.find(({ id }) => id === editedId);

  return (
    <Panel title={t("club-tab", { tab: "members" })}>
      <ul class="items">
        {club.members.map(({ id, name, host }) => (
          <Item key={id} picture={<Emblem name={name} />} name={name} detail={host && t("together-host")}>
            {club.hosting && (
              <IconButton icon="pencil" label={t("together-change", { name })} onClick={() => setEditedId(id)} />
            )}
          </Item>
        ))}
      </ul>
      {club.hosting && club.members.length > 1 && <Button onClick={() => print()}>{t("club-print-codes")}</Button>}
      {edited && <MemberDialog club={club} change={change} member={edited} onClose={() => setEditedId(undefined)} />}
    </Panel>
  );
}

function WayOut({ club: { id, name, hosting } }: { club: Club }) {
  const act = hosting ? "delete" : "leave";

  async function go() {
    const question = () => ({
      title: t("club-exit-question", { act, name }),
      detail: t("club-exit-detail", { act }),
      yes: t("club-exit", { act }),
    });
    if (!(await confirm(question))) return;

    await (hosting ? deleteClub(id) : leaveClub(id));
    navigate("/together", { replace: true });
  }

  return <Button onClick={go}>{t("club-exit", { act })}</Button>;
}
