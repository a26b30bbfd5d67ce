import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { createGame } from "../../backend/games";
import { identify } from "../../backend/identity";
import type { Mark, Scene, Study } from "../../backend/types";
import { navigate } from "../../browser/navigation";
import { linkTo } from "../../parts/coach/scene";
import { openGame } from "../../parts/game/open";
import { Level } from "../../parts/setup/Level";
import { levelFor, ownName } from "../../parts/setup/setup";
import { analysisText as text } from "../../strings/analysis";
import { coachText } from "../../strings/coach";
import { lobbyText } from "../../strings/game";
import { startText } from "../../strings/start";
import { Button } from "../../ui/Button";
import { copy } from "../../ui/copy";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { MarkChoice } from "./MarkChoice";

interface Props {
  /** The position in view, once the server has described it. */
  scene?: Scene;
  link: string;
  /** The line in view, if it has moves. */
  game?: Study;
}

/** The ways into the analysis board, and out of it. */
export function Tools({ scene, link, game }: Props) {
  const dialog = useSignal<"share" | "play" | null>(null);
  const close = () => (dialog.value = null);
  const tools: [IconName, string, (() => unknown) | undefined | false][] = [
    [
      "pencil",
      text.edit,
      scene && (() => navigate(linkTo("/editor", { rules: scene.rules, position: scene.position }))),
    ],
    ["paste", text.paste, () => navigate("/paste")],
    ["link", text.share, () => (dialog.value = "share")],
    ["chart", coachText.review, game && (() => navigate(linkTo("/review", game)))],
    ["computer", text.playFromHere, scene && !scene.result && (() => (dialog.value = "play"))],
  ];
  return (
    <div class="card tools">
      {tools.map(([icon, label, action]) => (
        <button key={icon} type="button" aria-disabled={!action} onClick={action || undefined}>
          <Icon name={icon} />
          {label}
        </button>
      ))}
      {scene && dialog.value && (
        <Dialog title={dialog.value === "share" ? text.shareTitle : text.playFromHere} onClose={close}>
          {dialog.value === "share" ? <Share scene={scene} link={link} /> : <Challenge scene={scene} />}
        </Dialog>
      )}
    </div>
  );
}

function Share({ scene, link }: { scene: Scene; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <label class="field">
        <span>{text.link}</span>
        <input ref={field} class="input" readOnly value={location.origin + link} />
      </label>
      <label class="field">
        <span>{text.position}</span>
        <input class="input" readOnly value={scene.position} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button primary onClick={() => copy(field.current)}>
        {lobbyText.copy}
      </Button>
    </>
  );
}

function Challenge({ scene: { rules, position, turn } }: { scene: Scene }) {
  const mark = useSignal<Mark>(turn);
  async function start() {
    await identify();
    const seats = { level: levelFor(rules).value, names: [ownName.value.trim() || startText.you], mark: mark.value };
    openGame(await createGame({ rules, position, opponent: "computer", ...seats }));
  }
  return (
    <>
      <Level rules={rules} />
      <MarkChoice label={startText.yourMark} choice={mark} />
      <Button primary onClick={start}>
        {startText.go.computer}
      </Button>
    </>
  );
}
