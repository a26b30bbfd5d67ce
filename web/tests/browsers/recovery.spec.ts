// Each browser has its own ways of remembering a script that failed to load.
import { test } from "./fixtures";

test("a screen whose script failed to load comes at the next try", async ({ tab, server }) => {
  await tab.open("/");
  await tab.see("Nine boards");
  await server.kill();
  await tab.press("My games");
  await tab.see("This screen could not be loaded");

  await server.start();
  await tab.press("Try again");

  await tab.see("The games that you play will be here");
});
