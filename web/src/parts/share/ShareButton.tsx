import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import type { Shared } from "./shared";
import { useSharing } from "./useSharing";

/** Offers something as a picture and a link. */
export function ShareButton({ shared }: { shared: Shared }) {
  const { open, dialog } = useSharing(shared);

  return (
    <>
      <Button onClick={open}>{t("share-open")}</Button>
      {dialog}
    </>
  );
}
