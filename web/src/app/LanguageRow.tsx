import type { Language } from "virtual:languages";
import { useState } from "preact/hooks";
import { chooseLanguage } from "../browser/language";
import { language, languages, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { notify } from "../ui/notice";

/** Its picture, and each language's own name, let it be found by someone who cannot read the page. */
export function LanguageRow() {
  const [awaited, setAwaited] = useState<Language>();

  async function choose(choice = language.value) {
    setAwaited(choice);
    await chooseLanguage(choice).catch(() => notify(t("settings-language-failed")));
    setAwaited((latest) => (latest === choice ? undefined : latest));
  }

  return (
    <label class="row">
      <span class="row-label language-label">
        <Icon name="language" />
        {t("settings-language")}
      </span>
      <span class="row-choice">
        <select
          value={(awaited ?? language.value).tag}
          onChange={({ currentTarget }) => choose(languages[currentTarget.selectedIndex])}
        >
          {languages.map(({ tag, name }) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </span>
    </label>
  );
}
