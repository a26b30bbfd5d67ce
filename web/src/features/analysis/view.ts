// The place in a study that is on the board. The address holds it.
import type { OpenStudy } from "../../backend/openStudy";
import type { Chapter, Mark, Notes } from "../../backend/types";
import { keepPlace, type PlaceFields, place } from "../../browser/navigation";
import { linkedNumber, linkedStudy, linkTo } from "../../parts/coach/links";
import { chapterField, lineIn, studyLink } from "../../parts/studies/chapters";
import { movesOf, type Step, stepsAlong, withLine, withNotes } from "./tree";

const NO_CHAPTER: Chapter = { name: "", moves: [] };

export class View {
  readonly chapterIndex: number;
  readonly chapter: Chapter;
  /** The whole line in view, also beyond the position on the board. */
  readonly steps: Step[];
  readonly line: string[];
  /** How many of its moves are on the board. */
  readonly ply: number;

  /** A component that makes one follows both the study and the address. */
  constructor(readonly study: OpenStudy) {
    const { chapters } = study.content.value;
    const query = place();
    const linked = linkedStudy(query).moves ?? [];

    this.chapterIndex = Math.min(linkedNumber(query, "chapter") || 1, chapters.length) - 1;
    this.chapter = chapters[this.chapterIndex] ?? NO_CHAPTER;
    this.steps = stepsAlong(this.chapter, linked);
    this.line = movesOf(this.steps);
    this.ply = Math.min(linkedNumber(query, "ply") ?? linked.length, this.line.length);
  }

  /** The moves that are on the board. */
  get played(): string[] {
    return this.line.slice(0, this.ply);
  }

  get notes(): Notes {
    return (this.steps[this.ply - 1] ?? this.chapter).notes ?? {};
  }

  /** The id of a study, as opposed to a draft. */
  get studyId(): string | undefined {
    return this.study.content.value.name ? this.study.id.value : undefined;
  }

  /** An address that holds the line in view, and rests on nothing that is stored. */
  get lineLink(): string {
    return this.analysisLink({});
  }

  /** The address of this very place. */
  get link(): string {
    if (!this.studyId) return this.analysisLink({ tree: this.study.id.value });
    return studyLink(this.studyId, { ...chapterField(this.chapterIndex), ...lineFields(this.line, this.ply) });
  }

  /** The opening explorer at this place, with the way back. */
  openingsLink(first: Mark): string {
    const fields = { ...lineFields(this.line, this.ply), back: this.link };
    return linkTo("/openings", { rules: this.chapter.rules, first }, fields);
  }

  /** Goes to a line, after so many of its moves. */
  show(line: string[], ply = line.length) {
    this.showIn(this.chapter, line, ply);
  }

  showChapter(index: number) {
    keepPlace({ ...chapterField(index), moves: null, ply: null });
  }

  play(move: string) {
    const played = [...this.played, move];
    this.change(withLine(this.chapter, played), move === this.line[this.ply] ? this.line : played, played.length);
  }

  changeNotes(changes: Notes) {
    this.change(withNotes(this.chapter, this.played, { ...this.notes, ...changes }));
  }

  /** Replaces the chapter, and goes to a place in it. Throws a `Problem` if there is no room for that. */
  change(chapter: Chapter, line = this.line, ply = this.ply) {
    const { chapters } = this.study.content.peek();
    if (chapter !== this.chapter) this.study.change({ chapters: chapters.with(this.chapterIndex, chapter) });

    this.showIn(chapter, line, ply);
  }

  private showIn(chapter: Chapter, line: string[], ply: number) {
    keepPlace(lineFields(movesOf(stepsAlong(chapter, line)), ply));
  }

  private analysisLink(more: PlaceFields): string {
    return linkTo("/analysis", lineIn(this.chapter, this.line), { ...lineFields(this.line, this.ply), ...more });
  }
}

const lineFields = (line: string[], ply: number) => ({ moves: line.join(), ply: ply < line.length ? ply : null });
