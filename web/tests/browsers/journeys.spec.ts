import { test } from "./fixtures";
import { phone } from "./tab";

test("two people play at one screen", async ({ tab }) => {
  await tab.resize(phone);
  await tab.open("/");
  await tab.press("Same screen");
  await tab.fill("Your name", "Ada");
  await tab.press("Play");
  await tab.play("5-5", "5-1");
  await tab.see("to move", "h1");
  await tab.find(".cell:is(.x, .o)", 2);
});
