import { useState } from "preact/hooks";
import { createStudy, writeRecord } from "../../backend/studies";
import { asName, copyOf, LONGEST_NAME } from "../../backend/studyContent";
import type { Chapter, Scene } from "../../backend/types";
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

  // The field may be empty while a study still has its name, and filled before an analysis has one.
  const [typed, setTyped] = useState(name);
  const givenName = name || asName(typed).trim();

  function type(text: string) {
    setTyped(text);
    if (name && asName(text).trim()) attempt(() => study.change({ name: asName(text) }));
  }

  function keep(chapters: Chapter[]) {
    study.change({ name: givenName || t("studies-untitled"), chapters });
    if (!name) notify(t("studies-kept"));
    onClose();
  }

  function addChapter(position?: string) {
    keep([...chapters, chapterAt({ rules: view.chapter.rules ?? "standard", position })]);
    view.showChapter(chapters.length);
  }

  async function saveRecord() {
    const record = await writeRecord({ name: givenName, chapters });
    download(`${givenName.trim() || "ninefold-analysis"}.txt`, new Blob([record], { type: "text/plain" }));
  }

  const nameField = <NameField text={typed} onInput={type} />;

  return (
    <Dialog title={name ? t("studies-study") : t("studies-keep")} onClose={onClose}>
      {!study.isMine && <SomeoneElses view={view} />}
      {study.isMine && name && (
        <>
          {nameField}
          <ChapterEditor view={view} />
        </>
      )}
      {!name && (
        <Form class="study-naming" onSubmit={() => keep(chapters)}>
          <p class="soft">{t("studies-keep-detail")}</p>
          {nameField}
          <button type="submit" class="button primary">
            {t("studies-save")}
          </button>
        </Form>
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

      <Switch label={t("studies-engine")} detail={t("studies-engine-detail")} choice={engineOn} />
    </Dialog>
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

function NameField({ text, onInput }: { text: string; onInput: (text: string) => void }) {
  return (
    <label class="field">
      <span>{t("studies-name")}</span>
      <input
        class="input"
        dir="auto"
        maxLength={LONGEST_NAME}
        placeholder={t("studies-untitled")}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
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
