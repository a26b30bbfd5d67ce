// The position in the editor, which the address holds.
import type { Rules, Scene } from "../../backend/types";
import { emptyFrame, type Frame, moveAt, NINE, readFrame, withOwners } from "../../board/frame";
import { keepPlace, place } from "../../browser/navigation";
import { ruleSets } from "../../parts/setup/setup";

interface Draft {
  rules: Rules;
  /** As it was typed. It may be impossible, or no position at all. */
  position: string;
}

const knownRules = (name: string | null | undefined) => ruleSets.find((rules) => rules === name) ?? "standard";

/**
 * The fields `rules` and `position` say what the editor was opened with, and stay for the way back.
 * Once anything has changed, the field `draft` holds the rules, a space and the position.
 */
export function currentDraft(): Draft {
  const query = place();

  const draft = query.get("draft");
  if (draft) {
    const [rules, ...position] = draft.split(" ");
    return { rules: knownRules(rules), position: position.join(" ") };
  }

  const rules = knownRules(query.get("rules"));
  return { rules, position: query.get("position") ?? writeFrame(emptyFrame(rules, "x")) };
}

/** With `push`, Back undoes the change. */
export function keepDraft({ rules, position }: Draft, { push = false } = {}) {
  keepPlace({ draft: `${rules} ${position}` }, { push });
}

/** A frame in the usual notation, without the owners of its boards. */
export function writeFrame({ rules, marks, turn, forced }: Frame): string {
  const cellsOf = (board: number) => NINE.map((cell) => marks[moveAt(rules, board, cell)] ?? ".").join("");
  const side = turn ?? "x";

  if (rules === "classic") return `${cellsOf(1)} ${side}`;
  return `${NINE.map(cellsOf).join("/")} ${side} ${forced ?? "-"}`;
}

/**
 * A draft as the board draws it. Half-way through a change it is often impossible, and the server names no owners.
 * So boards that are as in the last possible position keep the owners that they had there.
 */
export function draftFrame(draft: Draft, lastPossible: Scene | undefined): Frame {
  // The server reads capitals, and any spacing.
  const position = draft.position.toLowerCase().trim().split(/\s+/).join(" ");
  const frame = readFrame(draft.rules, position);
  const forced = NINE.find((board) => board === frame.forced) ?? null;

  const boards = boardsOf(position);
  const lastBoards = boardsOf(lastPossible?.position ?? "");
  const owners = lastPossible?.owners.map((owner, index) => (boards[index] === lastBoards[index] ? owner : null));

  return withOwners({ ...frame, forced }, owners ?? []);
}

const boardsOf = (position: string) => position.split(/[/ ]/);
