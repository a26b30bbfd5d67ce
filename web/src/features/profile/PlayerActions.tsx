import { useState } from "preact/hooks";
import type { Player } from "../../backend/types";
import { t } from "../../i18n";
import { BlockOrReport } from "../../parts/people/BlockOrReport";
import { ChallengeDialog } from "../../parts/people/ChallengeDialog";
import { FollowButton } from "../../parts/people/FollowButton";
import { useTies } from "../../parts/people/useTies";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import "./profile.css";

/** A bot is challenged from the list of bots, which knows whether it is online. */
export function PlayerActions({ player: { name, bot } }: { player: Player }) {
  const [isChallenging, setIsChallenging] = useState(false);
  const ties = useTies(name, true);

  return (
    <div class="player-actions">
      {bot ? (
        <Link class="button primary" href="/bots">
          {t("people-challenge")}
        </Link>
      ) : (
        <>
          <Button primary disabled={ties.isBlocked} onClick={() => setIsChallenging(true)}>
            {t("people-challenge")}
          </Button>
          <FollowButton whom={{ name }} ties={ties} />
        </>
      )}
      <BlockOrReport whom={{ name }} name={name} onBlocked={ties.reload} />
      {isChallenging && <ChallengeDialog whom={{ name }} name={name} onClose={() => setIsChallenging(false)} />}
    </div>
  );
}
