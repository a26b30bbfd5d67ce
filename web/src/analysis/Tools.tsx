import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { request } from "../api/client";
import { identify } from "../api/identity";
import type { Game, Mark, Scene, Study } from "../api/types";
import { linkTo } from "../coach/scene";
import { Button } from "../controls/Button";
import { copy } from "../controls/copy";
import { Dialog } from "../controls/Dialog";
import { Icon, type IconName } from "../controls/Icon";
import { openGame } from "../game/open";
import { navigate } from "../shell/navigation";
import { Level } from "../start/SetupForm";
import { levelFor, ownName } from "../start/setup";
import { analysisText as text } from "../strings/analysis";
import { coachText } from "../strings/coach";
import { lobbyText } from "../strings/game";
import { startText } from "../strings/start";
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
    openGame(await request<Game>("POST", "/games", { rules, position, opponent: "computer", ...seats }));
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
