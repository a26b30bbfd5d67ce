import { shown } from "./boxes";
import { count } from "./find";

/**
 * Changes the language as another tab would. It waits for that, and for a review that begins again, and gives all the
 * page's text. `text` takes the place of that language's own.
 */
export async function speak(tag: string, text?: string) {
  const realFetch = window.fetch;
  if (text) {
    window.fetch = async (address, options) =>
      String(address).includes(`/${tag}-`) ? new Response(text) : realFetch(address, options);
  }

  localStorage.setItem("ninefold.language", JSON.stringify(tag));
  dispatchEvent(new StorageEvent("storage", { key: "ninefold.language" }));

  const deadline = performance.now() + 10_000;
  while (document.documentElement.lang !== tag || count("[role=progressbar]") > 0) {
    if (performance.now() > deadline) throw new Error(`The page did not change to ${tag}`);
    await new Promise((resolve) => setTimeout(resolve));
  }
  window.fetch = realFetch;
  return allText();
}

/** All that can be read or heard on the page, but for what a player types or copies, and the names of languages. */
export function allText(): string[] {
  const elements = shown("*").filter((element) => !element.closest("textarea, code, pre, option[lang]"));
  const ownText = (element: Element) =>
    [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
  const labels = (element: Element) =>
    ["aria-label", "aria-valuetext", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? "");

  const unseen = [...document.querySelectorAll(".unseen, option:not([lang])")];
  const texts = [...elements, ...unseen].flatMap((element) => [...ownText(element), ...labels(element)]);
  return [...new Set([document.title, ...texts])];
}
