export const entranceText = {
  headline: "Take your games with you",
  intro: "You never need an account to play. One takes a name and a password, and no email address.",
  perks: {
    history: "Your games, on every device",
    chart: "A rating, and a place on the leaderboard",
    computer: "A seat for a bot of your own",
  },
  choice: "New here, or back again?",
  ways: { signUp: "Sign up", signIn: "Sign in" },
  submit: { signUp: "Create my account", signIn: "Sign in" },
  note: {
    signUp: "The games that you have played in this browser come with you.",
    signIn: "Games played here as a guest do not join an account that exists already.",
  },
  name: "Name",
  nameHint: "2 to 40 characters. Everyone can see it.",
};

export const passwordText = {
  password: "Password",
  hint: "8 to 200 characters. Keep it safe: we cannot email you a new one.",
  show: "Show the password",
  change: "Change password",
  changeDetail: "You need the one that you have now.",
  current: "Current password",
  new: "New password",
  changed: "Your password is changed.",
};

export const accountText = {
  profile: "My profile",
  signOut: "Sign out",
  keeping: "Your account",
  export: "Export my games",
  exportDetail: "Every record, in one text file.",
  delete: "Delete my account",
  deleteDetail: "This cannot be undone.",
  deleteWarning: "Your profile, rating and bots go for good. Export your games first if you want to keep them.",
  deleteForGood: "Delete for good",
  deleted: "Your account is deleted.",
};

export const tokenText = {
  title: "Your bots",
  intro: "A token seats any UGI engine here under a name of its own, marked as a bot, for anyone to challenge.",
  name: "Name of a new bot",
  make: "Make a token",
  made: (at: number) => `Since ${new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" })}`,
  ready: (name: string) => `${name} is ready`,
  run: "Run this to seat it. To use your own engine, put its command after the last two dashes.",
  command: (server: string, token: string) => `ninefold bot --server ${server} --token ${token} -- ninefold engine`,
  once: "The token is shown only this once. Keep it as you would a password.",
  commandLabel: "Command",
  copy: "Copy",
  copied: "Copied.",
  done: "Done",
  revoke: "Revoke",
  revokeTitle: (name: string) => `Revoke the token of ${name}?`,
  revokeDetail: "The bot can no longer play with it. This cannot be undone.",
};
