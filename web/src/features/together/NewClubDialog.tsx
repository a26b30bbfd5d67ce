import { useSignal } from "@preact/signals";
import { createClub } from "../../backend/clubs";
import { identify } from "../../backend/identity";
import { navigate } from "../../browser/navigation";
import { t } from "../../i18n";
import { NameField } from "../../parts/setup/NameField";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Switch } from "../../ui/Switch";

export function NewClubDialog({ onClose }: { onClose: () => void }) {
  const name = useSignal("");
  const hostName = useSignal("");
  const madeUpNames = useSignal(true);

  async function found() {
    await identify();
    const club = await createClub({
      name: name.value.trim() || t("together-club-example"),
      host_name: hostName.value.trim() || t("together-host"),
      made_up_names: madeUpNames.value,
    });
    navigate(`/club/${club.id}?tab=members`);
  }

  return (
    <Dialog sticky title={t("together-found-club")} onClose={onClose}>
      <Form class="stack" onSubmit={found}>
        <NameField label={t("together-club-name")} name={name} fallback={t("together-club-example")} />
        <NameField label={t("together-host-name")} name={hostName} fallback={t("together-host")} />
        <Switch label={t("together-made-up-names")} detail={t("together-made-up-names-detail")} choice={madeUpNames} />
        <button type="submit" class="button primary">
          {t("together-found")}
        </button>
      </Form>
    </Dialog>
  );
}
