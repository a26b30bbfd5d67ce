import { useState } from "preact/hooks";
import type { Player } from "../../backend/types";
import { t } from "../../i18n";
import { BlockOrReport } from "../../parts/people/BlockOrReport";
import { ChallengeDialog } from "../../parts/people/ChallengeDialog";
import { FollowButton } from "../../parts/people/FollowButton";
import { Button } from "../../ui/Button";
import "./profile.css";

/** A bot is challenged from the list of bots, which knows whether it is online. */
export function PlayerActions({ player: { name, bot } }: { player: Player }) {
  const [isChallenging, setIsChallenging] = useState(false);

  return (
    <div class="player-actions">
      {!bot && (
        <>
          <Button primary onClick={() => setIsChallenging(true)}>
            {t("people-challenge")}
          </Button>
          <FollowButton whom={{ name }} name={name} isAccount />
        </>
      )}
      <BlockOrReport whom={{ name }} name={name} />
      {isChallenging && <ChallengeDialog whom={{ name }} name={name} onClose={() => setIsChallenging(false)} />}
    </div>
  );
}
