import { classes } from "./classes";

/** Strokes on a grid of 24. */
const icons = {
  play: "M9 4v16M15 4v16M4 9h16M4 15h16",
  book: "M12 7c-2-1.7-5-2-8.5-2v13c3.5 0 6.5.3 8.5 2 2-1.7 5-2 8.5-2V5C17 5 14 5.3 12 7v13",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.3l3 1.7",
  settings: "M4 7h9m5 0h2M4 17h2m5 0h9M15.5 4.5a2.5 2.5 0 1 0 .01 0M8.5 14.5a2.5 2.5 0 1 0 .01 0",
  close: "m6 6 12 12M18 6 6 18",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  folder: "M3.5 6h6l2 2.5h9V19h-17z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  computer: "M6.5 6.5h11v11h-11zM10.5 10.5h3v3h-3zM10 3v3m4-3v3m-4 12v3m4-3v3M3 10h3m-3 4h3m12-4h3m-3 4h3",
  people: "M9 5a3.2 3.2 0 1 0 .01 0M3 19.5c0-6.5 12-6.5 12 0M15.5 5.3a3.2 3.2 0 0 1 0 5.9M18 15c2 .8 3 2.3 3 4.5",
  link: "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  share: "M12 14.5v-11M8 7.5l4-4 4 4M8 11H5.5v9.5h13V11H16",
  globe: "M12 3.5a8.5 8.5 0 1 0 .01 0M3.5 12h17M12 3.5c-5 4.5-5 12.5 0 17 5-4.5 5-12.5 0-17",
  language: "M3 6h10M8 3.5V6m3 0c-.7 4-3.5 7-7.5 9M5.5 9c1 2.3 3 4.3 5.5 5.5M12.5 20.5 17 10l4.5 10.5M14 17h6",
  eye: "M2.5 12c4.5-8.7 14.5-8.7 19 0-4.5 8.7-14.5 8.7-19 0M12 9.2a2.8 2.8 0 1 0 .01 0",
  person: "M12 4a3.8 3.8 0 1 0 .01 0M4.5 20c0-7 15-7 15 0",
  bulb: "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
  check: "m5 12.5 4.5 4.5L19 7.5",
  puzzle: "M4.5 8h4c-2-5.5 6-5.5 4 0h4v4c5.5-2 5.5 6 0 4v4h-12v-4c5 1.7 5-5.7 0-4z",
  flame: "M13 2.5c0 5 6 6.5 6 12a7 6.7 0 0 1-14 0c0-2 .7-4 2-5.5.3 1.7 1.2 3 2.7 3.5C9 8 10 4.5 13 2.5z",
  lens: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  pencil: "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  paste: "M8.5 5.5h-3v15h13v-15h-3M8.5 3.5h7v4h-7zM9 12h6m-6 4h4",
  calendar: "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4m7-4v4",
  more: "M5.5 11.3a.7.7 0 1 0 .01 0M12 11.3a.7.7 0 1 0 .01 0M18.5 11.3a.7.7 0 1 0 .01 0",
  expand: "M4.5 9.5v-5h5m5 0h5v5m0 5v5h-5m-5 0h-5v-5",
  chart: "m3.5 17 5.5-6 4 3.5L20.5 7M16 7h4.5v4.5",
  comment: "M4.5 5h15v11h-8l-4 3.5V16h-3z",
  branch: "M7 3.5V16a2.4 2.4 0 1 0 .01 0M7 15c0-5 10-1 10-6.2a2.4 2.4 0 1 0-.01 0",
  arrow: "M6 18 18 6M9 6h9v9",
  up: "M12 19V5m-6 6 6-6 6 6",
  plus: "M12 5v14M5 12h14",
  bin: "M4.5 7h15M9.5 7V4h5v3m3 0-1 13h-9l-1-13",
};

export type IconName = keyof typeof icons;

export function Icon({ name }: { name: IconName }) {
  const isChevron = name === "previous" || name === "next";
  return (
    <svg class={classes("icon", isChevron && "chevron")} viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

// `aria-disabled` keeps the focus on a button that its own click has disabled.
export function IconButton({ icon, label, disabled, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
