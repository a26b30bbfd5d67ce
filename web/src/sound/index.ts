import { type EffectName, soundEffect } from "./effects";
import { openMixer, runningMixer } from "./mixer";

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
  const ticket = ++latestChoice;
  let stop: typeof stopMusic;
  if (choice !== null) {
    const { context, music } = openMixer();
    const { loopFile, loopPiece } = await import("./music");
    if (ticket !== latestChoice) return;
    stop = choice instanceof File ? await loopFile(choice, context, music) : loopPiece(choice, music);
    if (ticket !== latestChoice) return stop();
  }
  stopMusic?.();
  stopMusic = stop;
}
