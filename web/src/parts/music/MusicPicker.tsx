import { useRef } from "preact/hooks";
import { musicVolume } from "../../browser/settings";
import { t } from "../../i18n";
import { pieces } from "../../sound";
import { IconButton } from "../../ui/Icon";
import { attempt } from "../../ui/notice";
import { Slider } from "../../ui/Slider";
import { chooseFile, chooseMusic, chosenMusic, fileName } from "./choice";
import "./music.css";

/** Given only the wildcard, an iPhone greys out every music file. */
const MUSIC_FILES = ".mp3,.m4a,.aac,.wav,.flac,.ogg,.opus,audio/mpeg,audio/mp4,audio/wav,audio/*";

export function MusicPicker() {
  const fileInput = useRef<HTMLInputElement>(null);

  function takeFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) chooseFile(file);

    // An input reports only a change, and the same file may be chosen again.
    input.value = "";
  }

  return (
    <div class="row music">
      <label class="row-choice">
        <span class="row-label">{t("music-title")}</span>
        <select value={chosenMusic.value} onChange={(event) => attempt(() => chooseMusic(event.currentTarget.value))}>
          <option value="silence">{t("music-silence")}</option>
          {pieces.map((id) => (
            <option key={id} value={id}>
              {t(`music-piece-${id}`)}
            </option>
          ))}
          {fileName.value && <option value="file">{fileName.value}</option>}
        </select>
      </label>
      <IconButton icon="folder" label={t("music-choose-file")} onClick={() => fileInput.current?.click()} />
      <Slider label={t("music-volume")} value={musicVolume} />
      <input
        ref={fileInput}
        type="file"
        accept={MUSIC_FILES}
        hidden
        onChange={(event) => takeFile(event.currentTarget)}
      />
    </div>
  );
}
