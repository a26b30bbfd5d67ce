import { longNames, type Screens } from "./visit";

export const startScreens: Screens = {
  async "/"({ tab, check }) {
    await tab.see("Nine boards", "h1");
    await tab.click("summary");
    await check("start, against the computer");

    await tab.press("Same screen");
    await tab.fill("Your name", longNames[0]);
    await tab.press("Custom");
    await check("start, at one screen with a clock");

    await tab.press("Anyone");
    await check("start, quick pairing");

    await tab.press("Settings");
    await tab.see("Settings", "dialog");
    await check("settings");
  },

  async "/rules"({ tab, check }) {
    await tab.open("/rules");
    await tab.see("How to play", "h1");
    await check("rules");
  },

  async "/nowhere"({ tab, check }) {
    await tab.open("/nowhere");
    await tab.see("Nothing here", "h1");
    await check("an unknown address");
  },
};
