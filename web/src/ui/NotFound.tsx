import { useTitle } from "../browser/navigation";
import { shell } from "../strings/shell";

export function NotFound({ detail = shell.notFoundDetail }: { detail?: string }) {
  useTitle(shell.notFound);
  return (
    <main class="page empty">
      <h1>{shell.notFound}</h1>
      <p>{detail}</p>
      <a class="button primary" href="/">
        {shell.toStart}
      </a>
    </main>
  );
}
