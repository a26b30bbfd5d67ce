import { declareMusic } from "./session";

interface Volumes {
  music: number;
  effects: number;
}

interface Mixer {
  context: AudioContext;
  music: GainNode;
  effects: GainNode;
}

let volumes: Volumes = { music: 0.6, effects: 0.8 };
let mixer: Mixer | undefined;

/** The gain at which a volume of one half sounds half as loud. */
const gainOf = (volume: number) => (volume > 0 ? Math.min(volume, 1) ** (5 / 3) : 0);

/** Each volume goes from 0 to 1. */
export function setVolumes(chosen: Volumes): void {
  volumes = chosen;
  for (const name of ["music", "effects"] as const) {
    mixer?.[name].gain.setTargetAtTime(gainOf(volumes[name]), mixer.context.currentTime, 0.02);
  }
}

export function openMixer(): Mixer {
  if (!mixer) {
    declareMusic(false);

    const context = new AudioContext();
    const fader = (volume: number) => {
      const node = new GainNode(context, { gain: gainOf(volume) });
      node.connect(context.destination);
      return node;
    };
    mixer = { context, music: fader(volumes.music), effects: fader(volumes.effects) };
  }
  return mixer;
}

/** A blocked context's clock stands still, so what is given to it would all sound at once later. */
export function runningMixer(): Mixer | undefined {
  return mixer?.context.state === "running" ? mixer : undefined;
}

// Browsers allow sound from a gesture on, and phones block it again after a call or a locked screen.
// A mouse counts when it goes down, a finger when it comes up.
for (const gesture of ["mousedown", "touchend", "keydown"]) {
  addEventListener(gesture, wake, { capture: true, passive: true });
}

function wake(): void {
  // This fails where there is no audio device. The game then goes on in silence.
  openMixer()
    .context.resume()
    .catch(() => {});
}
