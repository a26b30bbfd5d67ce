import { useLayoutEffect, useRef } from "preact/hooks";
import { createToken, getTokens, revokeToken } from "../../backend/players";
import type { Session, Token } from "../../backend/types";
import { t } from "../../i18n";
import { profileOf } from "../../parts/game/seats";
import { Emblem } from "../../parts/player/Emblem";
import { Name } from "../../parts/player/Nameplate";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { copy } from "../../ui/copy";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { AccountForm, Field, type Filled } from "./AccountForm";
import { newToken } from "./session";

export function Tokens() {
  const loading = useLoad(getTokens, []);

  // Few people have a bot, so it is folded for the rest. Only the player folds it again.
  const fold = useRef<HTMLDetailsElement>(null);
  const hasBots = Boolean(loading.answer?.tokens.length);
  useLayoutEffect(() => {
    if (hasBots && fold.current) fold.current.open = true;
  }, [hasBots]);

  async function make({ read, clear }: Filled) {
    const name = read("name");
    if (!(await mayTakeName(name))) return;

    newToken.value = await createToken(name);
    clear();
    loading.retry();
  }

  async function revoke(name: string) {
    const question = () => ({
      title: t("token-revoke-title", { name }),
      detail: t("token-revoke-detail"),
      yes: t("token-revoke"),
    });
    if (!(await confirm(question))) return;

    await revokeToken(name);
    loading.retry();
  }

  return (
    <section class="card">
      <details ref={fold} class="own-bots">
        <summary>
          <h2>{t("token-title")}</h2>
          <Icon name="next" />
        </summary>
        <p class="soft">{t("token-intro")}</p>
        <Loaded loading={loading} failure={t("token-failed")}>
          {({ tokens }) => (
            <ul class="tokens">
              {tokens.map((token) => (
                <TokenRow key={token.name} token={token} onRevoke={() => revoke(token.name)} />
              ))}
            </ul>
          )}
        </Loaded>
        <AccountForm submitLabel={t("token-make")} onSubmit={make}>
          <Field name="name" label={t("token-name")} autocomplete="off" />
        </AccountForm>
      </details>
      {newToken.value && <NewToken bot={newToken.value} onClose={() => (newToken.value = null)} />}
    </section>
  );
}

/** Asks before a new token replaces one. The list on screen may be old or missing, so the server is asked for it. */
async function mayTakeName(name: string): Promise<boolean> {
  const { tokens } = await getTokens();
  const replaced = tokens.find((token) => token.name.toLowerCase() === name.trim().toLowerCase());
  if (!replaced) return true;

  return confirm(() => ({
    title: t("token-replace-title", { name: replaced.name }),
    detail: t("token-replace-detail"),
    yes: t("token-replace"),
  }));
}

function TokenRow({ token: { name, created_at }, onRevoke }: { token: Token; onRevoke: () => unknown }) {
  return (
    <li class="player-row">
      <Emblem name={name} />
      <Link href={profileOf(name)}>
        <Name player={{ name, bot: true }} />
        <small>{t("token-since", { date: new Date(created_at) })}</small>
      </Link>
      <Button label={t("token-revoke-named", { name })} onClick={onRevoke}>
        {t("token-revoke")}
      </Button>
    </li>
  );
}

function NewToken({ bot, onClose }: { bot: Session; onClose: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const command = `ninefold bot --server ${location.origin} --token ${bot.token} -- ninefold engine`;

  return (
    <Dialog sticky title={t("token-ready", { name: bot.player.name })} onClose={onClose}>
      <p class="soft">{t("token-run")}</p>
      <textarea ref={field} class="command" dir="ltr" aria-label={t("token-command")} rows={4} readOnly>
        {command}
      </textarea>
      <p>{t("token-once")}</p>
      <div class="buttons">
        <Button onClick={onClose}>{t("token-done")}</Button>
        <Button primary onClick={() => copy(field.current, t("token-copied"))}>
          {t("token-copy")}
        </Button>
      </div>
    </Dialog>
  );
}
