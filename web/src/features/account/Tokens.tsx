import { useRef, useState } from "preact/hooks";
import { createToken, getTokens, revokeToken } from "../../backend/players";
import type { Session } from "../../backend/types";
import { profileOf } from "../../parts/game/seats";
import { Emblem, Name } from "../../parts/player/Nameplate";
import { tokenText as text } from "../../strings/account";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { copy } from "../../ui/copy";
import { Dialog } from "../../ui/Dialog";
import { useLoad } from "../../ui/useLoad";
import { Field, Fields } from "./fields";

export function Tokens() {
  const { answer, retry: refresh } = useLoad(getTokens, []);
  const [made, setMade] = useState<Session>();

  async function make(bot: Record<string, unknown>) {
    const same = answer?.tokens.find(({ name }) => name.toLowerCase() === String(bot.name).trim().toLowerCase());
    const question = same && { title: text.replaceTitle(same.name), detail: text.replaceDetail, yes: text.replace };
    if (question && !(await confirm(question))) return;
    setMade(await createToken(String(bot.name)));
    refresh();
  }

  async function revoke(name: string) {
    if (!(await confirm({ title: text.revokeTitle(name), detail: text.revokeDetail, yes: text.revoke }))) return;
    await revokeToken(name);
    refresh();
  }

  return (
    <section class="card">
      <h2>{text.title}</h2>
      <p class="soft">{text.intro}</p>
      <ul class="tokens">
        {answer?.tokens.map(({ name, created_at }) => (
          <li key={name}>
            <Emblem name={name} />
            <a href={profileOf(name)}>
              <Name player={{ name, bot: true }} />
              <small>{text.made(created_at)}</small>
            </a>
            <Button onClick={() => revoke(name)}>
              {text.revoke} <span class="unseen">{name}</span>
            </Button>
          </li>
        ))}
      </ul>
      <Fields submit={text.make} onSubmit={make}>
        <Field name="name" label={text.name} holds="off" />
      </Fields>
      {made && <NewToken bot={made} onClose={() => setMade(undefined)} />}
    </section>
  );
}

function NewToken({ bot, onClose }: { bot: Session; onClose: () => void }) {
  const command = useRef<HTMLTextAreaElement>(null);
  return (
    <Dialog sticky title={text.ready(bot.player.name)} onClose={onClose}>
      <p class="soft">{text.run}</p>
      <textarea ref={command} class="command" aria-label={text.commandLabel} rows={4} readOnly>
        {text.command(location.origin, bot.token)}
      </textarea>
      <p>{text.once}</p>
      <div class="buttons">
        <Button onClick={onClose}>{text.done}</Button>
        <Button primary onClick={() => copy(command.current, text.copied)}>
          {text.copy}
        </Button>
      </div>
    </Dialog>
  );
}
