import { effect } from "@preact/signals";
import { between, isBoolean, oneOf, stored } from "./stored";

export const themes = ["auto", "light", "dark"] as const;

export const theme = stored("theme", "auto", oneOf(themes));
export const confirmTaps = stored("confirmTaps", false, isBoolean);
export const musicVolume = stored("musicVolume", 0.6, between(0, 1));
export const effectsVolume = stored("effectsVolume", 0.8, between(0, 1));

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function applyTheme() {
  document.documentElement.dataset.theme = theme.value;
  // A phone's browser paints its own bars in this colour.
  const page = getComputedStyle(document.body).backgroundColor;
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", page);
}

effect(applyTheme);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
