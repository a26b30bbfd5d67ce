import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** Puts Inter's licence beside its files. The licence asks to go with every copy, and the binary embeds them. */
export function fontLicense(): Plugin {
  const path = createRequire(import.meta.url).resolve("@fontsource-variable/inter/LICENSE");

  return {
    name: "font-license",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "assets/inter-license.txt", source: readFileSync(path) });
    },
  };
}
