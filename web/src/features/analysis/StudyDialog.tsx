import { useState } from "preact/hooks";
import { createStudy, writeRecord } from "../../backend/studies";
import { asName, copyOf, LONGEST_NAME } from "../../backend/studyContent";
import type { Scene } from "../../backend/types";
import { download } from "../../browser/download";
import { navigate, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { chapterAt, studyLink } from "../../parts/studies/chapters";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Icon, type IconName } from "../../ui/Icon";
import { attempt, notify } from "../../ui/notice";
import { Switch } from "../../ui/Switch";
import { engineOn } from "./BestLines";
import { ChapterEditor } from "./Chapters";
import { deleteWhole } from "./deleting";
import type { View } from "./view";

interface Props {
  view: View;
  /** The position in view, once the coach has described it. */
  scene?: Scene;
  onClose: () => void;
}

/** What can be done with an analysis or a study as a whole. */
export function StudyDialog({ view, scene, onClose }: Props) {
  const { study, studyId } = view;
  const { name, chapters } = study.content.value;

  function addChapter(position?: string) {
    const chapter = chapterAt({ rules: view.chapter.rules ?? "standard", position });
    study.change({ name: name || t("studies-untitled"), chapters: [...chapters, chapter] });

    view.showChapter(chapters.length);
    onClose();
  }

  async function saveRecord() {
    const record = await writeRecord(study.content.peek());
    download(`${name.trim() || "ninefold-analysis"}.txt`, new Blob([record], { type: "text/plain" }));
  }

  return (
    <Dialog title={name ? t("studies-study") : t("studies-keep")} onClose={onClose}>
      {!study.isMine && <SomeoneElses view={view} />}
      {study.isMine && !name && <Naming view={view} onDone={onClose} />}
      {study.isMine && name && (
        <>
          <NameField name={name} onInput={(name) => name.trim() && attempt(() => study.change({ name }))} />
          <ChapterEditor view={view} />
        </>
      )}

      <div class="study-menu">
        {study.isMine && <Item icon="plus" label={t("studies-add-chapter")} onClick={() => addChapter()} />}
        {study.isMine && scene && view.ply > 0 && (
          <Item icon="branch" label={t("studies-add-from-here")} onClick={() => addChapter(scene.position)} />
        )}
        <Item icon="download" label={t("studies-download")} onClick={saveRecord} />
        <Item icon="folder" label={t("studies-title")} onClick={() => navigate("/studies")} />
        {study.isMine && studyId && (
          <Item icon="bin" label={t("studies-delete")} onClick={() => deleteWhole(studyId, name)} />
        )}
      </div>

      {name && <Switch label={t("studies-engine")} detail={t("studies-engine-detail")} choice={engineOn} />}
    </Dialog>
  );
}

function Naming({ view, onDone }: { view: View; onDone: () => void }) {
  const [name, setName] = useState("");

  function save() {
    view.study.change({ name: name.trim() || t("studies-untitled") });
    notify(t("studies-kept"));
    onDone();
  }

  return (
    <Form class="study-naming" onSubmit={save}>
      <p class="soft">{t("studies-keep-detail")}</p>
      <NameField name="" onInput={setName} />
      <button type="submit" class="button primary">
        {t("studies-save")}
      </button>
    </Form>
  );
}

function SomeoneElses({ view: { study } }: { view: View }) {
  async function saveCopy() {
    const id = await createStudy(copyOf(study.content.peek()));
    navigate(studyLink(id, Object.fromEntries(place())));
    notify(t("studies-kept"));
  }

  return (
    <>
      <p class="soft">{t("studies-someone-elses", { name: study.content.value.name })}</p>
      <Button primary onClick={saveCopy}>
        {t("studies-save-copy")}
      </Button>
    </>
  );
}

/** It may be emptied while a new name is typed, so it keeps its own text. */
function NameField({ name, onInput }: { name: string; onInput: (name: string) => void }) {
  const [text, setText] = useState(name);

  function type(typed: string) {
    setText(typed);
    onInput(asName(typed));
  }

  return (
    <label class="field">
      <span>{t("studies-name")}</span>
      <input
        class="input"
        dir="auto"
        maxLength={LONGEST_NAME}
        placeholder={t("studies-untitled")}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </label>
  );
}

function Item({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => unknown }) {
  return (
    <button type="button" onClick={() => attempt(onClick)}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
