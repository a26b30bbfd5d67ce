import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { identityChanges } from "../../backend/identity";
import { getModeration } from "../../backend/people";
import type { LoggedAct, Report } from "../../backend/types";
import { isolated, t } from "../../i18n";
import { NameField } from "../../parts/setup/NameField";
import { Columns, Item, Panel, Screen, Stack } from "../../parts/together/Screen";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { ActDialog, type Subject } from "./ActDialog";

export default function ModerationScreen() {
  const loading = useLoad(getModeration, [identityChanges.value]);
  const [subject, setSubject] = useState<Subject>();

  return (
    <Screen title={t("moderation-title")}>
      <Loaded loading={loading} failure={t("moderation-failed")}>
        {({ reports, log }) => (
          <Columns>
            <Stack>
              <Reports reports={reports} onPick={setSubject} />
              <ByName onPick={setSubject} />
            </Stack>
            <Stack>
              <Log log={log} onPick={setSubject} />
            </Stack>
          </Columns>
        )}
      </Loaded>
      {subject && <ActDialog subject={subject} onDone={loading.retry} onClose={() => setSubject(undefined)} />}
    </Screen>
  );
}

interface Picking {
  onPick: (subject: Subject) => void;
}

function Reports({ reports, onPick }: Picking & { reports: Report[] }) {
  return (
    <Panel title={t("moderation-reports")} detail={t("moderation-open", { count: reports.length })}>
      <ul class="items">
        {reports.map(({ id, at, name, player, reason, game, suspended }) => {
          const facts = [
            t("people-complaint", { reason }),
            t("moderation-time", { date: new Date(at) }),
            player.name !== name && t("moderation-now-named", { name: player.name }),
            suspended && t("moderation-suspended"),
          ];
          return (
            <Item key={id} name={name} detail={facts.filter(Boolean).join(" · ")}>
              <Button
                label={t("moderation-act-on", { name })}
                onClick={() => onPick({ name: player.name, report: id, game, isOpen: true, isSuspended: suspended })}
              >
                {t("moderation-act")}
              </Button>
            </Item>
          );
        })}
      </ul>
    </Panel>
  );
}

function ByName({ onPick }: Picking) {
  const name = useSignal("");

  return (
    <Panel title={t("moderation-without-report")}>
      <Form class="ask" onSubmit={() => onPick({ name: name.value.trim() })}>
        <NameField label={t("people-account-name")} name={name} fallback="" />
        <button type="submit" class="button" disabled={!name.value.trim()}>
          {t("moderation-act")}
        </button>
      </Form>
    </Panel>
  );
}

/** A guest has no name to be found by, so a suspension's entry leads back to them. */
function Log({ log, onPick }: Picking & { log: LoggedAct[] }) {
  const known = (name: string | null) => name ?? t("moderation-former");

  return (
    <Panel title={t("moderation-log")} detail={t("moderation-log-detail")}>
      <ul class="items">
        {log.map(({ at, moderator, act, name, new_name, report }, index) => (
          <Item
            key={log.length - index}
            name={t("moderation-entry", { act, name: known(name), renamed: known(new_name) })}
            detail={`${isolated(known(moderator))} · ${t("moderation-time", { date: new Date(at) })}`}
          >
            {act === "suspend" && name && (
              <Button
                label={t("moderation-act-on", { name })}
                onClick={() => onPick({ name, report: report ?? undefined })}
              >
                {t("moderation-act")}
              </Button>
            )}
          </Item>
        ))}
      </ul>
    </Panel>
  );
}
