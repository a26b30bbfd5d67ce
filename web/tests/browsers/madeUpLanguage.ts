// A language that is English in Greek letters. Whatever is still in Latin ones has come past the Fluent files.
import { readFileSync } from "node:fs";
import { parse, serialize, type TextElement, Transformer } from "@fluent/syntax";
import { ENGLISH, messageFiles } from "../../tools/messages";
import { longNames } from "./screens/visit";

/** The made-up language takes this one's place. The server goes on speaking it, but it has no Latin words either. */
export const STAND_IN = "zh-Hans";

class ToGreek extends Transformer {
  visitTextElement(element: TextElement) {
    const greek = (letter: string) => String.fromCharCode(0x3b1 + (Number.parseInt(letter, 36) - 10));
    element.value = element.value.replace(/[a-z]/gi, greek);
    return element;
  }
}

const english = parse(
  messageFiles(ENGLISH)
    .map(({ text }) => text)
    .join("\n"),
  {},
);
new ToGreek().visit(english);
export const madeUpText = serialize(english, {});

const wordsOf = (text: string) => text.match(/\b[A-Za-z][a-z]{2,}\b/g) ?? [];

/** What the visits type, and what is made up for them while the page is in English. */
const TYPED =
  "The Christmas Tournament Years, Deep Nine the Terror All Boards, Rao, Pupil, Maximiliana Alexandrovna Wolkonskaya-Lee, Alexandra";
const madeUpNames = readFileSync("../locales/en/gatherings.ftl", "utf8").split("\n##")[1] ?? "";
const names = wordsOf([TYPED, ...longNames, ...(madeUpNames.match(/^ {4}.*/gm) ?? [])].join(" "));

/** The texts that hold English words. Addresses and positions are no words, and a name may be cut short. */
export function inEnglish(texts: string[]): string[] {
  const isName = (word: string) => names.some((name) => name.startsWith(word));
  const withoutCodes = (text: string) => text.replace(/\S*\/\S*|\b[xo]+\b/g, "");

  return texts.filter((text) => !wordsOf(withoutCodes(text)).every(isName));
}

/** The texts whose letters show that they are not in a language. Any may hold a name in Latin ones. */
export function notIn(tag: string, texts: string[]): string[] {
  const script = new Intl.Locale(tag).maximize().script?.replace(/^Han.$/, "Han");
  const own = new RegExp(`\\p{scx=${script}}`, "u");
  const foreign = new RegExp(`(?!\\p{scx=Latin}|${own.source})\\p{L}`, "u");

  const withNoneOfItsOwn = texts.filter((text) => !own.test(text)).map((text) => text.replace("Ninefold", ""));
  return [...texts.filter((text) => foreign.test(text)), ...inEnglish(withNoneOfItsOwn)];
}
