import { loadData, saveData } from "../../backend/device/file";
import { download } from "../../browser/download";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { attempt, notify } from "../../ui/notice";

/** Saves and loads all that this device holds of the player. */
export function OwnData({ detail, onLoaded }: { detail: string; onLoaded: () => void }) {
  async function load([file]: File[]) {
    if (!file) return;

    const { games: loaded, studies, refusals } = await loadData(file);
    const [cause] = refusals;
    if (cause) notify(t("data-loaded-some", { loaded, refused: refusals.length, cause }));
    else notify(studies > 0 ? t("data-loaded-with-studies", { loaded, studies }) : t("data-loaded", { loaded }));

    onLoaded();
  }

  return (
    <section class="card own-data">
      <div>
        <h2>{t("data-title")}</h2>
        <p class="soft">{detail}</p>
      </div>
      <div class="buttons">
        <Button onClick={async () => download("ninefold-data.json", await saveData())}>{t("data-save")}</Button>
        <FileButton onChoose={(files) => attempt(() => load(files))}>{t("data-load")}</FileButton>
      </div>
    </section>
  );
}
