import { LocationProvider, Route, Router, useLocation } from "preact-iso";
import { ConfirmTaps } from "../board/useInput";
import { confirmTaps } from "../browser/settings";
import { GameScreen } from "../features/game/GameScreen";
import { Inbox } from "../features/inbox/Inbox";
import { StartScreen } from "../features/start/StartScreen";
import { Confirmation } from "../ui/confirm";
import { NotFound } from "../ui/NotFound";
import { Notice } from "../ui/notice";
import { Header } from "./Header";
import { lazyScreen } from "./lazyScreen";

// All but the way to a first move loads when it is opened.
const RulesScreen = lazyScreen(() => import("../features/rules/RulesScreen"));
const HistoryScreen = lazyScreen(() => import("../features/history/HistoryScreen"));
const WatchScreen = lazyScreen(() => import("../features/community/WatchScreen"));
const LeaderboardScreen = lazyScreen(() => import("../features/community/LeaderboardScreen"));
const BotsScreen = lazyScreen(() => import("../features/community/BotsScreen"));
const ProfileScreen = lazyScreen(() => import("../features/profile/ProfileScreen"));
const AccountScreen = lazyScreen(() => import("../features/account/AccountScreen"));
const LearnScreen = lazyScreen(() => import("../features/learn/LearnScreen"));
const LessonScreen = lazyScreen(() => import("../features/learn/LessonScreen"));
const PuzzleScreen = lazyScreen(() => import("../features/puzzles/PuzzleScreen"));
const ReviewScreen = lazyScreen(() => import("../features/review/ReviewScreen"));
const AnalysisScreen = lazyScreen(() => import("../features/analysis/AnalysisScreen"));
const EditorScreen = lazyScreen(() => import("../features/analysis/EditorScreen"));
const PasteScreen = lazyScreen(() => import("../features/paste/PasteScreen"));

export function App() {
  return (
    <LocationProvider>
      <Header />
      <Inbox />
      <ConfirmTaps.Provider value={confirmTaps.value}>
        <Screen />
      </ConfirmTaps.Provider>
      <Confirmation />
      <Notice />
    </LocationProvider>
  );
}

function Screen() {
  const { path } = useLocation();
  if (!isDecodable(path)) return <NotFound />;

  return (
    <Router>
      <Route path="/" component={StartScreen} />
      <Route path="/game/:id" component={GameScreen} />
      <Route path="/rules" component={RulesScreen} />
      <Route path="/games" component={HistoryScreen} />
      <Route path="/watch" component={WatchScreen} />
      <Route path="/leaderboard" component={LeaderboardScreen} />
      <Route path="/bots" component={BotsScreen} />
      <Route path="/player/:name" component={ProfileScreen} />
      <Route path="/account" component={AccountScreen} />
      <Route path="/learn" component={LearnScreen} />
      <Route path="/learn/:id" component={LessonScreen} />
      <Route path="/puzzles/:id?" component={PuzzleScreen} />
      <Route path="/review/:id?" component={ReviewScreen} />
      <Route path="/analysis" component={AnalysisScreen} />
      <Route path="/editor" component={EditorScreen} />
      <Route path="/paste" component={PasteScreen} />
      <Route default component={NotFound} />
    </Router>
  );
}

/** The router throws on a link that was cut short in the middle of an escape, such as `/player/Jos%C3`. */
function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}
