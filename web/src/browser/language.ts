// Which language the player wants: their own choice, or else their browser's.
import type { Language } from "virtual:languages";
import { effect } from "@preact/signals";
import { language, loadPacks, preferredLanguage } from "../i18n";
import { isText, shared } from "./stored";

/** On a slow network the page then begins in English, and changes when the text has come. */
const FIRST_TEXT_WITHIN = 3000;

const chosenTag = shared("language", "", isText);
let latestChoice: Language | undefined;

const wanted = () => preferredLanguage([chosenTag.value, ...navigator.languages]);

/** Rejects if its text cannot be had, and then changes nothing. */
export async function chooseLanguage(choice: Language) {
  latestChoice = choice;
  await loadPacks(choice.packs);
  if (choice === latestChoice) chosenTag.value = choice.tag;
}

/** Call it once. It resolves when the first screens can be drawn. */
export function followLanguage(): Promise<void> {
  effect(() => {
    document.documentElement.lang = language.value.tag;
    document.documentElement.dir = language.value.direction;
  });

  addEventListener("languagechange", changeToWanted);
  addEventListener("online", changeToWanted);

  return new Promise((resolve) => {
    // A subscriber is also called at once.
    chosenTag.subscribe(() => changeToWanted().then(resolve));
    setTimeout(resolve, FIRST_TEXT_WITHIN);
  });
}

async function changeToWanted() {
  const next = wanted();
  // The first load has only the first screens to draw. Later, any may be open.
  const isFirstLoad = document.body.childElementCount === 0;

  try {
    await loadPacks(isFirstLoad ? next.packs.slice(0, 1) : next.packs);
    if (wanted() === next) language.value = next;
  } catch {
    // The page stays as it is until the network is back.
  }
}
