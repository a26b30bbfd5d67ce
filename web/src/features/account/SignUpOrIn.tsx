import { useSignal } from "@preact/signals";
import { getMyGames } from "../../backend/games";
import { me, wasSignedOut } from "../../backend/identity";
import { signUp } from "../../backend/session";
import { listStudies } from "../../backend/studies";
import { placeChoice } from "../../browser/navigation";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { Switch } from "../../ui/Switch";
import { useLoad } from "../../ui/useLoad";
import { AccountForm, Field, type Filled } from "./AccountForm";
import { signIn } from "./session";

const forms = ["sign-up", "sign-in"] as const;
const form = placeChoice("form", forms);

const benefits = [
  { icon: "history", text: "account-benefit-games" },
  { icon: "chart", text: "account-benefit-rating" },
  { icon: "computer", text: "account-benefit-bot" },
] as const;

export function SignUpOrIn() {
  const isNew = form.value === "sign-up";
  const bringsGames = useSignal(true);
  const guestsGames = useLoad(() => getMyGames(), []).answer?.games;
  const guestsStudies = useLoad(listStudies, []).answer;
  // Until the list has come a guest is taken to have games, so that the form does not grow under a finger.
  const hasGames = guestsGames ? guestsGames.length > 0 : Boolean(me.value);
  const hasWork = hasGames || Boolean(guestsStudies?.length);

  function submit({ read }: Filled) {
    const credentials = { name: read("name"), password: read("password") };
    const mayHaveWork = hasWork || !guestsStudies;
    return isNew ? signUp(credentials) : signIn({ ...credentials, bring_games: mayHaveWork && bringsGames.value });
  }

  return (
    <div class="sign-up-or-in">
      <div>
        <h1>{t("account-headline")}</h1>
        <p class="soft">{t("account-intro")}</p>
      </div>
      <div class="card">
        {wasSignedOut.value && (
          <p class="refusal" role="status">
            {t("account-signed-out")}
          </p>
        )}
        <Segmented
          label={t("account-choice")}
          choice={form}
          values={forms}
          render={(value) => t(`account-form-${value}`)}
        />
        <AccountForm submitLabel={t(`account-submit-${form.value}`)} onSubmit={submit}>
          <Field
            name="name"
            label={t("account-name")}
            hint={isNew ? t("account-name-hint") : undefined}
            autocomplete="username"
          />
          <Field
            name="password"
            label={t("password-label")}
            hint={isNew ? t("password-hint") : undefined}
            autocomplete={isNew ? "new-password" : "current-password"}
          />
          {!isNew && hasWork && (
            <Switch
              label={t("account-bring-games")}
              detail={t(bringsGames.value ? "account-bring-games-detail" : "account-leave-games-detail")}
              choice={bringsGames}
            />
          )}
        </AccountForm>
        {isNew && <small>{t("account-keeps-games")}</small>}
      </div>
      <ul>
        {benefits.map(({ icon, text }) => (
          <li key={text}>
            <Icon name={icon} />
            {t(text)}
          </li>
        ))}
      </ul>
    </div>
  );
}
