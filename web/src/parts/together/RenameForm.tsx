import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { NameField } from "../setup/NameField";

/** `onRename` gets an empty name to have one made up. */
export function RenameForm({ current, onRename }: { current: string; onRename: (name: string) => Promise<unknown> }) {
  const name = useSignal("");

  return (
    <Form class="stack" onSubmit={() => onRename(name.value)}>
      <NameField label={t("together-new-name")} name={name} fallback={current} />
      <div class="buttons">
        <Button onClick={() => onRename("")}>{t("together-make-up-name")}</Button>
        <button type="submit" class="button primary" disabled={!name.value.trim()}>
          {t("together-rename")}
        </button>
      </div>
    </Form>
  );
}
