import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hasServer } from "../backend/reach";
import { onNavigation, screenPath } from "../browser/navigation";
import { t } from "../i18n";
import { Icon, IconButton } from "../ui/Icon";
import { IconLink, Link } from "../ui/Link";
import { SettingsDialog } from "./SettingsDialog";
import "./header.css";

/** Along the top on a wide screen, and tabs along the bottom of a phone, where five fit. */
const sections = [
  {
    href: "/",
    label: "shell-play",
    icon: "play",
    paths: /^\/($|game\/|opponents|watch|leaderboard|bots|player|together|join|host|tournament|club|friends)/,
  },
  { href: "/learn", label: "shell-learn", icon: "book", paths: /^\/(learn|rules|openings)/ },
  { href: "/puzzles", label: "shell-puzzles", icon: "puzzle", paths: /^\/(puzzles|worksheet)/ },
  { href: "/analysis", label: "shell-analyse", icon: "lens", paths: /^\/(analysis|studies|editor|paste|review)/ },
  { href: "/you", label: "shell-you", icon: "chart", paths: /^\/(you|games|mistakes|account|moderation)/ },
] as const;

export function Header() {
  const path = screenPath.value;
  const settingsOpen = useSignal(false);
  useEffect(() => onNavigation(() => (settingsOpen.value = false)), []);

  return (
    <header class="header">
      <Link class="brand" href="/" aria-label={t("shell-name")}>
        <svg viewBox="0 0 22 22" aria-hidden="true">
          {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((cell) => (
            <rect key={cell} x={(cell % 3) * 8} y={Math.floor(cell / 3) * 8} width="6" height="6" rx="2" />
          ))}
        </svg>
        <span>{t("shell-name")}</span>
      </Link>
      <nav aria-label={t("shell-sections")}>
        {sections.map(({ href, label, icon, paths }) => (
          <Link key={href} href={href} aria-current={paths.test(path) ? "page" : undefined}>
            <Icon name={icon} />
            {t(label)}
          </Link>
        ))}
      </nav>
      <div class="header-end">
        <IconLink icon="history" label={t("shell-my-games")} href="/games" />
        {hasServer && <IconLink icon="person" label={t("shell-account")} href="/account" />}
        <IconButton icon="settings" label={t("settings-title")} onClick={() => (settingsOpen.value = true)} />
      </div>
      {settingsOpen.value && <SettingsDialog onClose={() => (settingsOpen.value = false)} />}
    </header>
  );
}
