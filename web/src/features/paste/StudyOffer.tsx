import type { Problem } from "../../backend/problem";
import { createStudy } from "../../backend/studies";
import { asName, isJustALine } from "../../backend/studyContent";
import type { StudyContent } from "../../backend/types";
import { navigate, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { addChapters, sizeText, studyLink } from "../../parts/studies/chapters";
import { Button } from "../../ui/Button";

interface Props {
  /** What was read as a study, or why it is none. */
  study: StudyContent | Problem;
  fileName?: string;
}

/** Offers what is more than one line of moves as a study. Coming from a study, it offers anything as its chapters. */
export function StudyOffer({ study, fileName }: Props) {
  if (study instanceof Error) return <small>{t("studies-not-a-study", { cause: study.message })}</small>;

  const { chapters } = study;
  const target = place().get("study");
  if (!target && isJustALine(study)) return null;

  const name = study.name || asName(fileName?.replace(/\.\w+$/, "") ?? "").trim() || t("studies-untitled");
  const open = async () => navigate(studyLink(await createStudy({ name, chapters })));

  return (
    <div class="card study-offer">
      <div>
        <h3>
          <bdi>{study.name || t("studies-all-of-it")}</bdi>
        </h3>
        <small>{sizeText(chapters)}</small>
      </div>
      <div class="buttons">
        <Button primary={!target} onClick={open}>
          {t("studies-open-pasted")}
        </Button>
        {target && (
          <Button primary onClick={async () => navigate(await addChapters(target, chapters))}>
            {t("studies-add-to-study")}
          </Button>
        )}
      </div>
    </div>
  );
}
