import { useRef } from "preact/hooks";
import type { Invitation as Link } from "../../backend/types";
import { isLoopback } from "../../browser/address";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { copy } from "../../ui/copy";
import { codeAddress, spaced } from "./code";

/** The three ways in: a code, a QR code and a link. */
export function Invitation({ code, link }: { code: string; link: Link }) {
  const field = useRef<HTMLInputElement>(null);

  return (
    <>
      <div class="invitation">
        <img src={link.qr} alt={t("lobby-qr")} />
        <p>
          <small>{t("together-scan-or-type", { address: codeAddress(link) })}</small>
          <span class="code">{spaced(code)}</span>
        </p>
      </div>
      {isLoopback(link.url) && <small>{t("lobby-only-here")}</small>}
      <div class="ask">
        <CopyField ref={field} label={t("together-link")} value={link.url} />
        <Button onClick={() => copy(field.current)}>{t("lobby-copy")}</Button>
      </div>
    </>
  );
}
