// The name of the browser's tab.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";

let screenName: string | undefined;
let cue: string | undefined;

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
    cue = t("shell-title-cue", { call });
    writeTitle();

    return () => {
      cue = undefined;
      writeTitle();
    };
  }, [call]);
}

function writeTitle() {
  const screen = cue ?? screenName;
  document.title = screen ? t("shell-title", { screen }) : t("shell-name");
}
