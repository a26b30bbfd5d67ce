import { confirmTaps, effectsVolume, theme, themes } from "../browser/settings";
import { MusicPicker } from "../parts/music/MusicPicker";
import { playEffect } from "../sound";
import { settingsText as text } from "../strings/shell";
import { Dialog } from "../ui/Dialog";
import { Segmented } from "../ui/Segmented";
import { Slider } from "../ui/Slider";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={text.title} onClose={onClose}>
      <Segmented label={text.theme} choice={theme} values={themes} render={(value) => text.themes[value]} />
      <div class="rows">
        <MusicPicker />
        <div class="row">
          <span class="row-label">{text.effects}</span>
          <Slider label={text.effectsVolume} value={effectsVolume} onChange={() => playEffect("move")} />
        </div>
        <label class="row">
          <span>
            {text.confirmTaps}
            <small>{text.confirmTapsDetail}</small>
          </span>
          <input
            type="checkbox"
            class="switch"
            checked={confirmTaps.value}
            onChange={(event) => (confirmTaps.value = event.currentTarget.checked)}
          />
        </label>
      </div>
    </Dialog>
  );
}
