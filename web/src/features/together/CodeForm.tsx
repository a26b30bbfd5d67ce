import { useSignal } from "@preact/signals";
import { navigate } from "../../browser/navigation";
import { t } from "../../i18n";
import { Form } from "../../ui/Form";

/** The example is a tournament's code, and would mislead where only a personal one is asked for. */
export function CodeForm({ initial = "", replace = false, isPersonal = false }) {
  const typed = useSignal(initial);
  const code = typed.value.replace(/[^\p{L}\p{N}]/gu, "");

  return (
    <Form class="ask" onSubmit={() => navigate(`/join/${encodeURIComponent(code)}`, { replace })}>
      <input
        class="input code"
        aria-label={t("together-code")}
        placeholder={isPersonal ? undefined : t("together-code-example")}
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        maxLength={24}
        value={typed.value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
      <button type="submit" class="button primary" disabled={!code}>
        {t("together-go")}
      </button>
    </Form>
  );
}
