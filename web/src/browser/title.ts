// The name of the browser's tab.
import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";

let screenName: string | undefined;
let cue: string | undefined;
let waiting = 0;

/** Names the tab after the screen. */
export function useTitle(screen?: string) {
  useEffect(() => {
    screenName = screen;
    writeTitle();
  }, [screen]);
}

/** Puts a call for attention in the place of the screen's name, for as long as the component is there. */
export function useTitleCue(call: string) {
  useLayoutEffect(() => {
    cue = call;
    writeTitle();

    return () => {
      cue = undefined;
      writeTitle();
    };
  }, [call]);
}

/** Puts the number of things that wait for the player before the title. */
export function countInTitle(count: number) {
  waiting = count;
  writeTitle();
}

// Again in each language.
effect(writeTitle);

function writeTitle() {
  const screen = cue ? t("shell-title-cue", { call: cue }) : screenName;
  const title = screen ? t("shell-title", { screen }) : t("shell-name");
  document.title = waiting > 0 ? t("shell-title-count", { count: waiting, title }) : title;
}
