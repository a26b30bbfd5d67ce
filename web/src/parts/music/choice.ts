// Which music plays, remembered for the next visit.
import { computed, effect, signal } from "@preact/signals";
import { onAccountLeaving } from "../../backend/identity";
import { keepMusicFile, readMusicFile } from "../../backend/musicFile";
import { effectsVolume, musicVolume } from "../../browser/settings";
import { isBoolean, isText, oneOf, stored } from "../../browser/stored";
import { t } from "../../i18n";
import { pieces, playMusic, setVolumes } from "../../sound";
import { notify } from "../../ui/notice";

/** The piece chosen last. It stays while a file plays, and is returned to if the file is gone. */
const piece = stored("music", null, oneOf([null, ...pieces]));
const prefersFile = stored("musicPrefersFile", false, isBoolean);
const keptFileName = stored("musicFileName", "", isText);
/** The player's own file, once it has been chosen or read back from storage. */
const file = signal<File | null>(null);

/** The name of the player's own file, or nothing. */
export const fileName = computed(() => file.value?.name ?? keptFileName.value);

/** "file", "silence" or the id of a piece. */
export const chosenMusic = computed(() => (prefersFile.value && fileName.value ? "file" : (piece.value ?? "silence")));

/** Plays one of the values of `chosenMusic`. */
export async function chooseMusic(choice: string) {
  prefersFile.value = choice === "file";
  if (choice !== "file") piece.value = pieces.find((id) => id === choice) ?? null;
  await playChosen();
}

/** Plays a file from the device, and keeps it. One that cannot be played leaves the music as it was. */
export async function chooseFile(chosen: File) {
  const { name } = chosen;
  try {
    await playMusic(chosen);
  } catch (error) {
    return notify(t(error instanceof RangeError ? "music-too-large" : "music-unplayable", { name }));
  }
  file.value = chosen;
  prefersFile.value = true;

  const isKept = await keepMusicFile(chosen);
  keptFileName.value = isKept ? name : "";
  if (!isKept) notify(t("music-not-kept", { name }));
}

async function playChosen() {
  if (chosenMusic.value === "file" && !file.value) await readKeptFile();
  await playMusic(chosenMusic.value === "file" ? file.value : piece.value);
}

async function readKeptFile() {
  const kept = await readMusicFile();
  if (kept) {
    file.value ??= kept;
    return;
  }

  notify(t("music-gone", { name: keptFileName.value }));
  keptFileName.value = "";
}

/** A browser allows sound only after a click, and may refuse if the music is slow to come. Then the next click tries. */
function playOnNextClick() {
  addEventListener("click", () => playChosen().catch(playOnNextClick), { once: true, capture: true });
}

/** A player who signs out takes their file with them, from every tab. */
function dropFile() {
  if (!file.peek()) return;

  file.value = null;
  playChosen().catch(playOnNextClick);
}

onAccountLeaving(dropFile);
effect(() => setVolumes({ music: musicVolume.value, effects: effectsVolume.value }));
if (chosenMusic.value !== "silence") playOnNextClick();
