import { defineConfig } from "vite";
import { fontLicense } from "./tools/fontLicense";
import { hosts } from "./tools/hosts";
import { languages } from "./tools/languages";
import { manifest } from "./tools/manifest";
import { bundleMessages } from "./tools/messages";
import { webAssembly } from "./tools/webAssembly";

export default defineConfig({
  plugins: [bundleMessages(), languages(), fontLicense(), webAssembly(), manifest(), hosts()],
  worker: { format: "es", plugins: () => [webAssembly()] },
  build: {
    target: "es2022",
    emptyOutDir: true,
    // WebKit remembers a preload that failed even through a reload, and that screen would never come.
    modulePreload: false,
  },
});
