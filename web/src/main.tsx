import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { returnToGame } from "./parts/game/open";

returnToGame();
render(<App />, document.body);
