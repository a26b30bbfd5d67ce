import type { Signal } from "@preact/signals";
import { me } from "../../backend/identity";
import { startText as text } from "../../strings/start";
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

/** The name that others will see, which an account has already. */
export function OnlineName() {
  if (me.value?.account) return null;
  return <NameField label={text.yourName} name={ownName} fallback={me.value?.name ?? text.guest} />;
}
