import { streamClubMistakes } from "../../backend/clubs";
import { t } from "../../i18n";
import { Item, Panel } from "../../parts/together/Screen";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import type { ClubProps } from "./props";
import { SetLesson } from "./SetWorkDialog";

const SHOWN = 4;

export function CommonMistakes({ club, change }: ClubProps) {
  const loading = useLoad((cancelled) => streamClubMistakes(club.id, cancelled), [club.id], { hasWords: true });
  const { games = 0, reviewed = 0 } = loading.answer ?? {};
  const detail =
    reviewed < games ? t("club-mistakes-reading", { reviewed, games }) : t("club-mistakes-detail", { games });

  return (
    <Panel title={t("club-mistakes")} detail={loading.answer && detail}>
      <Loaded loading={loading} failure={t("club-mistakes-failed")}>
        {({ habits }) => (
          <ul class="items">
            {habits.slice(0, SHOWN).map(({ count, advice: { kind, headline, summary, lesson } }) => (
              <Item
                key={kind}
                picture={<b class="mistake-count">{t("club-times", { count })}</b>}
                name={headline}
                detail={summary}
              >
                <SetLesson club={club} change={change} id={lesson} title={headline} />
              </Item>
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
