import { useRef } from "preact/hooks";
import { getScene } from "../../backend/coach";
import type { Scene } from "../../backend/types";
import { Board } from "../../board/Board";
import { emptyFrame, type Frame, NINE } from "../../board/frame";
import { Stage } from "../../board/Stage";
import { placeName } from "../../board/words";
import { typePlainly } from "../../browser/digits";
import { navigate, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { Heading } from "../../parts/coach/Heading";
import { linkedStudy, linkedWayBack, linkTo } from "../../parts/coach/links";
import { resultText } from "../../parts/coach/text";
import { useCoach } from "../../parts/coach/useCoach";
import { rulesName } from "../../parts/game/terms";
import { ruleSets } from "../../parts/setup/setup";
import { addChapters, chapterAt } from "../../parts/studies/chapters";
import { Button } from "../../ui/Button";
import { Waiting } from "../../ui/Loaded";
import { Select } from "../../ui/Select";
import type { Loading } from "../../ui/useLoad";
import { currentDraft, draftFrame, keepDraft, writeFrame } from "./draft";
import { MarkChoice } from "./MarkChoice";
import "../../parts/coach/coach.css";
import "./analysis.css";

const LONGEST_POSITION = 120;

/** Sets up any position. The server says after each change whether it can occur, and which boards it decides. */
export default function EditorScreen() {
  const draft = currentDraft();
  const { rules } = draft;
  const back = { href: wayBack(), label: t("coach-back-to-analysis") };
  const study = place().get("study");

  const loading = useCoach(getScene, draft);
  const scene = loading.answer;
  const lastPossible = useRef(scene);
  lastPossible.current = scene ?? lastPossible.current;
  const frame = draftFrame(draft, lastPossible.current);

  function edit(changes: Partial<Frame>, { push = false } = {}) {
    const edited = { ...frame, ...changes };
    keepDraft({ rules: edited.rules, position: writeFrame(edited) }, { push });
  }

  /** For a change that may wipe the board. */
  const editUndoably = (changes: Partial<Frame>) => edit(changes, { push: true });

  function cycleCell(move: string) {
    const marks = { ...frame.marks };
    if (!marks[move]) marks[move] = "x";
    else if (marks[move] === "x") marks[move] = "o";
    else delete marks[move];

    edit({ marks });
  }

  async function analyse() {
    const start = { rules, position: scene?.position };
    navigate(study ? await addChapters(study, [chapterAt(start)]) : linkTo("/analysis", start));
  }

  return (
    <Stage
      head={
        <>
          <Heading title={t("editor-title")} back={back} />
          <p class="study-caption">
            <span>{t("editor-how")}</span>
          </p>
        </>
      }
      board={
        <div class="editing" data-repeats>
          <Board frame={frame} onPick={cycleCell} />
        </div>
      }
    >
      <Validity loading={loading} />

      <div class="card editor-fields">
        <MarkChoice label={t("editor-turn")} mark={frame.turn ?? "x"} onChange={(turn) => edit({ turn })} />
        <Select
          label={t("setup-rules")}
          value={rules}
          values={ruleSets}
          name={rulesName}
          onChange={(rules) => editUndoably({ rules })}
        />
        {rules !== "classic" && (
          <Select
            label={t("editor-forced")}
            value={frame.forced}
            values={[null, ...NINE]}
            name={(board) => (board ? t("editor-board", { place: placeName(board) }) : t("editor-any-board"))}
            onChange={(forced) => edit({ forced })}
          />
        )}
        <label class="field">
          <span>{t("analysis-position")}</span>
          <input
            class="input"
            dir="ltr"
            maxLength={LONGEST_POSITION}
            spellcheck={false}
            autocapitalize="off"
            value={draft.position}
            onBeforeInput={typePlainly}
            onInput={(event) => keepDraft({ rules, position: event.currentTarget.value })}
          />
        </label>
      </div>

      <div class="buttons study-actions">
        <Button onClick={() => editUndoably(emptyFrame(rules, "x"))}>{t("editor-clear")}</Button>
        <Button primary disabled={!scene} onClick={analyse}>
          {study ? t("studies-add-to-study") : t("coach-analyse")}
        </Button>
      </div>
    </Stage>
  );
}

/** The analysis that opened the editor, or else one of the position that it was opened with. */
function wayBack(): string {
  return linkedWayBack(place()) ?? linkTo("/analysis", linkedStudy(place()));
}

/** Whether the position can occur, and why not. */
function Validity({ loading }: { loading: Loading<Scene> }) {
  const { answer: scene, problem } = loading;

  if (problem && problem.code !== "bad_position") {
    return (
      <div class="card editor-failure">
        <Waiting loading={loading} failure={t("editor-failed")} />
      </div>
    );
  }

  const approval = scene && (resultText(scene.result) ?? t("editor-ready"));
  return (
    <p class="editor-verdict" role="status" data-tone={problem ? "bad" : "good"}>
      {problem?.message ?? approval}
    </p>
  );
}
