import { type EffectName, soundEffect } from "./effects";
import { openMixer, runningMixer } from "./mixer";
import { declareMusic } from "./session";

export type { EffectName } from "./effects";
export { setVolumes } from "./mixer";

export const pieces = ["tide", "lanterns", "arcade", "waltz"] as const;

export type PieceId = (typeof pieces)[number];

/** Plays a sound bite now. If the browser allows no sound now, it is dropped. */
export function playEffect(name: EffectName): void {
  const mixer = runningMixer();
  if (mixer) soundEffect(name, mixer.effects);
}

let latestChoice = 0;
let stopMusic: (() => void) | undefined;

/**
 * Loops a piece or a file; null is silence. Rejects, and leaves the music as it was, for a file
 * that the browser cannot play or, with a RangeError, for one over 100 MB.
 */
export async function playMusic(choice: PieceId | File | null): Promise<void> {
  const thisChoice = ++latestChoice;
  const isSuperseded = () => thisChoice !== latestChoice;
  if (choice === null) return replaceMusic(undefined);

  const { context, music } = openMixer();
  const { loopFile, loopPiece } = await import("./music");
  if (isSuperseded()) return;

  const stop = choice instanceof File ? await loopFile(choice, context, music) : loopPiece(choice, music);
  if (isSuperseded()) stop();
  else replaceMusic(stop);
}

function replaceMusic(stopNext: (() => void) | undefined): void {
  stopMusic?.();
  stopMusic = stopNext;
  declareMusic(stopNext !== undefined);
}
