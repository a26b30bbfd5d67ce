//! A fixed search, to measure speed and to tell whether a change altered what the engine does.

use std::time::{Duration, Instant};

use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Mark, Position, Rules};

/// The depth whose node count is the engine's signature.
pub const DEPTH: u8 = 26;

/// One game under each Ultimate rule set. Every eighth position is searched.
const GAMES: [(Rules, &str); 3] = [
    (
        Rules::Standard,
        "77 75 56 62 22 24 47 76 66 63 35 59 94 43 38 82 29 91 14 48 89 97 71 15 58 81 19 99 96 61 13 31 12",
    ),
    (
        Rules::MostBoards,
        "54 44 42 28 86 69 93 39 98 83 37 72 29 95 56 62 22 26 61 11 13 31 12 21 16 68 85 55 59 92 27 77 74",
    ),
    (
        Rules::OpenBoards,
        "62 26 65 56 67 74 49 92 28 88 86 66 61 17 73 32 22 23 37 76 68 81 16 64 45 55 52 27 72 21 18 84 42",
    ),
];

/// The nodes searched, which are the same on every machine, and the time that they took.
pub fn run(depth: u8) -> (u64, Duration) {
    let mut engine = Engine::new(crate::HASH_MEGABYTES);
    engine.prepare(Rules::Standard);
    let limits = Limits { depth, ..Limits::default() };

    let start = Instant::now();
    let mut nodes = 0;
    for (rules, moves) in GAMES {
        let mut position = Position::new(rules, Mark::X);
        for (ply, text) in moves.split(' ').enumerate() {
            position = text.parse().and_then(|mv| position.play(mv)).expect("the games are legal");
            if ply % 8 == 0 {
                nodes += engine.search(&position, limits, &|| false, |_| ()).nodes;
            }
        }
    }

    (nodes, start.elapsed())
}
