import { getPlayerGames } from "../../backend/games";
import { accountName } from "../../backend/identity";
import { getProfile } from "../../backend/players";
import { useTitle } from "../../browser/title";
import { t } from "../../i18n";
import { GameList } from "../../parts/history/GameList";
import { Nameplate } from "../../parts/player/Nameplate";
import { RatingChart } from "../../parts/progress/RatingChart";
import { WaitingScreen } from "../../ui/Loaded";
import { NotFound } from "../../ui/NotFound";
import { useLoad } from "../../ui/useLoad";
import { PlayerActions } from "./PlayerActions";

export default function ProfileScreen({ name }: { name: string }) {
  useTitle(name);
  const loading = useLoad(() => getProfile(name), [name]);
  const { answer: profile, problem } = loading;

  if (problem?.code === "not_found") return <NotFound detail={problem.message} />;
  if (!profile) return <WaitingScreen loading={loading} failure={t("profile-failed")} />;

  return (
    <main class="page">
      <Nameplate player={profile.player} />
      {profile.player.name !== accountName.value && <PlayerActions player={profile.player} />}
      {profile.ratings.length > 0 && (
        <RatingChart kind="games" points={profile.ratings} isProvisional={profile.player.provisional} />
      )}
      <div>
        <h2>{t("profile-games")}</h2>
        <small>{t(profile.player.bot ? "profile-bot-games-detail" : "profile-games-detail")}</small>
      </div>
      <GameList getPage={(before) => getPlayerGames(name, before)} whenEmpty={t("profile-no-games")} />
    </main>
  );
}
