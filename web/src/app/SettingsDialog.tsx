import { confirmTaps, effectsVolume, theme, themes } from "../browser/settings";
import { t } from "../i18n";
import { InstallRow } from "../parts/install/InstallRow";
import { MusicPicker } from "../parts/music/MusicPicker";
import { playEffect } from "../sound";
import { Dialog } from "../ui/Dialog";
import { Segmented } from "../ui/Segmented";
import { Slider } from "../ui/Slider";
import { Switch } from "../ui/Switch";
import { LanguageRow } from "./LanguageRow";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("settings-title")} onClose={onClose}>
      <div class="rows">
        <LanguageRow />
      </div>
      <Segmented
        label={t("settings-theme")}
        choice={theme}
        values={themes}
        render={(value) => t(`settings-theme-${value}`)}
      />
      <div class="rows">
        <MusicPicker />
        <div class="row">
          <span class="row-label">{t("settings-effects")}</span>
          <Slider label={t("settings-effects-volume")} value={effectsVolume} onChange={() => playEffect("move")} />
        </div>
        <Switch label={t("settings-confirm-taps")} detail={t("settings-confirm-taps-detail")} choice={confirmTaps} />
        <InstallRow />
      </div>
    </Dialog>
  );
}
