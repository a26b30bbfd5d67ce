import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { ConfirmTaps } from "../board/useInput";
import { confirmTaps } from "../browser/settings";
import { GameScreen } from "../features/game/GameScreen";
import { StartScreen } from "../features/start/StartScreen";
import { Confirmation } from "../ui/confirm";
import { NotFound } from "../ui/NotFound";
import { Notice } from "../ui/notice";
import { Header } from "./Header";

// All but the way to a first move loads when it is opened.
const RulesScreen = lazy(() => import("../features/rules/RulesScreen"));
const HistoryScreen = lazy(() => import("../features/history/HistoryScreen"));
const WatchScreen = lazy(() => import("../features/community/WatchScreen"));
const LeaderboardScreen = lazy(() => import("../features/community/LeaderboardScreen"));
const BotsScreen = lazy(() => import("../features/community/BotsScreen"));
const ProfileScreen = lazy(() => import("../features/profile/ProfileScreen"));
const AccountScreen = lazy(() => import("../features/account/AccountScreen"));
const LearnScreen = lazy(() => import("../features/learn/LearnScreen"));
const LessonScreen = lazy(() => import("../features/learn/LessonScreen"));
const PuzzleScreen = lazy(() => import("../features/puzzles/PuzzleScreen"));
const ReviewScreen = lazy(() => import("../features/review/ReviewScreen"));
const AnalysisScreen = lazy(() => import("../features/analysis/AnalysisScreen"));
const EditorScreen = lazy(() => import("../features/analysis/EditorScreen"));
const PasteScreen = lazy(() => import("../features/paste/PasteScreen"));

export function App() {
  return (
    <LocationProvider>
      <Header />
      <ConfirmTaps.Provider value={confirmTaps.value}>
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
      </ConfirmTaps.Provider>
      <Confirmation />
      <Notice />
    </LocationProvider>
  );
}
