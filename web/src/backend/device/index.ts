// The device answers the games at one screen and against the computer, and all of the coach. The Rust for that runs
// in two workers, which keep nothing. This folder stores what they decide, and keeps it in step with the server.
import { hasDevice, hasServer } from "../reach";
import { followOwner } from "./owner";
import { unsaved } from "./storage";
import { keepInStep } from "./sync";
import { engine, rules } from "./workers";
import { playNotedMove } from "./writeAhead";

/** Call it once. The rules load first, so that a game can begin, and it resolves once the engine has had its turn. */
export async function startDevice() {
  // Studies are kept here even without WebAssembly.
  followOwner();
  if (!hasDevice) return;

  if (hasServer) keepInStep();

  // What fails to load now is tried again when it is needed.
  await Promise.all([rules.call("default"), playNotedMove()]).catch(() => {});
  await document.fonts.ready;
  await engine.call("default").catch(() => {});
}

/** Whether a reload would lose something. */
export const holdsUnstoredData = () => unsaved.peek().length > 0;
