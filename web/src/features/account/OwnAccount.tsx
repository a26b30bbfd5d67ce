import { useState } from "preact/hooks";
import { MY_RECORDS_ADDRESS } from "../../backend/games";
import { changePassword } from "../../backend/players";
import type { Player } from "../../backend/types";
import { profileOf } from "../../parts/game/seats";
import { Nameplate } from "../../parts/player/Nameplate";
import { passwordText, accountText as text } from "../../strings/account";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { notify } from "../../ui/notice";
import { Field, Fields } from "./fields";
import { closeAccount, signOut } from "./session";
import { Tokens } from "./Tokens";

export function OwnAccount({ player }: { player: Player }) {
  const [dialog, open] = useState<"password" | "delete">();
  const close = () => open(undefined);
  return (
    <>
      <div class="account-head">
        <Nameplate player={player} />
        <div class="buttons">
          <a class="button" href={profileOf(player.name)}>
            {text.profile}
          </a>
          <Button onClick={signOut}>{text.signOut}</Button>
        </div>
      </div>
      <div class="account-cards">
        <section class="card">
          <h2>{text.keeping}</h2>
          <div class="errands">
            <a href={MY_RECORDS_ADDRESS} download>
              <Errand icon="download" title={text.export} detail={text.exportDetail} />
            </a>
            <button type="button" onClick={() => open("password")}>
              <Errand icon="lock" title={passwordText.change} detail={passwordText.changeDetail} />
            </button>
            <button type="button" class="grave" onClick={() => open("delete")}>
              <Errand icon="close" title={text.delete} detail={text.deleteDetail} />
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

function Errand({ icon, title, detail }: { icon: IconName; title: string; detail: string }) {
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
  async function change({ password, new_password }: Record<string, unknown>) {
    await changePassword({ password: String(password), new_password: String(new_password) });
    onClose();
    notify(passwordText.changed);
  }
  return (
    <Dialog sticky title={passwordText.change} onClose={onClose}>
      <Fields submit={passwordText.change} onSubmit={change}>
        <Field name="password" label={passwordText.current} holds="current-password" />
        <Field name="new_password" label={passwordText.new} hint={passwordText.hint} holds="new-password" />
      </Fields>
    </Dialog>
  );
}

function DeleteAccount({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={text.delete} onClose={onClose}>
      <p class="soft">{text.deleteWarning}</p>
      <div class="grave">
        <Fields
          submit={text.deleteForGood}
          onSubmit={(password) => closeAccount(password).then(() => notify(text.deleted))}
        >
          <Field name="password" label={passwordText.password} holds="current-password" />
        </Fields>
      </div>
    </Dialog>
  );
}
