import { placeChoice } from "../../browser/navigation";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import { AccountForm, Field, type Filled } from "./AccountForm";
import { signIn, signUp } from "./session";

const forms = ["sign-up", "sign-in"] as const;
const form = placeChoice("form", forms);

const benefits = [
  { icon: "history", text: "account-benefit-games" },
  { icon: "chart", text: "account-benefit-rating" },
  { icon: "computer", text: "account-benefit-bot" },
] as const;

export function SignUpOrIn() {
  const isNew = form.value === "sign-up";

  function submit({ read }: Filled) {
    const credentials = { name: read("name"), password: read("password") };
    return isNew ? signUp(credentials) : signIn(credentials);
  }

  return (
    <div class="sign-up-or-in">
      <div>
        <h1>{t("account-headline")}</h1>
        <p class="soft">{t("account-intro")}</p>
      </div>
      <div class="card">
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
        </AccountForm>
        <small>{t(`account-note-${form.value}`)}</small>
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
