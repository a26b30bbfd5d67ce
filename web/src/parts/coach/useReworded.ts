import { useMemo } from "preact/hooks";
import { coachTag } from "../../i18n";
import { useLoad } from "../../ui/useLoad";

/** Something that the coach has said, in the language in use. After a change, the old words stand until the new come. */
export function useReworded<Said>(said: Said | undefined, askAgain: () => Promise<Said | undefined>): Said | undefined {
  const told = useMemo(() => ({ firstIn: coachTag.peek(), latest: said }), [said]);
  const isStale = said !== undefined && told.firstIn !== coachTag.value;
  const { answer } = useLoad(isStale ? askAgain : null, [isStale && said, coachTag.value]);

  told.latest = isStale ? (answer ?? told.latest) : said;
  return told.latest;
}
