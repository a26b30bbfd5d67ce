import type { Signal } from "@preact/signals";
import { me } from "../../backend/identity";
import { t } from "../../i18n";
import { ownName } from "./setup";

const LONGEST_NAME = 40;

export function NameField({ label, name, fallback }: { label: string; name: Signal<string>; fallback: string }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        placeholder={fallback}
        value={name.value}
        onInput={({ currentTarget: input }) => {
          // The server counts characters, where `maxlength` would count an emoji twice.
          const characters = [...input.value];
          if (characters.length > LONGEST_NAME) input.value = characters.slice(0, LONGEST_NAME).join("");
          name.value = input.value;
        }}
      />
    </label>
  );
}

/** The names of two people at one screen. */
export function NamePair({ first, second }: { first: Signal<string>; second: Signal<string> }) {
  return (
    <div class="pair">
      <NameField label={t("setup-your-name")} name={first} fallback={t("seat-player", { number: 1 })} />
      <NameField label={t("setup-their-name")} name={second} fallback={t("seat-player", { number: 2 })} />
    </div>
  );
}

/** The name that others will see, which an account has already. */
export function OnlineName() {
  if (me.value?.account) return null;
  return <NameField label={t("setup-your-name")} name={ownName} fallback={me.value?.name ?? t("setup-guest")} />;
}
