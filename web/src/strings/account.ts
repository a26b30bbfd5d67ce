export const entranceText = {
  headline: "Take your games with you",
  intro: "An account is optional. It takes a name and a password, and no email address.",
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
  changeDetail: "Signs out your other devices.",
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
  deleteWarning:
    "Your profile, rating and bots go for good, and unfinished games are forfeited. Games against others stay, without your name. Export your games first if you want to keep them.",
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
  copied: "Command copied",
  done: "Done",
  replace: "Replace",
  replaceTitle: (name: string) => `Replace the token of ${name}?`,
  replaceDetail: "Its present token stops working. The bot keeps its rating.",
  revoke: "Revoke",
  revokeTitle: (name: string) => `Revoke the token of ${name}?`,
  revokeDetail: "The bot stops playing at once. A new token under the same name brings it back, with its rating.",
};
