// Two short lines that lead to another screen. They lie where the page has room to spare, so nothing moves.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { deviceNews } from "../../backend/device/changes";
import { sendCommand } from "../../backend/games";
import { wasSignedOut } from "../../backend/identity";
import { challenges } from "../../backend/inbox";
import type { Challenge, InboxGame } from "../../backend/types";
import { useTitleCue } from "../../browser/title";
import { t, tRich } from "../../i18n";
import { useSecondsUntil } from "../../parts/game/useNow";
import { practiceOf } from "../../parts/progress/clubLeft";
import { playEffect } from "../../sound";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { IconButton } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { cutOff, lostSeek } from "./cuts";
import { isSeek, knownChallenges, type News } from "./news";
import "./callout.css";

/** Calls the player to a game: in view, by a sound, and in the tab's title. */
export function GameNews({ news: { kind, game, deadline }, onDismiss }: { news: News; onDismiss: () => void }) {
  const opponent = game.opponent ?? game.invited ?? "";
  const name = <bdi>{opponent}</bdi>;
  const seconds = useSecondsUntil(deadline);

  useTitleCue(t("inbox-title", { kind, name: opponent }));
  useEffect(() => playEffect("turn"), []);

  function detail() {
    // An opponent need not claim, and then the game goes on.
    if (deadline === game.claim_at && seconds === 0) return t("inbox-claim");
    if (deadline) return t("inbox-due", { seconds });
    if (game.offer || kind === "declined") return tRich("inbox-by", { name });
    return kind === "friend" ? t("inbox-begun") : tRich("inbox-against", { name });
  }

  return (
    <Callout href={`/game/${game.id}`} title={tRich("inbox-title", { kind, name })} detail={detail()} isUrgent>
      <Dismiss onClick={onDismiss} />
    </Callout>
  );
}

export function ChallengeNews({ challenge: { game, from } }: { challenge: Challenge }) {
  const dismiss = () => (knownChallenges.value = challenges.value.map((each) => each.game));
  useEffect(() => playEffect("turn"), []);

  return (
    <Callout
      href={`/game/${game}`}
      title={t("inbox-challenge")}
      detail={tRich("inbox-from", { name: <bdi>{from.name}</bdi> })}
      isUrgent
    >
      <Dismiss onClick={dismiss} />
    </Callout>
  );
}

/** A search goes on from any screen, so the way to put this away is to cancel it. */
export function Seeking({ id }: { id: string }) {
  return (
    <Callout href={`/game/${id}`} title={t("inbox-seeking")} detail={t("inbox-seeking-detail")}>
      <Button label={t("inbox-cancel-seek")} onClick={() => sendCommand(id, "cancel")}>
        {t("shell-cancel")}
      </Button>
    </Callout>
  );
}

export function CutOff({ game }: { game: InboxGame }) {
  const detail = t(isSeek(game) ? "inbox-cut-seek" : "inbox-cut-game");

  return (
    <Callout href={`/game/${game.id}`} title={t("cut-reconnecting")} detail={detail}>
      <Dismiss onClick={() => (cutOff.value = undefined)} />
    </Callout>
  );
}

export function LostSeek({ id }: { id: string }) {
  return (
    <Callout href={`/game/${id}`} title={t("inbox-seek-lost")} detail={t("inbox-seek-lost-detail")}>
      <Dismiss onClick={() => (lostSeek.value = undefined)} />
    </Callout>
  );
}

export function SignedOut() {
  return (
    <Callout href="/account?form=sign-in" title={t("inbox-signed-out")} detail={t("inbox-sign-in")}>
      <Dismiss onClick={() => (wasSignedOut.value = false)} />
    </Callout>
  );
}

export function Suspended({ onDismiss }: { onDismiss: () => void }) {
  return (
    <Callout title={t("inbox-suspended")} detail={t("inbox-suspended-detail")}>
      <Dismiss onClick={onDismiss} />
    </Callout>
  );
}

export function ToClub({ id }: { id: string }) {
  return <Callout href={practiceOf(id)} title={t("inbox-to-club")} detail={t("inbox-to-club-detail")} />;
}

export function DeviceNews({ news }: { news: NonNullable<typeof deviceNews.value> }) {
  return (
    <Callout href="/games" title={t(`device-title-${news}`)} detail={t(`device-detail-${news}`)}>
      <Dismiss onClick={() => (deviceNews.value = null)} />
    </Callout>
  );
}

export function FetchingEngine() {
  return <Callout title={t("device-fetching")} detail={t("device-fetching-detail")} />;
}

interface Props {
  href?: string;
  title: ComponentChildren;
  detail: ComponentChildren;
  /** Someone waits for the player, so it stands out. */
  isUrgent?: boolean;
  /** The button that puts it away. */
  children?: ComponentChildren;
}

function Callout({ href, title, detail, isUrgent, children }: Props) {
  const lines = (
    <>
      {/* The detail may count down, which a screen reader is not to read out every second. */}
      <b>{title}</b> <span aria-live="off">{detail}</span>
    </>
  );

  return (
    <aside class={classes("callout", isUrgent && "urgent")} aria-label={t("inbox-label")}>
      {href ? <Link href={href}>{lines}</Link> : <p>{lines}</p>}
      {children}
    </aside>
  );
}

function Dismiss({ onClick }: { onClick: () => void }) {
  return <IconButton icon="close" label={t("inbox-dismiss")} onClick={onClick} />;
}
