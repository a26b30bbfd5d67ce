import type { ComponentProps } from "preact";
import { mayPass } from "../../backend/problem";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { WaitingScreen } from "../../ui/Loaded";
import type { Exit } from "./Heading";

interface Props extends ComponentProps<typeof WaitingScreen> {
  /** Where to go instead, if the server refuses. */
  exit: Exit;
}

/** A whole screen that waits for the server. If the server refuses, it says why and offers a way on. */
export function Pending({ loading, failure, exit }: Props) {
  const { problem, retry } = loading;
  if (!problem || problem.isTemporary) return <WaitingScreen loading={loading} failure={failure} />;

  return (
    <main class="page empty">
      <h1>{t("coach-refused")}</h1>
      <p>{problem.message}</p>
      <Link class="button primary" href={exit.href}>
        {exit.label}
      </Link>
      {(mayPass(problem) || problem.code === "bug") && <Button onClick={retry}>{t("shell-try-again")}</Button>}
    </main>
  );
}
