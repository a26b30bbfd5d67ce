import { useState } from "preact/hooks";
import { getMyRecords } from "../../backend/games";
import { getMyData } from "../../backend/people";
import { changePassword } from "../../backend/players";
import type { Player } from "../../backend/types";
import { download } from "../../browser/download";
import { t } from "../../i18n";
import { profileOf } from "../../parts/game/seats";
import { Nameplate } from "../../parts/player/Nameplate";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { attempt, notify } from "../../ui/notice";
import { AccountForm, Field, type Filled } from "./AccountForm";
import { closeAccount, signOut } from "./session";
import { Tokens } from "./Tokens";

export function OwnAccount({ player }: { player: Player }) {
  const [dialog, setDialog] = useState<"password" | "delete">();
  const close = () => setDialog(undefined);

  return (
    <>
      <div class="account-head">
        <Nameplate player={player} />
        <div class="buttons">
          <Link class="button" href={profileOf(player.name)}>
            {t("account-profile")}
          </Link>
          {player.moderator && (
            <Link class="button" href="/moderation">
              {t("account-moderation")}
            </Link>
          )}
          <Button onClick={signOut}>{t("account-sign-out")}</Button>
        </div>
      </div>
      <div class="account-cards">
        <section class="card">
          <h2>{t("account-actions")}</h2>
          <div class="account-menu">
            <button type="button" onClick={() => attempt(exportGames)}>
              <MenuLabel icon="download" title={t("account-export")} detail={t("account-export-detail")} />
            </button>
            <button type="button" onClick={() => attempt(exportTies)}>
              <MenuLabel icon="people" title={t("account-export-ties")} detail={t("account-export-ties-detail")} />
            </button>
            <button type="button" onClick={() => setDialog("password")}>
              <MenuLabel icon="lock" title={t("password-change")} detail={t("password-change-detail")} />
            </button>
            <button type="button" class="danger" onClick={() => setDialog("delete")}>
              <MenuLabel icon="close" title={t("account-delete")} detail={t("account-delete-detail")} />
            </button>
          </div>
        </section>
        <Tokens />
      </div>
      {dialog === "password" && <ChangePassword onClose={close} />}
      {dialog === "delete" && <DeleteAccount onClose={close} />}
    </>
  );
}

const exportGames = async () => download("ninefold-games.txt", await getMyRecords());
const exportTies = async () => download("ninefold-account.json", await getMyData());

function MenuLabel({ icon, title, detail }: { icon: IconName; title: string; detail: string }) {
  return (
    <>
      <Icon name={icon} />
      <span>
        <b>{title}</b> <small>{detail}</small>
      </span>
    </>
  );
}

function ChangePassword({ onClose }: { onClose: () => void }) {
  async function submit({ read }: Filled) {
    await changePassword({ password: read("password"), new_password: read("new_password") });
    onClose();
    notify(t("password-changed"));
  }

  return (
    <Dialog sticky title={t("password-change")} onClose={onClose}>
      <AccountForm submitLabel={t("password-change")} onSubmit={submit}>
        <Field name="password" label={t("password-current")} autocomplete="current-password" />
        <Field name="new_password" label={t("password-new")} hint={t("password-hint")} autocomplete="new-password" />
      </AccountForm>
    </Dialog>
  );
}

function DeleteAccount({ onClose }: { onClose: () => void }) {
  async function submit({ read }: Filled) {
    await closeAccount(read("password"));
    notify(t("account-deleted"));
  }

  return (
    <Dialog title={t("account-delete")} onClose={onClose}>
      <p class="soft">{t("account-delete-warning")}</p>
      <div class="danger">
        <AccountForm submitLabel={t("account-delete-for-good")} onSubmit={submit}>
          <Field name="password" label={t("password-label")} autocomplete="current-password" />
        </AccountForm>
      </div>
    </Dialog>
  );
}
