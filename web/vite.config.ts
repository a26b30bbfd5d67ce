import { defineConfig } from "vite";
import { fontLicense } from "./tools/fontLicense.js";
import { bundleMessages } from "./tools/messages.js";

export default defineConfig({
  plugins: [bundleMessages(), fontLicense()],
  build: {
    target: "es2022",
    emptyOutDir: true,
    // WebKit remembers a preload that failed even through a reload, and that screen would never come.
    modulePreload: false,
  },
});
