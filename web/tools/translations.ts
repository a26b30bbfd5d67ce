// Compares a language's messages with the English ones.
import { Definitions, PHRASES } from "./definitions";
import type { MessageFile } from "./messages";

const PLURAL_FORM = / (zero|one|two|few|many|other)$/;
const NUMBER = / \d+$/;

const variableOf = (choice: string) => choice.split(" ")[0];
const lacking = (wanted: string[], found: string[]) => wanted.filter((it) => !found.includes(it));

/** Each message that is malformed, missing or unused, or that differs from the English in what it is given. */
export function faultsOfTranslation(files: MessageFile[], englishFiles: MessageFile[]): string[] {
  const [translation, english] = [new Definitions(files), new Definitions(englishFiles)];
  const needed = [...english.byId].filter(([, { file }]) => file.name !== PHRASES);
  const knownChoices = [...english.byId.values()].flatMap(({ choices }) => choices);
  // Of any other variable, such as a name, the values are not known.
  const choosers = knownChoices.map(variableOf);
  const faults = [...translation.faults];

  for (const [id, { file, parts }] of needed) {
    const report = (fault: string, names: string[]) => {
      if (names.length > 0) faults.push(`${file.name}: ${id} ${fault} ${names.join(", ")}.`);
    };

    const translated = translation.byId.get(id);
    if (translated?.file.name !== file.name) {
      faults.push(`${file.name}: ${id} is missing.`);
      continue;
    }

    const shape = [...parts, ...english.gather(id, "variables")];
    const ownShape = [...translated.parts, ...translation.gather(id, "variables")];
    report("lacks", lacking(shape, ownShape));
    report("has more than the English:", lacking(ownShape, shape));

    // Plural forms are the language's own, and so is how it speaks to "you".
    const choices = english.gather(id, "choices").filter((it) => !PLURAL_FORM.test(it) && !it.startsWith("$you "));
    const ownChoices = translation.gather(id, "choices").filter((it) => !PLURAL_FORM.test(it));
    const ownWords = ownChoices.filter((it) => !NUMBER.test(it) && choosers.includes(variableOf(it)));
    report("has no variant for", lacking(choices, ownChoices));
    report("has a variant that is never chosen:", lacking(ownWords, knownChoices));
  }

  const used = new Set(needed.flatMap(([id]) => translation.reach(id)));
  for (const [id, { file }] of translation.byId) {
    if (!used.has(id)) faults.push(`${file.name}: nothing uses ${id}.`);
  }
  return faults;
}
