import { startNavigation } from "./browser/navigation";
import "@fontsource-variable/inter";
import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { ignoreSecondTaps } from "./browser/doubleTap";
import { returnToGame } from "./parts/game/open";

ignoreSecondTaps();
startNavigation();
returnToGame();
render(<App />, document.body);
