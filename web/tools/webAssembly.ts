import { join } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "wasm:";

/**
 * Lets the page import the modules that `build/wasm.rs` has compiled, as `wasm:games` and `wasm:engine`.
 * `$NINEFOLD_WASM` is their folder. Without it, the page asks the server for everything.
 */
export function webAssembly(folder = process.env.NINEFOLD_WASM): Plugin {
  return {
    name: "web-assembly",

    config: () => ({ define: { BUILT_WITH_WASM: Boolean(folder) } }),

    resolveId(id) {
      if (!id.startsWith(PREFIX)) return null;
      return folder ? join(folder, `${id.slice(PREFIX.length)}.js`) : { id, external: true };
    },
  };
}
