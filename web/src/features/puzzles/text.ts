// Chooses what the coach says of a puzzle.
import type { Effect, Explanation, Puzzle, Scene } from "../../backend/types";
import type { Tone } from "../../board/Board";
import { boardOf, cellOf, other } from "../../board/frame";
import { markName, placeName } from "../../board/words";
import { isolated, paragraph, t } from "../../i18n";
import { rulesName, rulesSummary } from "../../parts/game/terms";
import { goalText } from "../../parts/puzzle/goal";
import { finalBoards } from "./marks";

export interface Comment {
  title: string;
  text: string;
  /** A task has none. */
  tone?: Tone;
}

const sidesOf = ({ scene }: Puzzle) => ({ mark: markName(scene.turn), opponent: markName(other(scene.turn)) });

/** What is left to do in a scene of the puzzle. */
export function taskComment(puzzle: Puzzle, { moves: played, rules }: Scene): Comment {
  const { mark, opponent } = sidesOf(puzzle);
  const moves = puzzle.moves - played.length / 2;
  if (played.length > 0) return { title: t("puzzle-keep-going"), text: t("puzzle-reply", { opponent, moves }) };

  const sentences = [t("puzzle-task", { kind: puzzle.kind, mark, opponent, moves })];
  if (rules !== "standard") {
    sentences.push(t("puzzle-definition", { name: rulesName(rules), explanation: rulesSummary(rules) }));
  }
  return { title: goalText(puzzle), text: paragraph(sentences) };
}

export function hintComment(puzzle: Puzzle, scene: Scene): Comment {
  const { opponent } = sidesOf(puzzle);
  const text = puzzle.kind === "win" ? winHint(puzzle) : t("puzzle-hint-cells", { opponent });
  return { ...taskComment(puzzle, scene), text, tone: "hint" };
}

/** The main idea, and where the game ends. */
function winHint(puzzle: Puzzle): string {
  const idea = puzzle.themes.slice(0, 1).map((theme) => t(`puzzle-idea-${theme}`));
  const ending = finalBoards(puzzle).map((board) => t("puzzle-hint-board", { place: placeName(board) }));
  return paragraph([...idea, ...ending]);
}

/** Why a try fails. A wrong defence always loses, which its line may be too short to show. */
export function wrongComment(puzzle: Puzzle, { headline, summary, line }: Explanation): Comment {
  const isDefence = puzzle.kind === "draw" || puzzle.kind === "safe-move";
  const loss = isDefence && !line.at(-1)?.ends ? [t("puzzle-now-lost", { opponent: sidesOf(puzzle).opponent })] : [];

  return { title: headline, text: paragraph([summary, ...loss]), tone: "bad" };
}

export const solvedComment = (puzzle: Puzzle): Comment => ({
  title: t("puzzle-solved"),
  text: point(puzzle),
  tone: "good",
});

export const withSentence = (comment: Comment, sentence: string): Comment => ({
  ...comment,
  text: paragraph([comment.text, sentence]),
});

/** The board plays the moves that the player did not find, and the words say where they begin. */
export function solutionComment(puzzle: Puzzle, line: readonly Effect[]): Comment {
  const where = line.slice(0, 1).map(({ move }) => {
    const places = { board: placeName(boardOf(move)), cell: placeName(cellOf(move)) };
    return t("puzzle-solution-move", { ...places, plies: line.length });
  });
  return { title: t("puzzle-solution"), text: paragraph([...where, point(puzzle)]), tone: "hint" };
}

/** What the solution shows. */
function point(puzzle: Puzzle): string {
  const { opponent } = sidesOf(puzzle);
  const [theme] = puzzle.themes;
  if (theme) return t("puzzle-point-of-theme", { theme, opponent });

  const praise = puzzle.praise ? [puzzle.praise.summary] : [];
  return paragraph([...praise, t("puzzle-point", { kind: puzzle.kind, opponent })]);
}

export function ratingChangeText(change: number): string {
  return isolated(t(change < 0 ? "puzzle-rating-loss" : "puzzle-rating-gain", { points: Math.abs(change) }));
}
