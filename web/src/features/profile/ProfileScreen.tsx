import type { Profile } from "../../backend/types";
import { useAnswer } from "../../backend/useAnswer";
import { useTitle } from "../../browser/navigation";
import { GameList } from "../../parts/history/GameList";
import { Nameplate } from "../../parts/player/Nameplate";
import { profileText as text } from "../../strings/community";
import { NotFound } from "../../ui/NotFound";
import { Waiting } from "../../ui/Waiting";
import { RatingChart } from "./RatingChart";

export default function ProfileScreen({ name }: { name: string }) {
  return <Page key={name} name={name} />;
}

function Page({ name }: { name: string }) {
  const path = `/players/${encodeURIComponent(name)}`;
  const { answer: profile, problem } = useAnswer<Profile>(path);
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
          <GameList path={`${path}/games`} whenEmpty={text.noGames} />
        </>
      ) : (
        <Waiting problem={problem} />
      )}
    </main>
  );
}
