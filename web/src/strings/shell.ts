export const musicText = {
  music: "Music",
  volume: "Volume of music",
  silence: "Silence",
  pieces: { tide: "Slow tide", lanterns: "Paper lanterns", arcade: "Arcade", waltz: "Clockwork waltz" },
  chooseFile: "A file of mine…",
  tooLarge: (name: string) => `“${name}” is over 100 MB.`,
  unplayable: (name: string) => `“${name}” cannot be played. Try an MP3, Ogg or WAV file.`,
};
