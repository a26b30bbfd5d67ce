import "./shell/theme.css";
import "./controls/controls.css";
import { render } from "preact";
import { returnToGame } from "./game/open";
import { App } from "./shell/App";

returnToGame();
render(<App />, document.body);
