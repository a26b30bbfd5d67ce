import { useSignal } from "@preact/signals";
import { passwordText, entranceText as text } from "../../strings/account";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { Field, Fields } from "./fields";
import { signIn, signUp } from "./session";

const ways = ["signUp", "signIn"] as const;
const perks = ["history", "chart", "computer"] as const;

export function Entrance() {
  const way = useSignal<(typeof ways)[number]>("signUp");
  const isNew = way.value === "signUp";
  return (
    <div class="entrance">
      <div>
        <h1>{text.headline}</h1>
        <p class="soft">{text.intro}</p>
      </div>
      <div class="card">
        <Segmented label={text.choice} choice={way} values={ways} render={(value) => text.ways[value]} />
        <Fields submit={text.submit[way.value]} onSubmit={isNew ? signUp : signIn}>
          <Field name="name" label={text.name} hint={isNew ? text.nameHint : undefined} holds="username" />
          <Field
            name="password"
            label={passwordText.password}
            hint={isNew ? passwordText.hint : undefined}
            holds={isNew ? "new-password" : "current-password"}
          />
        </Fields>
        <small>{text.note[way.value]}</small>
      </div>
      <ul>
        {perks.map((perk) => (
          <li key={perk}>
            <Icon name={perk} />
            {text.perks[perk]}
          </li>
        ))}
      </ul>
    </div>
  );
}
