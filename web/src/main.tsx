import { startNavigation } from "./browser/navigation";
import "@fontsource-variable/inter";
import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { followReleases, keepForOffline } from "./app/offline/releases";
import { startDevice } from "./backend/device";
import { followIdentity } from "./backend/identity";
import { followInbox } from "./backend/inbox";
import { takeOverProgress } from "./backend/progress";
import { hasServer } from "./backend/reach";
import { ignoreSecondTaps } from "./browser/doubleTap";
import { followLanguage } from "./browser/language";
import { layOutAfterResizing } from "./browser/resizing";
import { followFirstPlay } from "./features/start/returning";
import { loadWholeLanguage } from "./i18n";
import { leaveGameWithAccount, returnToGame } from "./parts/game/open";
import { followInstalling } from "./parts/install/installing";
import { keepFocus } from "./ui/keepFocus";

const firstText = followLanguage();
ignoreSecondTaps();
keepFocus();
layOutAfterResizing();
startNavigation();
returnToGame();
followFirstPlay();
leaveGameWithAccount();
followReleases();
followInstalling();
if (hasServer) {
  followIdentity();
  followInbox();
}
Promise.all([firstText, startDevice()]).then(loadWholeLanguage).then(keepForOffline);
takeOverProgress().catch(() => {});
firstText.then(() => render(<App />, document.body));
