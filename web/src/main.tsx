import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { returnToGame } from "./parts/game/open";
import { shell } from "./strings/shell";
import { notify } from "./ui/notice";

addEventListener("vite:preloadError", () => notify(shell.stale));
returnToGame();
render(<App />, document.body);
