import type { ComponentChildren } from "preact";
import { identify } from "../../backend/identity";
import { joinTournament, tellTournament } from "../../backend/tournaments";
import type { Standing, Tournament } from "../../backend/types";
import { paragraph, t } from "../../i18n";
import { useSecondsUntil } from "../../parts/game/useNow";
import { hasPlayed } from "../../parts/progress/hasPlayed";
import { OnlineName } from "../../parts/setup/NameField";
import { ownName } from "../../parts/setup/setup";
import { ownRow } from "../../parts/together/tournament";
import { Button } from "../../ui/Button";
import { CalmButton } from "../../ui/CalmButton";
import { Form } from "../../ui/Form";
import { NextGame } from "./NextGame";
import type { TournamentProps } from "./props";

/** What the reader is to do now. */
export function NextStep({ tournament, show }: TournamentProps) {
  const { id, status, game, removed, open, hosting, players } = tournament;
  const own = ownRow(tournament);

  if (game) return <NextGame key={game} id={game} />;
  if (removed) return <Step title={t("step-removed")} />;
  if (!own && open) return <Entry tournament={tournament} show={show} />;
  if (!own) return hosting ? null : <Step title={t(status === "over" ? "step-over" : "step-too-late")} />;
  if (status === "over")
    return (
      <Step
        title={t("step-finished", { rank: own.rank, players })}
        detail={t("step-record", { wins: own.wins, draws: own.draws, losses: own.losses })}
      />
    );

  if (own.state === "absent" || own.state === "left") {
    return (
      <Step title={t("step-away", { state: own.state })} detail={t("step-away-detail")}>
        <CalmButton key="return" primary onClick={async () => show(await joinTournament(id))}>
          {t("step-return")}
        </CalmButton>
      </Step>
    );
  }
  return (
    <Ready tournament={tournament} own={own}>
      <CalmButton key="leave" onClick={async () => show(await tellTournament(id, "leave"))}>
        {t(status === "waiting" ? "step-leave" : "step-take-break")}
      </CalmButton>
    </Ready>
  );
}

function Step({ title, detail, children }: { title: string; detail?: string; children?: ComponentChildren }) {
  return (
    <section class="card stack panel next-step unprinted">
      <div>
        <h2 aria-live="polite">{title}</h2>
        {detail && <p class="soft">{detail}</p>}
      </div>
      {children}
    </section>
  );
}

function Entry({ tournament: { id, club, made_up_names, hosting }, show }: TournamentProps) {
  const asksName = !club && !made_up_names;

  async function join() {
    await identify();
    show(await joinTournament(id, asksName ? ownName.value : undefined));
    hasPlayed.value = true;
  }

  // Few hosts play, and those can change their name in the standings.
  if (hosting) return <Button onClick={join}>{t("step-play-too")}</Button>;

  return (
    <Step title={t("step-join-title")} detail={made_up_names ? t("together-name-made-up") : undefined}>
      <Form class="ask" onSubmit={join}>
        {asksName && <OnlineName />}
        <button type="submit" class="button primary">
          {t("step-join")}
        </button>
      </Form>
    </Step>
  );
}

function Ready({ tournament, own, children }: { tournament: Tournament; own: Standing; children: ComponentChildren }) {
  const { status, paused_at, system, next_round_at, games_in_play: games } = tournament;
  const seconds = useSecondsUntil(next_round_at);

  function detail() {
    if (status === "waiting") return t("step-before-start");
    if (paused_at) return t("step-paused");
    if (system === "arena") return t("step-looking");

    const wait = games > 0 ? t("step-other-games", { games }) : t("step-next-round", { seconds });
    return own.state === "bye" ? paragraph([t("step-bye"), wait]) : wait;
  }

  return (
    <Step title={t("step-you-are", { name: own.name })} detail={detail()}>
      {children}
    </Step>
  );
}
