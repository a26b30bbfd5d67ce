// The language in use, and the text of it that has come.
import { english, type Language, translations } from "virtual:languages";
import { computed, signal } from "@preact/signals";

const PACK_WITHIN = 15_000;
const RETRY_AFTER = 5000;

export const languages = [english, ...translations];

/** Whatever reads this is drawn again when the language changes, and every message does. */
export const language = signal(english);

/** For `Intl`. Digits are those of the moves' names in every language. */
export const locale = computed(() => (language.value === english ? "en-GB" : `${language.value.tag}-u-nu-latn`));

const loaded = signal(new Map<string, string>());
const loading = new Map<string, Promise<void>>();

/** As much of the language in use as has come. English stands in for the rest. */
export const translatedText = computed(() => language.value.packs.map((url) => loaded.value.get(url) ?? "").join("\n"));

/** The tag of the language in which the device's coach answers: English, until all of another has come. */
export const coachTag = computed(() => {
  const { tag, packs } = language.value;
  return packs.every((url) => loaded.value.has(url)) ? tag : english.tag;
});

/** The first that we have of these tags, or of another variety of one. */
export function preferredLanguage(tags: readonly string[]): Language {
  const base = (tag: string) => tag.toLowerCase().split("-")[0];
  const nearest = (tag: string) =>
    languages.find((ours) => ours.tag === tag) ?? languages.find((ours) => base(ours.tag) === base(tag));

  return tags.map(nearest).find(Boolean) ?? english;
}

/** Rejects if one cannot be had. The next call tries it again. */
export async function loadPacks(urls: string[]) {
  for (const url of urls) {
    if (!loading.has(url)) loading.set(url, loadPack(url));
  }
  await Promise.all(urls.map((url) => loading.get(url)));
}

// biome-ignore lint/style/noRestrictedGlobals: these are files of the page, and no route of the API
export const fetchPack = (url: string) => fetch(url, { signal: AbortSignal.timeout(PACK_WITHIN) });

async function loadPack(url: string) {
  try {
    const response = await fetchPack(url);
    if (!response.ok) throw new Error(`${url} gave status ${response.status}.`);

    const text = await response.text();
    loaded.value = new Map(loaded.peek()).set(url, text);
  } catch (error) {
    loading.delete(url);
    throw error;
  }
}

let retry: number | undefined;

/** Waits for all the text of the language in use. What does not come is tried for again, a little later. */
export async function loadWholeLanguage() {
  try {
    await loadPacks(language.peek().packs);
  } catch {
    clearTimeout(retry);
    retry = window.setTimeout(loadWholeLanguage, RETRY_AFTER);
  }
}
