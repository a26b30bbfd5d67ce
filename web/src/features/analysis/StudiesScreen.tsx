import { useEffect, useState } from "preact/hooks";
import { getScene } from "../../backend/coach";
import { accountName, me } from "../../backend/identity";
import { hasServer } from "../../backend/reach";
import { type ListedStudy, listStudies, MOST_DRAFTS, onStudyChange } from "../../backend/studies";
import { Board } from "../../board/Board";
import { emptyFrame } from "../../board/frame";
import { keepPlace, place } from "../../browser/navigation";
import { useTitle } from "../../browser/title";
import { locale, paragraph, t } from "../../i18n";
import { linkedNumber, linkTo } from "../../parts/coach/links";
import { sceneFrame } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { lineIn, sizeText, studyLink } from "../../parts/studies/chapters";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { deleteWhole } from "./deleting";
import { movesOf, stepsAlong } from "./tree";
import { useRefreshing } from "./useFollowing";
import "./studies.css";

const PAGE_SIZE = 20;
/** An analysis with no name is known by its first moves. */
const MOVES_AS_A_NAME = 4;

/** The player's studies, and the analyses on this device that have no name. */
export default function StudiesScreen() {
  useTitle(t("studies-title"));
  const isRefreshed = useRefreshing(Boolean(me.value));

  const [changes, setChanges] = useState(0);
  useEffect(() => onStudyChange(() => setChanges((count) => count + 1)), []);
  const loading = useLoad(listStudies, [changes, isRefreshed, accountName.value], { keepPrevious: true });

  return (
    <main class="page studies">
      <div class="studies-head">
        <h1>{t("studies-title")}</h1>
        <Link class="button primary" href="/analysis">
          {t("studies-new")}
        </Link>
      </div>

      <Loaded loading={loading} failure={t("studies-list-failed")}>
        {(all) => {
          const studies = all.filter(({ content }) => content.name);
          const drafts = all.filter(({ content }) => !content.name);

          return (
            <>
              {studies.length === 0 && <p class="card soft">{t("studies-none")}</p>}
              <StudyList studies={studies} field="shown" />
              {studies.length > 0 && <Whereabouts />}
              {drafts.length > 0 && (
                <div>
                  <h2>{t("studies-drafts")}</h2>
                  <small>
                    {paragraph([
                      t("studies-drafts-detail", { most: MOST_DRAFTS }),
                      accountName.value && t("studies-drafts-until-signed-out"),
                    ])}
                  </small>
                </div>
              )}
              <StudyList studies={drafts} field="drafts" />
            </>
          );
        }}
      </Loaded>
    </main>
  );
}

function Whereabouts() {
  if (!hasServer) return <small>{t("studies-only-here")}</small>;
  if (accountName.value) return null;

  return (
    <small>
      <Link href="/account">{t("studies-sign-in")}</Link>
    </small>
  );
}

/** The address holds how many are shown, in a field of this name. */
function StudyList({ studies, field }: { studies: ListedStudy[]; field: string }) {
  const shown = linkedNumber(place(), field) || PAGE_SIZE;
  if (studies.length === 0) return null;

  return (
    <>
      <ul>
        {studies.slice(0, shown).map((study) => (
          <StudyCard key={study.id} study={study} />
        ))}
      </ul>
      {studies.length > shown && (
        <Button onClick={() => keepPlace({ [field]: shown + PAGE_SIZE })}>{t("studies-more")}</Button>
      )}
    </>
  );
}

function StudyCard({ study: { id, content, changedAt, refusal } }: { study: ListedStudy }) {
  const { chapters } = content;
  const [first = { name: "", moves: [] }] = chapters;
  const moves = movesOf(stepsAlong(first, []));
  const mainLine = lineIn(first, moves);

  const scene = useCoach(getScene, mainLine).answer;
  const picture = scene ? { ...sceneFrame(scene), turn: null } : emptyFrame(first.rules ?? "standard", null);

  const name = content.name || moves.slice(0, MOVES_AS_A_NAME).join(", ") || t("analysis-title");
  const day = new Date(changedAt).toLocaleDateString(locale.value, { dateStyle: "medium" });

  return (
    <li class="card">
      <div aria-hidden="true">
        <Board frame={picture} />
      </div>
      <div>
        <Link href={content.name ? studyLink(id) : linkTo("/analysis", mainLine, { tree: id })}>
          <bdi>{name}</bdi>
        </Link>
        <small>{sizeText(chapters)}</small>
        <small>{refusal ? t("studies-refused", { cause: refusal }) : day}</small>
      </div>
      <IconButton icon="bin" label={t("studies-delete-named", { name })} onClick={() => deleteWhole(id, name)} />
    </li>
  );
}
