import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { Confirmation } from "../controls/confirm";
import { Notice } from "../controls/notice";
import { GameScreen } from "../game/GameScreen";
import { StartScreen } from "../start/StartScreen";
import { Header } from "./Header";
import { NotFound } from "./NotFound";

// All but the way to a first move loads when it is opened.
const RulesScreen = lazy(() => import("../rules/RulesScreen"));
const HistoryScreen = lazy(() => import("../history/HistoryScreen"));
const WatchScreen = lazy(() => import("../community/WatchScreen"));
const LeaderboardScreen = lazy(() => import("../community/LeaderboardScreen"));
const BotsScreen = lazy(() => import("../community/BotsScreen"));
const ProfileScreen = lazy(() => import("../profile/ProfileScreen"));
const AccountScreen = lazy(() => import("../account/AccountScreen"));
const LearnScreen = lazy(() => import("../learn/LearnScreen"));
const LessonScreen = lazy(() => import("../learn/LessonScreen"));
const PuzzleScreen = lazy(() => import("../puzzles/PuzzleScreen"));
const ReviewScreen = lazy(() => import("../review/ReviewScreen"));
const AnalysisScreen = lazy(() => import("../analysis/AnalysisScreen"));
const EditorScreen = lazy(() => import("../analysis/EditorScreen"));
const PasteScreen = lazy(() => import("../paste/PasteScreen"));

export function App() {
  return (
    <LocationProvider>
      <Header />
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
      <Confirmation />
      <Notice />
    </LocationProvider>
  );
}
