import { useLayoutEffect, useRef } from "preact/hooks";
import { asComment, LONGEST_COMMENT } from "../../backend/studyContent";
import { placeChoice } from "../../browser/navigation";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { attempt } from "../../ui/notice";
import { deleteFrom } from "./deleting";
import { numbered } from "./text";
import type { Step } from "./tree";
import type { View } from "./view";

export const notesMode = placeChoice("notes", ["reading", "writing", "drawing"]);

export function Comment({ text }: { text: string }) {
  return (
    <section class="card notes" aria-label={t("analysis-comment")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <p class="scrolling" dir="auto" tabIndex={0}>
        {text}
      </p>
    </section>
  );
}

/** The comment on the position in view, which is kept as it is typed, and what else can be done to that position. */
export function NotesEditor({ view }: { view: View }) {
  const { comment = "", arrows } = view.notes;
  const move = view.played.at(-1);
  const isDrawing = notesMode.value === "drawing";
  const label = move ? t("analysis-comment-on", { move: numbered(view.ply, move) }) : t("analysis-comment-on-start");
  const finish = () => (notesMode.value = "reading");

  // On a touch screen the keyboard would rise over the board and the chips.
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (!isDrawing && matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, []);

  return (
    <section class="card notes" aria-label={t("analysis-annotate")}>
      <textarea
        ref={box}
        class="input"
        dir="auto"
        maxLength={LONGEST_COMMENT}
        aria-label={label}
        placeholder={label}
        value={comment}
        onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && finish()}
        onInput={({ currentTarget }) => attempt(() => view.changeNotes({ comment: asComment(currentTarget.value) }))}
      />
      <div class="chips">
        <button
          type="button"
          class="chip"
          aria-pressed={isDrawing}
          onClick={() => (notesMode.value = isDrawing ? "writing" : "drawing")}
        >
          <Icon name="arrow" />
          {t("analysis-draw")}
        </button>
        {isDrawing && arrows && (
          <button type="button" class="chip" onClick={() => view.changeNotes({ arrows: [] })}>
            {t("analysis-erase-arrows")}
          </button>
        )}
        {!isDrawing && move && (
          <button type="button" class="chip" onClick={() => deleteFrom(view, view.played)}>
            {t("analysis-delete-move")}
          </button>
        )}
        <button type="button" class="chip" onClick={finish}>
          {t("analysis-done")}
        </button>
      </div>
    </section>
  );
}

/** What follows a move in the list: its glyph, and signs for notes and for other moves in its place. */
export function MoveSigns({ step }: { step?: Step }) {
  if (!step) return null;

  return (
    <>
      {step.glyph}
      {step.notes && <Icon name="comment" />}
      {step.choices.length > 1 && <Icon name="branch" />}
    </>
  );
}
