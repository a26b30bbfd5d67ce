// The page's text, from the Fluent files in `locales/`. The build loads a file with the code that names its messages.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed } from "@preact/signals";
import type { ComponentChild } from "preact";
import { language, locale, translatedText } from "./language";
import type { Variables } from "./variables";

export * from "./language";

/** `npm run types` lists the messages and their variables. The build needs none of it. */
type MessageId = keyof Variables;

type Arguments<Id extends MessageId, Value> = [Variables[Id]] extends [never] ? [] : [Record<Variables[Id], Value>];

/** In a name, these would turn the rest of its sentence around. */
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066\u2067]/g;
/** Fluent puts these around an argument, so that its direction stays its own. */
const ISOLATES = /[\u2068\u2069]/g;
/** The blocks that Unicode keeps for scripts that are written from right to left. */
const RUNS_LEFTWARDS = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

const english = new FluentBundle("en-GB");

const translation = computed(() => {
  const bundle = new FluentBundle(locale.value);
  bundle.addResource(new FluentResource(translatedText.value));
  return bundle;
});

export function addMessages(source: string) {
  english.addResource(new FluentResource(source));
}

/** A message, with its variables filled in: `t("profile-rated", { rating })`. */
export function t<Id extends MessageId>(id: Id, ...[variables]: Arguments<Id, string | number | Date>): string {
  return format(id, variables);
}

/** A message whose variables may be elements, such as a link: `tRich("learn-intro", { rules: <Link … /> })`. */
export function tRich<Id extends MessageId>(
  id: Id,
  variables: Record<Variables[Id], ComponentChild>,
): ComponentChild[] {
  const SEPARATOR = "\0";
  const given = new Map<string, ComponentChild>(Object.entries(variables));

  // Fluent joins only text, so an element goes through it as its name between two separators.
  const asText = [...given].map(([name, value]) => {
    const isText = typeof value === "string" || typeof value === "number";
    return [name, isText ? value : SEPARATOR + name + SEPARATOR];
  });
  // The isolates around an element go too, since in a grid each would take a cell.
  const pieces = format(id, Object.fromEntries(asText)).split(new RegExp(`\u2068?${SEPARATOR}\u2069?`));

  return pieces.map((piece, index) => (index % 2 === 0 ? piece : given.get(piece)));
}

/** Sets a text apart as a message does its variables, so that "5+3" or "−8" is not turned round by what is beside it. */
export const isolated = (text: string) => (needsIsolates(text) ? `\u2068${text}\u2069` : text);

/** Whole sentences, one after another. */
export const paragraph = (sentences: unknown[]) => sentences.filter(Boolean).join(language.value.gap);

export const listOf = (items: string[]) => new Intl.ListFormat(locale.value).format(items);

// A faulty message is reported, and does not take its screen down with it.
function format(id: string, variables?: Record<string, FluentVariable>): string {
  const bundle = translation.value.hasMessage(id) ? translation.value : english;
  const pattern = bundle.getMessage(id)?.value;
  const errors = pattern ? [] : [new Error(`There is no message "${id}".`)];
  const text = bundle.formatPattern(pattern ?? id, variables, errors);

  for (const error of errors) reportError(error);

  return (needsIsolates(text) ? text : text.replace(ISOLATES, "")).replace(DIRECTION_CONTROLS, "");
}

/** Isolates are copied along with a text, so they stand only where they do something. */
const needsIsolates = (text: string) => language.value.direction === "rtl" || RUNS_LEFTWARDS.test(text);
