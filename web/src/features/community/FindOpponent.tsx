import { mode } from "../../parts/setup/setup";
import { watchText } from "../../strings/community";

/** Leads to the start screen, with quick pairing chosen. */
export function FindOpponent() {
  return (
    <a class="button primary" href="/" onClick={() => (mode.value = "pairing")}>
      {watchText.find}
    </a>
  );
}
