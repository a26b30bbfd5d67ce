import { effect } from "@preact/signals";
import { between, oneOf, stored } from "./stored";

export const themes = ["auto", "light", "dark"] as const;

export const theme = stored("theme", "auto", oneOf(themes));
export const confirmTaps = stored("confirmTaps", false, oneOf([true, false]));
export const musicVolume = stored("musicVolume", 0.6, between(0, 1));
export const effectsVolume = stored("effectsVolume", 0.8, between(0, 1));

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
