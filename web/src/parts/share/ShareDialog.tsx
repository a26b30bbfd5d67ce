import { useRef } from "preact/hooks";
import { isLoopback } from "../../browser/address";
import { download } from "../../browser/download";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { copy } from "../../ui/copy";
import { Dialog } from "../../ui/Dialog";
import { Waiting } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { drawPicture, HEIGHT, WIDTH } from "./picture";
import { canCopyPicture, copyPicture, hasShareSheet, openShareSheet } from "./send";
import type { Shared } from "./shared";
import { useUrl } from "./useUrl";
import "./share.css";

/**
 * Shows the picture and the link, and the ways to send them. Safari opens its share sheet only straight from a tap,
 * with nothing awaited between. So the picture is drawn first, and a button here sends what is ready.
 */
export function ShareDialog({ shared, onClose }: { shared: Shared; onClose: () => void }) {
  const { title, href, position, caveat } = shared;
  const url = useUrl(href);
  const linkField = useRef<HTMLInputElement>(null);

  const loading = useLoad(() => drawPicture(shared), [shared]);
  const picture = loading.answer;
  const isDrawing = !picture && !loading.problem;

  return (
    <Dialog title={t("share-open")} onClose={onClose}>
      <div class="share-picture">
        {picture && <img src={picture.url} width={WIDTH} height={HEIGHT} alt={t("share-picture", { title })} />}
        {!picture && <Waiting loading={loading} failure={t("share-picture-failed")} />}
      </div>

      <div class="share-fields">
        <label class="field">
          <span>{t("share-link")}</span>
          <CopyField ref={linkField} value={url} />
        </label>
        {position && (
          <label class="field">
            <span>{t("share-position")}</span>
            <CopyField value={position} />
          </label>
        )}
      </div>
      {caveat && <p role="alert">{caveat}</p>}
      {isLoopback(url) && <small>{t("share-only-here")}</small>}

      <div class="share-actions">
        {hasShareSheet() && (
          <Button primary disabled={isDrawing} onClick={() => openShareSheet(title, url, picture?.file)}>
            {t("share-send")}
          </Button>
        )}
        <Button primary={!hasShareSheet()} onClick={() => copy(linkField.current)}>
          {t("share-copy-link")}
        </Button>
        {!hasShareSheet() && canCopyPicture() && (
          <Button disabled={!picture} onClick={() => picture && copyPicture(picture.file)}>
            {t("share-copy-picture")}
          </Button>
        )}
        <Button disabled={!picture} onClick={() => picture && download(picture.file.name, picture.file)}>
          {t("share-save-picture")}
        </Button>
      </div>
    </Dialog>
  );
}
