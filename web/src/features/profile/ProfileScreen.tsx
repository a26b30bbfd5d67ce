import { getPlayerGames } from "../../backend/games";
import { getProfile } from "../../backend/players";
import { useTitle } from "../../browser/navigation";
import { t } from "../../i18n";
import { GameList } from "../../parts/history/GameList";
import { Nameplate } from "../../parts/player/Nameplate";
import { profileText as text } from "../../strings/community";
import { Waiting } from "../../ui/Loaded";
import { NotFound } from "../../ui/NotFound";
import { useLoad } from "../../ui/useLoad";
import { RatingChart } from "./RatingChart";

export default function ProfileScreen({ name }: { name: string }) {
  return <Page key={name} name={name} />;
}

function Page({ name }: { name: string }) {
  const { answer: profile, problem, retry } = useLoad(() => getProfile(name), [name]);
  useTitle(name);
  if (problem && !problem.passing) return <NotFound detail={problem.message} />;
  return (
    <main class="page">
      {profile ? (
        <>
          <Nameplate player={profile.player} />
          {profile.ratings.length > 0 && <RatingChart points={profile.ratings} />}
          <div>
            <h2>{text.games}</h2>
            <small>{text.listing}</small>
          </div>
          <GameList getPage={(before) => getPlayerGames(name, before)} whenEmpty={text.noGames} />
        </>
      ) : (
        <Waiting loading={{ problem, retry }} failure={t("shell-load-failed")} />
      )}
    </main>
  );
}
