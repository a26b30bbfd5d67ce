import { useEffect, useState } from "preact/hooks";
import { isInReach } from "../../backend/reach";
import type { Scene } from "../../backend/types";
import type { Frame } from "../../board/frame";
import { navigate, queryWith } from "../../browser/navigation";
import { t } from "../../i18n";
import { linkTo } from "../../parts/coach/links";
import { Level } from "../../parts/setup/Level";
import { playComputer } from "../../parts/setup/setup";
import { useSharing } from "../../parts/share/useSharing";
import { lineIn } from "../../parts/studies/chapters";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { attempt } from "../../ui/notice";
import { MarkChoice } from "./MarkChoice";
import { StudyDialog } from "./StudyDialog";
import { publish, sharedPlace } from "./shared";
import type { View } from "./view";

interface Props {
  view: View;
  frame: Frame;
  /** The position in view, once the coach has described it. */
  scene?: Scene;
}

/** The ways into the analysis board, and out of it. */
export function Tools({ view, frame, scene }: Props) {
  const [dialog, setDialog] = useState<"study" | "play">();
  const close = () => setDialog(undefined);
  const [caveat, setCaveat] = useState<string>();
  const sharing = useSharing({ ...sharedPlace(view, frame, scene), caveat });

  // What is set up or pasted can join the player's study as a chapter.
  const study = view.study.isMine ? view.studyId : undefined;
  const editorLink = linkTo("/editor", { rules: scene?.rules, position: scene?.position }, { study, back: view.link });

  const publishAndWarn = () => attempt(async () => setCaveat(await publish(view)));

  function share() {
    setCaveat(undefined);
    publishAndWarn();
    sharing.open();
  }

  // The server may come back while the dialog says that it is away.
  useEffect(() => {
    if (sharing.dialog) publishAndWarn();
  }, [isInReach.value]);

  return (
    <>
      <div class="card tools">
        <Tool icon="book" label={t("studies-study")} onClick={() => setDialog("study")} />
        <Tool icon="pencil" label={t("analysis-set-up")} disabled={!scene} onClick={() => navigate(editorLink)} />
        <Tool icon="paste" label={t("analysis-paste")} onClick={() => navigate(`/paste${queryWith({ study })}`)} />
        <Tool icon="share" label={t("analysis-share")} onClick={share} />
        <Tool
          icon="chart"
          label={t("coach-review")}
          disabled={view.line.length === 0}
          onClick={() => navigate(linkTo("/review", lineIn(view.chapter, view.line)))}
        />
        <Tool
          icon="computer"
          label={t("analysis-play-from-here")}
          disabled={!scene || scene.result !== null}
          onClick={() => setDialog("play")}
        />
      </div>

      {sharing.dialog}
      {dialog === "study" && <StudyDialog view={view} scene={scene} onClose={close} />}
      {dialog === "play" && scene && <PlayDialog scene={scene} onClose={close} />}
    </>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

function Tool({ icon, label, disabled, onClick }: ToolProps) {
  return (
    <button type="button" aria-disabled={disabled} onClick={disabled ? undefined : onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** Starts a game against the computer from the position in view. */
function PlayDialog({ scene: { rules, position, turn }, onClose }: { scene: Scene; onClose: () => void }) {
  const [mark, setMark] = useState(turn);

  return (
    <Dialog title={t("analysis-play-from-here")} onClose={onClose}>
      <Level rules={rules} />
      <MarkChoice label={t("setup-your-mark")} mark={mark} onChange={setMark} />
      <Button primary onClick={() => playComputer({ rules, position, mark })}>
        {t("analysis-play")}
      </Button>
    </Dialog>
  );
}
