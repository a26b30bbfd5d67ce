import type { Problem } from "../../backend/problem";
import { t } from "../../i18n";
import { coachText } from "../../strings/coach";

/** A whole screen that waits for the server, or that says why it was refused and offers a way on. */
export function Pending({ problem, way }: { problem?: Problem; way: { href: string; label: string } }) {
  return (
    <main class="page empty">
      {problem && !problem.passing ? (
        <>
          <h1>{coachText.refused}</h1>
          <p>{problem.message}</p>
          <a class="button primary" href={way.href}>
            {way.label}
          </a>
        </>
      ) : (
        <p class="loading" role="status">
          {problem?.message ?? t("shell-loading")}
        </p>
      )}
    </main>
  );
}
