import { defineConfig } from "vite";
import { bundleMessages } from "./tools/messages.js";

export default defineConfig({
  plugins: [bundleMessages()],
  build: { target: "es2022", emptyOutDir: true, modulePreload: { polyfill: false } },
});
