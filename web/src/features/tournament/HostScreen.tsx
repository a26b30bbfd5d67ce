import { useSignal } from "@preact/signals";
import { identify } from "../../backend/identity";
import { createTournament } from "../../backend/tournaments";
import type { System } from "../../backend/types";
import { navigate, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { rulesName } from "../../parts/game/terms";
import { hasPlayed } from "../../parts/progress/hasPlayed";
import { NameField } from "../../parts/setup/NameField";
import { ruleSets } from "../../parts/setup/setup";
import { Screen } from "../../parts/together/Screen";
import { Form } from "../../ui/Form";
import { Segmented } from "../../ui/Segmented";
import { Switch } from "../../ui/Switch";

const systems: System[] = ["arena", "swiss"];
const lengths = ["10", "20", "30", "45", "60", "90"];
const roundCounts = ["3", "4", "5", "6", "7", "9"];
/** Minutes, and the seconds added by each move. */
const clocks = ["1+1", "2+1", "3+2", "5+3", "10+5"];

/** Everything has a default, so the one button is enough. */
export default function HostScreen() {
  const club = place().get("club") ?? undefined;
  const name = useSignal("");
  const system = useSignal<System>("arena");
  const minutes = useSignal("20");
  const rounds = useSignal("5");
  const rules = useSignal<(typeof ruleSets)[number]>("standard");
  const clock = useSignal("3+2");
  const madeUpNames = useSignal(false);
  const bots = useSignal(false);

  const isArena = system.value === "arena";
  const usualName = t("host-usual-name", { system: system.value, date: new Date() });

  async function create() {
    const [each = 0, increment = 0] = clock.value.split("+").map(Number);

    await identify();
    const { id } = await createTournament({
      ...(isArena ? { minutes: Number(minutes.value) } : { rounds: Number(rounds.value) }),
      name: name.value.trim() || usualName,
      system: system.value,
      rules: rules.value,
      clock: { seconds: each * 60, increment },
      made_up_names: madeUpNames.value,
      bots: bots.value,
      club,
    });
    hasPlayed.value = true;
    navigate(`/tournament/${id}`, { replace: true });
  }

  return (
    <Screen isNarrow title={t("together-host-tournament")}>
      <Form class="card stack panel" onSubmit={create}>
        <NameField label={t("host-name")} name={name} fallback={usualName} />
        <div>
          <Segmented
            label={t("host-system")}
            choice={system}
            values={systems}
            render={(it) => t("host-system-name", { system: it })}
          />
          <small>{t("host-system-detail", { system: system.value })}</small>
        </div>
        {isArena ? (
          <Segmented label={t("host-minutes")} choice={minutes} values={lengths} render={String} />
        ) : (
          <Segmented label={t("host-rounds")} choice={rounds} values={roundCounts} render={String} />
        )}
        <Segmented label={t("setup-rules")} choice={rules} values={ruleSets} render={rulesName} />
        <Segmented label={t("host-clock")} choice={clock} values={clocks} render={String} />
        <div>
          {!club && (
            <Switch
              label={t("together-made-up-names")}
              detail={t("together-made-up-names-detail")}
              choice={madeUpNames}
            />
          )}
          <Switch label={t("host-bots")} detail={t("host-bots-detail")} choice={bots} />
        </div>
        <button type="submit" class="button primary">
          {t("host-create")}
        </button>
      </Form>
    </Screen>
  );
}
