import { effect, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { effectsVolume, musicVolume } from "../../browser/settings";
import { oneOf, stored } from "../../browser/stored";
import { pieces, playMusic, setVolumes } from "../../sound";
import { musicText as text } from "../../strings/shell";
import { attempt, notify } from "../../ui/notice";
import { Slider } from "../../ui/Slider";

const piece = stored("music", null, oneOf([null, ...pieces]));
const file = signal<File | null>(null);

effect(() => setVolumes({ music: musicVolume.value, effects: effectsVolume.value }));

// A browser allows sound only after a click, so the piece chosen on an earlier visit waits for one.
addEventListener("click", () => piece.value && playMusic(piece.value), { once: true, capture: true });

function choosePiece(id: string) {
  file.value = null;
  piece.value = pieces.find((known) => known === id) ?? null;
  attempt(() => playMusic(piece.value));
}

async function chooseFile(chosen: File) {
  try {
    await playMusic(chosen);
    piece.value = null;
    file.value = chosen;
  } catch (error) {
    notify(error instanceof RangeError ? text.tooLarge(chosen.name) : text.unplayable(chosen.name));
  }
}

export function MusicPicker() {
  const picker = useRef<HTMLInputElement>(null);
  const playing = file.value ? "file" : (piece.value ?? "silence");

  function choose(select: HTMLSelectElement) {
    if (select.value !== "browse") return choosePiece(select.value);
    select.value = playing;
    picker.current?.click();
  }

  return (
    <div class="row">
      <label class="row-choice">
        <span class="row-label">{text.music}</span>
        <select value={playing} onChange={(event) => choose(event.currentTarget)}>
          <option value="silence">{text.silence}</option>
          {pieces.map((id) => (
            <option key={id} value={id}>
              {text.pieces[id]}
            </option>
          ))}
          {file.value && <option value="file">{file.value.name}</option>}
          <option value="browse">{text.chooseFile}</option>
        </select>
      </label>
      <Slider label={text.volume} value={musicVolume} />
      <input
        ref={picker}
        type="file"
        accept="audio/*"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) chooseFile(input.files[0]);
          input.value = "";
        }}
      />
    </div>
  );
}
