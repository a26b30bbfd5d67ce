// Chooses what the coach says of a puzzle.
import type { Effect, Puzzle, Scene } from "../../backend/types";
import { boardOf } from "../../board/frame";
import { markName, placeName } from "../../board/words";
import { t } from "../../i18n";
import { rulesName, rulesSummary } from "../../parts/game/terms";

interface Comment {
  title: string;
  text: string;
}

const paragraph = (sentences: string[]) => sentences.join(" ");

/** What is left to do in a scene of the puzzle. */
export function taskComment(puzzle: Puzzle, { moves: played, turn, rules }: Scene): Comment {
  const moves = puzzle.moves - played.length / 2;
  const reply = played.at(-1);
  if (reply) return { title: t("puzzle-keep-going"), text: t("puzzle-reply", { move: reply, moves }) };

  const mark = markName(turn);
  const sentences = [t("puzzle-task", { mark, moves })];
  if (rules !== "standard") {
    sentences.push(t("puzzle-definition", { name: rulesName(rules), explanation: rulesSummary(rules) }));
  }
  return { title: t("puzzle-goal", { mark, moves }), text: paragraph(sentences) };
}

/** The board in which the solution ends the game, as a list of one. */
export const finalBoards = ({ solution }: Puzzle) => solution.slice(-1).map(({ move }) => boardOf(move));

/** The puzzle's main idea, and where the game ends. */
export function hintText(puzzle: Puzzle): string {
  const idea = puzzle.themes.slice(0, 1).map((theme) => t(`puzzle-idea-${theme}`));
  const ending = finalBoards(puzzle).map((board) => t("puzzle-hint-board", { place: placeName(board) }));
  return paragraph([...idea, ...ending]);
}

export const solvedComment = (puzzle: Puzzle): Comment => ({ title: t("puzzle-solved"), text: themesText(puzzle) });

/** The moves that the player did not find. */
export function solutionComment(puzzle: Puzzle, line: readonly Effect[]): Comment {
  const moves = line.map(({ move }) => move).join(", ");
  return { title: t("puzzle-solution"), text: paragraph([t("puzzle-solution-moves", { moves }), themesText(puzzle)]) };
}

function themesText({ themes }: Puzzle): string {
  const definitions = themes.map((theme) =>
    t("puzzle-definition", { name: t(`puzzle-theme-${theme}`), explanation: t(`puzzle-idea-${theme}`) }),
  );
  return paragraph(definitions);
}

export function ratingChangeText(change: number): string {
  return change < 0 ? t("puzzle-rating-loss", { points: -change }) : t("puzzle-rating-gain", { points: change });
}
