import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { numbered } from "./text";
import { repliesTo } from "./tree";
import type { View } from "./view";

/** The whole chapter, as a book prints it. A click goes to a move. */
export function TreeDialog({ view, onClose }: { view: View; onClose: () => void }) {
  const { moves, notes } = view.chapter;
  const inView = view.played.join();

  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => current.current?.focus(), []);

  function go(line: string[]) {
    view.show(line);
    onClose();
  }

  /** The first of some choices after a line, the others as its side lines, and so on to the end. */
  function print(before: string[], choices: number[], needsNumber = true): ComponentChild[] {
    const [index = -1, ...others] = choices;
    const entry = moves[index];
    if (!entry) return [];

    const line = [...before, entry.move];
    const isInView = line.join() === inView;
    const comment = entry.notes?.comment;

    return [
      <button
        key={index}
        ref={isInView ? current : undefined}
        type="button"
        aria-current={isInView ? "step" : undefined}
        onClick={() => go(line)}
      >
        {needsNumber || entry.ply % 2 === 1 ? numbered(entry.ply, entry.move) : entry.move}
        {entry.glyph}
      </button>,
      comment && (
        <p key={`comment ${index}`} dir="auto">
          {comment}
        </p>
      ),
      ...others.map((other) => <div key={other}>{print(before, [other])}</div>),
      ...print(line, repliesTo(moves, index), Boolean(comment) || others.length > 0),
    ];
  }

  return (
    <Dialog title={t("analysis-all-lines")} onClose={onClose}>
      <div class="move-tree" dir="ltr">
        {notes?.comment && <p dir="auto">{notes.comment}</p>}
        {print([], repliesTo(moves))}
      </div>
    </Dialog>
  );
}
