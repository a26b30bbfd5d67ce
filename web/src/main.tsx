import "./shell/theme.css";
import "./controls/controls.css";
import { render } from "preact";
import { notify } from "./controls/notice";
import { returnToGame } from "./game/open";
import { App } from "./shell/App";
import { shell } from "./strings/shell";

addEventListener("vite:preloadError", () => notify(shell.stale));
returnToGame();
render(<App />, document.body);
