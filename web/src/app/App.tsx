import { hasServer } from "../backend/reach";
import { ConfirmTaps } from "../board/useInput";
import { confirmTaps } from "../browser/settings";
import { GameScreen } from "../features/game/GameScreen";
import { Inbox } from "../features/inbox/Inbox";
import { StartScreen } from "../features/start/StartScreen";
import { Confirmation } from "../ui/confirm";
import { Notice } from "../ui/notice";
import { Header } from "./Header";
import { lazyScreen } from "./lazyScreen";
import { Router, type Routes } from "./Router";

// All but the way to a first move loads when it is opened.
const RulesScreen = lazyScreen(() => import("../features/rules/RulesScreen"));
const OpponentsScreen = lazyScreen(() => import("../features/opponents/OpponentsScreen"));
const HistoryScreen = lazyScreen(() => import("../features/history/HistoryScreen"));
const YouScreen = lazyScreen(() => import("../features/you/YouScreen"));
const MistakesScreen = lazyScreen(() => import("../features/mistakes/MistakesScreen"));
const WatchScreen = lazyScreen(() => import("../features/community/WatchScreen"));
const LeaderboardScreen = lazyScreen(() => import("../features/community/LeaderboardScreen"));
const BotsScreen = lazyScreen(() => import("../features/community/BotsScreen"));
const ProfileScreen = lazyScreen(() => import("../features/profile/ProfileScreen"));
const AccountScreen = lazyScreen(() => import("../features/account/AccountScreen"));
const LearnScreen = lazyScreen(() => import("../features/learn/LearnScreen"));
const LessonScreen = lazyScreen(() => import("../features/learn/LessonScreen"));
const OpeningsScreen = lazyScreen(() => import("../features/openings/OpeningsScreen"));
const PuzzleScreen = lazyScreen(() => import("../features/puzzles/PuzzleScreen"));
const ReviewScreen = lazyScreen(() => import("../features/review/ReviewScreen"));
const AnalysisScreen = lazyScreen(() => import("../features/analysis/AnalysisScreen"));
const StudiesScreen = lazyScreen(() => import("../features/analysis/StudiesScreen"));
const EditorScreen = lazyScreen(() => import("../features/analysis/EditorScreen"));
const PasteScreen = lazyScreen(() => import("../features/paste/PasteScreen"));
const TogetherScreen = lazyScreen(() => import("../features/together/TogetherScreen"));
const JoinScreen = lazyScreen(() => import("../features/together/JoinScreen"));
const HostScreen = lazyScreen(() => import("../features/tournament/HostScreen"));
const TournamentScreen = lazyScreen(() => import("../features/tournament/TournamentScreen"));
const WallScreen = lazyScreen(() => import("../features/wall/WallScreen"));
const ClubScreen = lazyScreen(() => import("../features/club/ClubScreen"));
const WorksheetScreen = lazyScreen(() => import("../features/worksheet/WorksheetScreen"));
const FriendsScreen = lazyScreen(() => import("../features/friends/FriendsScreen"));
const ModerationScreen = lazyScreen(() => import("../features/moderation/ModerationScreen"));

const routesOnAnyHost: Routes = {
  "/": () => <StartScreen />,
  "/game/*": (id) => <GameScreen id={id} />,
  "/opponents": () => <OpponentsScreen />,
  "/rules": () => <RulesScreen />,
  "/games": () => <HistoryScreen />,
  "/you": () => <YouScreen />,
  "/mistakes": () => <MistakesScreen />,
  "/learn": () => <LearnScreen />,
  "/learn/*": (id) => <LessonScreen id={id} />,
  "/openings": () => <OpeningsScreen />,
  "/puzzles": () => <PuzzleScreen />,
  "/puzzles/*": (id) => <PuzzleScreen id={id} />,
  "/review": () => <ReviewScreen />,
  "/review/*": (id) => <ReviewScreen id={id} />,
  "/analysis": () => <AnalysisScreen />,
  "/studies": () => <StudiesScreen />,
  "/studies/*": (id) => <AnalysisScreen id={id} />,
  "/editor": () => <EditorScreen />,
  "/paste": () => <PasteScreen />,
  "/worksheet": () => <WorksheetScreen />,
};

const onlineRoutes: Routes = {
  "/watch": () => <WatchScreen />,
  "/leaderboard": () => <LeaderboardScreen />,
  "/bots": () => <BotsScreen />,
  "/player/*": (name) => <ProfileScreen name={name} />,
  "/account": () => <AccountScreen />,
  "/together": () => <TogetherScreen />,
  "/join": () => <JoinScreen />,
  "/join/*": (code) => <JoinScreen code={code} />,
  "/host": () => <HostScreen />,
  "/tournament/*": (id) => <TournamentScreen key={id} id={id} />,
  "/wall/*": (id) => <WallScreen key={id} id={id} />,
  "/club/*": (id) => <ClubScreen id={id} />,
  "/friends": () => <FriendsScreen />,
  "/moderation": () => <ModerationScreen />,
};

const routes = hasServer ? { ...routesOnAnyHost, ...onlineRoutes } : routesOnAnyHost;

export function App() {
  return (
    <>
      <Header />
      <Inbox />
      <ConfirmTaps.Provider value={confirmTaps.value}>
        <Router routes={routes} />
      </ConfirmTaps.Provider>
      <Confirmation />
      <Notice />
    </>
  );
}
