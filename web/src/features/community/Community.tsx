import type { ComponentChildren } from "preact";
import { Board } from "../../board/Board";
import { sampleFrame } from "../../board/sample";
import { useTitle } from "../../browser/navigation";
import { botsText, communityText, leaderboardText, watchText } from "../../strings/community";
import "./community.css";

const screens = { "/watch": watchText, "/leaderboard": leaderboardText, "/bots": botsText };

type Path = keyof typeof screens;

/** What the three screens about other players share: a heading that also leads to the other two. */
export function Community({ path, children }: { path: Path; children: ComponentChildren }) {
  const { title, intro } = screens[path];
  useTitle(title);
  return (
    <main class="page community">
      <h1 class="unseen">{title}</h1>
      <div>
        <nav aria-label={communityText.sections}>
          {Object.entries(screens).map(([href, screen]) => (
            <a key={href} href={href} aria-current={href === path ? "page" : undefined}>
              {screen.title}
            </a>
          ))}
        </nav>
        <p class="soft">{intro}</p>
      </div>
      {children}
    </main>
  );
}

interface VacancyProps {
  text: { none: string; noneDetail: string };
  /** The way to change that. */
  children: ComponentChildren;
}

/** Says that a list is empty. */
export function Vacancy({ text, children }: VacancyProps) {
  return (
    <section class="card vacancy">
      <div class="fan" aria-hidden="true">
        {[14, 34, 29].map((ply) => (
          <div key={ply}>
            <Board frame={sampleFrame(ply)} />
          </div>
        ))}
      </div>
      <h2>{text.none}</h2>
      <p class="soft">{text.noneDetail}</p>
      {children}
    </section>
  );
}
