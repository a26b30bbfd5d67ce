declare global {
  interface Navigator {
    /** Only Safari has it. */
    audioSession?: { type: "ambient" | "playback" };
  }
}

/**
 * Tells an iPhone what kind of sound the page makes. Music that the player chose is "playback", which the silent
 * switch does not mute. Effects alone are "ambient": they obey the switch, and leave another app's music playing.
 */
export function declareMusic(isPlaying: boolean): void {
  if (navigator.audioSession) navigator.audioSession.type = isPlaying ? "playback" : "ambient";
}
