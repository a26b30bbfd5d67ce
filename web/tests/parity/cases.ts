// Requests that the server and the device must answer alike. `$game` is the latest game that was created.
import { deadlocked, onTheBrink, wonByX } from "../records";

export type Case = [method: string, path: string, body?: unknown];

const create = (setup: object): Case => ["POST", "/games", { opponent: "local", mark: "x", first: "x", ...setup }];
const command = (name: string, body: object = {}): Case => ["POST", `/games/$game/${name}`, body];
const moves = (played: string[], from = 0) => played.map((move, ply) => command("moves", { ply: from + ply, move }));
const classic = { rules: "classic", names: ["Zoë <b>", "Ben"] };

const threatened = { rules: "classic", position: "xx..o.... o" };
const journey = [
  { kind: "unrated", id: "cf4031d2", at: 2 },
  { kind: "run", length: 4 },
  { kind: "win", level: 3, unaided: true, second: false },
  { kind: "daily", day: "2027-01-31", at: 1_801_400_000_000, utc_offset: 780 },
  { kind: "reviewed", game: "a", at: 5, moves: 20, habits: ["one", "one", "other"] },
  { kind: "mistake", game: "a", at: 5, ...threatened, played: "9", best: "3", habit: "one" },
  { kind: "retry", ...threatened, right: true, at: 1_801_400_000_000, utc_offset: -660 },
];

export const cases: Record<string, Case[]> = {
  // These come before any game has ended, since only the server counts games.
  openings: [
    ...[
      "",
      "?rules=most-boards&moves=5-5,5-1",
      "?moves=1-2,2-1,1-3,3-1,1-4,4-1",
      "?moves=5-5,1-1",
      "?rules=classic",
    ].map((query): Case => ["GET", `/openings${query}`]),
  ],

  "a whole game": [create({}), ...moves(wonByX), ["GET", "/games/$game/record?utc_offset=0"], command("forfeit")],

  "a game in which no line is left": [create({}), ...moves(deadlocked), command("draw")],

  "each rule set": ["standard", "most-boards", "open-boards"].flatMap((rules) => [
    create({ rules, mark: "o", first: "o" }),
    ...moves(["5-5", "5-1", "1-5"]),
  ]),

  "moves that are refused": [
    create({}),
    ...moves(["5-5"]),
    ...["5-5", "1-1", "5", "0-0", ""].map((move) => command("moves", { ply: 1, move })),
    command("moves", { ply: 0, move: "5-5" }),
    command("moves", { ply: 7, move: "5-1" }),
    command("moves", { ply: "one", move: "5-1" }),
    command("moves", { ply: 1 }),
    ["POST", "/games/$game/moves", '{"ply": 1.0, "move": "51"}'],
    ["GET", "/games/noSuchGame12"],
    ["GET", "/games/$game/record?utc_offset=2000"],
    ["GET", "/games/$game/record?utc_offset=east"],
  ],

  "setups that are refused": [
    create({ clock: { seconds: 0 } }),
    create({ opponent: "computer", level: 11 }),
    create({ names: ["a".repeat(41)] }),
    create({ names: ["a", "b", "c"] }),
    create({ position: "nonsense" }),
    create({ rules: "chess" }),
    create({ bot: "Robbie" }),
    create({ position: "x".repeat(20_000) }),
  ],

  "take-backs, names and the opponent": [
    create(classic),
    command("takeback"),
    ["PATCH", "/games/$game", { opponent: "computer", level: 4 }],
    command("draw"),
    ["PATCH", "/games/$game", { opponent: "local" }],
    ...moves(["5", "1"]),
    command("takeback", { ply: 1 }),
    command("takeback", { ply: 2 }),
    ["PATCH", "/games/$game", { opponent: "computer" }],
    ["PUT", "/games/$game/names", { names: [" Ada ", "\u3164"] }],
    command("abort"),
  ],

  "a series and its scores": [
    create(classic),
    ...moves([..."14253"]),
    command("rematch"),
    command("forfeit", { mark: "o" }),
    create({ ...classic, names: ["Ada", "Cleo"], follows: "$game" }),
    command("draw"),
    create({ ...classic, follows: "$game" }),
    ["DELETE", "/games/$game/tally"],
    create({ follows: "noSuchGame12" }),
    ["GET", "/games"],
  ],

  "a clock": [create({ clock: { seconds: 600, increment: 5 } }), ...moves(["5-5", "5-1"]), command("takeback")],

  "the coach": [
    create({ position: onTheBrink }),
    ...moves(["3-9", "9-3"]),
    ...["scene", "hint", "judgement", "review"].flatMap((route): Case[] => [
      ["POST", `/${route}`, { game: "$game", ply: 1 }],
      ["POST", `/${route}`, { game: "$game", ply: 1, voice: { you: "o", x: "Zoë <b>" } }],
      ["POST", `/${route}`, { game: "$game", ply: 9 }],
      ["POST", `/${route}`, { game: "$game", moves: ["5-5"] }],
      ["POST", `/${route}`, { rules: "classic", moves: [..."1524"] }],
      ["POST", `/${route}`, { moves: ["5-5", "1-1"] }],
    ]),
    ["POST", "/computer", { study: { position: onTheBrink }, level: 5 }],
    ["POST", "/computer", { study: { position: onTheBrink }, level: 11 }],
    ["POST", "/computer", { study: { moves: wonByX }, level: 10, time_left: 500 }],
    ["POST", "/review", { moves: wonByX }],
    ["POST", "/hint", { moves: wonByX.slice(0, 20) }],
    ["POST", "/analysis", { rules: "classic", moves: ["1"] }],
    ["POST", "/analysis", { moves: wonByX }],
  ],

  "lessons, puzzles and progress": [
    ["GET", "/lessons"],
    ...["5-5", "5-3", "x"].map((move): Case => ["POST", "/lessons/sending/steps/0", { move }]),
    ["POST", "/lessons/sending/steps/99", { move: "5-5" }],
    ["GET", "/puzzles/cf4031d2"],
    ["GET", "/puzzles/none"],
    ...["2027-01-31", "1969-12-31", "2027-02-30", ""].map((day): Case => ["GET", `/puzzles/daily?day=${day}`]),
    ...["?seed=7", "?seed=4294967295", "?seed=-1", ""].map((query): Case => ["GET", `/puzzles/run${query}`]),
    ["GET", "/puzzles/next?kinds=win,none"],
    ["GET", "/puzzles/next?kinds=draw&theme=finish"],
    ["GET", "/puzzles/next?theme=none"],
    ["POST", "/puzzles/cf4031d2/tries", { moves: [] }],
    ["POST", "/puzzles/cf4031d2/tries", { moves: ["$wrong"] }],
    ["POST", "/me/facts", { facts: [{ kind: "lesson", id: "sending", steps: 2 }] }],
    ["POST", "/me/facts", { facts: [{ kind: "puzzle", id: "cf4031d2", solved: true, at: 1 }] }],
    ["POST", "/me/facts", { facts: journey }],
    ["GET", "/me/progress"],
  ],

  studies: [
    ["POST", "/studies/from-record", '[Study "A"] {Hi [%arrows 1-1>5-5]} 5-5! 5-1 (5-9 {Or}) *'],
    ["POST", "/studies/from-record", "5-5 5-1 (1-1)"],
    ["POST", "/studies/to-record", { name: "A", chapters: [{ name: "", notes: { comment: "}" }, moves: [] }] }],
    ["POST", "/studies/to-record", { name: "A", chapters: [{ name: "", moves: [{ ply: 2, move: "5-5" }] }] }],
  ],

  paste: [
    ["POST", "/paste", `[X "Zoë"]\n\n${wonByX.join(" ")}`],
    ["POST", "/paste?rules=classic", "1 5 9"],
    ["POST", "/paste", "5-5 1-1"],
    ["POST", "/paste?partial=true", "5-5 1-1 *\n5-5 (5-3) *\n/game/abc"],
    ["POST", "/paste?from=morse", "5-5"],
    ["POST", "/paste", "5".repeat(2 ** 20 + 1)],
  ],
};
