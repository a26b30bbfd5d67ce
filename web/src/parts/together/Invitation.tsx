import { useRef } from "preact/hooks";
import type { Invitation as Link } from "../../backend/types";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { copy } from "../../ui/copy";
import { codeAddress, isOnlyForThisMachine, spaced } from "./code";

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
      {isOnlyForThisMachine(link) && <small>{t("lobby-only-here")}</small>}
      <div class="ask">
        <input
          ref={field}
          class="input"
          dir="ltr"
          readOnly
          aria-label={t("together-link")}
          value={link.url}
          onFocus={() => field.current?.select()}
        />
        <Button onClick={() => copy(field.current)}>{t("lobby-copy")}</Button>
      </div>
    </>
  );
}
