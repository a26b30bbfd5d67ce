export const shell = {
  name: "Ninefold",
  title: (screen: string) => `${screen} · Ninefold`,
  sections: "Sections",
  play: "Play",
  rules: "Rules",
  learn: "Learn",
  puzzles: "Puzzles",
  analyse: "Analyse",
  myGames: "My games",
  watch: "Watch",
  account: "Account",
  close: "Close",
  cancel: "Cancel",
  copied: "Link copied",
  copyByHand: "It is selected: copy it from there.",
  loading: "Loading…",
  unreachable: "The server cannot be reached just now.",
  stale: "Part of the page could not be loaded. Please reload it.",
  failed: "Something went wrong. Please try again.",
  notFound: "Nothing here",
  notFoundDetail: "This address leads nowhere. It may have been mistyped or cut short.",
  toStart: "Start a game",
};

export const settingsText = {
  title: "Settings",
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  confirmTaps: "Tap twice to move",
  confirmTapsDetail: "On a touch screen, the first tap previews a move and the second plays it.",
  effects: "Sounds",
  effectsVolume: "Volume of sounds",
};

export const musicText = {
  music: "Music",
  volume: "Volume of music",
  silence: "Silence",
  pieces: { tide: "Slow tide", lanterns: "Paper lanterns", arcade: "Arcade", waltz: "Clockwork waltz" },
  chooseFile: "A file of mine…",
  tooLarge: (name: string) => `“${name}” is over 100 MB.`,
  unplayable: (name: string) => `“${name}” cannot be played. Try an MP3, Ogg or WAV file.`,
};
