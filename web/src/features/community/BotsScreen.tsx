import { signal } from "@preact/signals";
import { createGame } from "../../backend/games";
import { identify } from "../../backend/identity";
import { getBots } from "../../backend/players";
import type { Player, TimeControl } from "../../backend/types";
import { t } from "../../i18n";
import { openGame } from "../../parts/game/open";
import { profileOf } from "../../parts/game/seats";
import { Emblem, Name, standing } from "../../parts/player/Nameplate";
import { ownName, ruleSets, rules } from "../../parts/setup/setup";
import { botsText as text } from "../../strings/community";
import { startText } from "../../strings/start";
import { rulesName, timeControl } from "../../strings/terms";
import { Button } from "../../ui/Button";
import { Waiting } from "../../ui/Loaded";
import { Segmented } from "../../ui/Segmented";
import { useLoad } from "../../ui/useLoad";
import { Community, Vacancy } from "./Community";

const REFRESH_EVERY = 3000;

const clocks: Record<string, TimeControl | undefined> = {
  none: undefined,
  bullet: { seconds: 60, increment: 1 },
  blitz: { seconds: 300, increment: 3 },
  rapid: { seconds: 600, increment: 5 },
};
const clock = signal("none");

async function challenge(bot: string) {
  await identify(ownName.value.trim());
  const setup = { opponent: "friend", bot, rules: rules.value, clock: clocks[clock.value] } as const;
  openGame(await createGame(setup));
}

export default function BotsScreen() {
  const { answer, problem, retry } = useLoad(getBots, [], { refreshEvery: REFRESH_EVERY });
  return (
    <Community path="/bots">
      {!answer ? (
        <Waiting loading={{ problem, retry }} failure={t("shell-load-failed")} />
      ) : answer.players.length === 0 ? (
        <Vacancy text={text}>
          <a class="button primary" href="/account">
            {text.connect}
          </a>
        </Vacancy>
      ) : (
        <>
          <Terms />
          <ul class="bots">
            {answer.players.map((bot) => (
              <Bot key={bot.name} bot={bot} />
            ))}
          </ul>
          <a class="soft" href="/account">
            {text.connect}
          </a>
        </>
      )}
    </Community>
  );
}

function Terms() {
  const clockName = (choice: string) => (clocks[choice] ? timeControl(clocks[choice]) : startText.noClock);
  return (
    <div class="card bot-terms">
      <Segmented label={startText.rules} choice={rules} values={ruleSets} render={(value) => rulesName[value]} />
      <Segmented label={startText.clock} choice={clock} values={Object.keys(clocks)} render={clockName} />
    </div>
  );
}

function Bot({ bot }: { bot: Player }) {
  return (
    <li class="card">
      <Emblem name={bot.name} />
      <a href={profileOf(bot.name)}>
        <Name player={bot} />
        <small>{standing(bot)}</small>
      </a>
      <Button primary onClick={() => challenge(bot.name)}>
        {text.challenge} <span class="unseen">{bot.name}</span>
      </Button>
    </li>
  );
}
