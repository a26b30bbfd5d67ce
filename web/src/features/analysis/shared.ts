import { hasServer } from "../../backend/reach";
import { sendStudy } from "../../backend/studies";
import { isJustALine } from "../../backend/studyContent";
import type { Scene } from "../../backend/types";
import type { Frame } from "../../board/frame";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import { resultText } from "../../parts/coach/text";
import { turnSentence } from "../../parts/game/sentences";
import { rulesName } from "../../parts/game/terms";
import type { Shared } from "../../parts/share/shared";
import type { View } from "./view";

/** The place in view as something to share. Its scene may be still on its way. */
export function sharedPlace(view: View, frame: Frame, scene?: Scene): Shared {
  const { name } = view.study.content.value;

  return {
    frame,
    title: name || (resultText(scene?.result) ?? t("analysis-shared-question")),
    subtitle: frame.turn ? turnSentence(frame, markName(frame.turn)) : rulesName(frame.rules),
    href: hasServer && name ? view.link : view.lineLink,
    position: scene?.position,
  };
}

/** What is more than a line becomes a study and goes to the server. Gives what the link cannot yet show, if anything. */
export async function publish({ study }: View): Promise<string | undefined> {
  const content = study.content.peek();
  if (!study.isMine || isJustALine(content)) return undefined;
  if (!hasServer) return t("studies-shared-line-only");

  if (!content.name) study.change({ name: t("studies-untitled") });
  const id = await study.saved();
  if (!id) return undefined;

  const { isSent, refusal } = await sendStudy(id);
  if (refusal) return t("studies-refused", { cause: refusal });
  return isSent ? undefined : t("studies-shared-later");
}
