import { useSignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { keepPlace, type PlaceFields, place, useVisit } from "../../browser/navigation";
import { useTitle } from "../../browser/title";
import { t } from "../../i18n";
import { rulesName } from "../../parts/game/terms";
import { ruleSets } from "../../parts/setup/setup";
import { FileButton } from "../../ui/FileButton";
import { Form } from "../../ui/Form";
import { notify } from "../../ui/notice";
import { Select } from "../../ui/Select";
import { keepDraft, keptDraft, sourceOf } from "./draft";
import { PasteResult } from "./PasteResult";
import { useFileDrop } from "./useFileDrop";
import "./paste.css";

const MOST_FILES = 20;
const SPELLINGS = ["record", "algebraic", "letters", "compass", "codingame", "index"] as const;

/** One box for a game or a position in any spelling, and a way to hand in files. */
export default function PasteScreen() {
  useTitle(t("paste-title"));
  return <Paste key={useVisit()} />;
}

function Paste() {
  const query = place();
  const spelling = SPELLINGS.find((spelling) => spelling === query.get("spelling"));
  const rules = ruleSets.find((rules) => rules === query.get("rules"));

  const [opened] = useState(keptDraft);
  const draft = useSignal(opened);
  const { text, sources, isEdited } = draft.value;

  useLayoutEffect(() => {
    if (draft.value !== opened) keepDraft(draft.value);
  }, [draft.value]);

  async function read(contents: Blob[]) {
    keepPlace({ shown: null });
    draft.value = { ...draft.value, isEdited: false };

    const sources = await Promise.all(contents.map(sourceOf));
    draft.value = { ...draft.value, sources };
  }

  function readBox() {
    const { text } = draft.value;
    return read(text ? [new Blob([text])] : []);
  }

  function readFiles(files: File[]) {
    if (files.length > MOST_FILES) notify(t("paste-too-many-files", { count: files.length, most: MOST_FILES }));
    else if (files.length > 0) read(files);
  }
  useFileDrop(readFiles);

  function type({ currentTarget: box, inputType }: InputEvent & { currentTarget: HTMLTextAreaElement }) {
    draft.value = { ...draft.value, text: box.value, isEdited: true };
    if (inputType === "insertFromPaste") readBox();
  }

  // The results follow the spelling and the rules by themselves, but must not be those of an older text.
  function choose(choice: PlaceFields) {
    keepPlace(choice);
    if (sources.length > 0 && isEdited) readBox();
  }

  return (
    <main class="page paste">
      <div>
        <h1>{t("paste-title")}</h1>
        <p class="soft">{t("paste-intro")}</p>
      </div>

      <Form class="card" onSubmit={readBox}>
        <textarea
          class="input"
          dir="ltr"
          required
          rows={6}
          spellcheck={false}
          autocapitalize="off"
          aria-label={t("paste-box")}
          placeholder={t("paste-example")}
          value={text}
          onInput={type}
        />
        <div class="paste-choices">
          <Select
            label={t("paste-spelling")}
            value={spelling}
            values={[undefined, ...SPELLINGS]}
            name={(spelling) => t(`paste-spelling-${spelling ?? "any"}`)}
            onChange={(spelling) => choose({ spelling })}
          />
          <Select
            label={t("setup-rules")}
            value={rules}
            values={[undefined, ...ruleSets]}
            name={(rules) => (rules ? rulesName(rules) : t("paste-any-rules"))}
            onChange={(rules) => choose({ rules })}
          />
        </div>
        <div class="buttons">
          <FileButton multiple onChoose={readFiles}>
            {t("paste-choose-file")}
          </FileButton>
          <button type="submit" class="button primary">
            {t("paste-read")}
          </button>
        </div>
      </Form>

      {sources.map((source, index) => (
        <PasteResult
          key={source}
          source={source}
          spelling={spelling}
          rules={rules}
          takesFocus={index === 0 && sources !== opened.sources}
        />
      ))}
    </main>
  );
}
