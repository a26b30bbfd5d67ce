// Studies in the page's own addresses.
import type { Rules, Study } from "../../backend/types";
import { type PlaceFields, queryWith } from "../../browser/navigation";

const EMPTY_WITH_X_FIRST = /^[./]+ x( -)?( \.+)?$/;
const A_WAY_BACK = /^\/(analysis|studies\/\w+|review(\/\w+)?)(\?|$)/;

/** A study as the fields of an address. What is the default is left out, to keep it short. */
export function studyFields({ rules, first, position, moves }: Study): PlaceFields {
  return {
    rules: rules === "standard" ? null : rules,
    first: first === "x" ? null : first,
    position: EMPTY_WITH_X_FIRST.test(position ?? "") ? null : position,
    moves: moves?.join(),
  };
}

export function linkTo(path: string, study: Study, more: PlaceFields = {}): string {
  return path + queryWith({ ...studyFields(study), ...more });
}

/** The study in an address. It is for the server to say whether it makes sense. */
export function linkedStudy(query: URLSearchParams): Study {
  return {
    rules: (query.get("rules") as Rules | null) ?? undefined,
    first: query.get("first") === "o" ? "o" : undefined,
    position: query.get("position") ?? undefined,
    moves: query.get("moves")?.split(","),
  };
}

/** The analysis, study or review that has opened this screen, if one has. */
export function linkedWayBack(query: URLSearchParams): string | undefined {
  const back = query.get("back") ?? "";
  return A_WAY_BACK.test(back) ? back : undefined;
}

/** A whole number in an address, from 0 up. */
export function linkedNumber(query: URLSearchParams, name: string): number | undefined {
  const number = Number.parseInt(query.get(name) ?? "", 10);
  return number >= 0 ? number : undefined;
}
