//! How long pairing takes as a tournament grows: `cargo bench -p ninefold-tournament`.

#[allow(dead_code)]
#[path = "../tests/tournament/evening.rs"]
mod evening;

use std::time::{Duration, Instant};

use evening::Evening;
use ninefold_tournament::Format;

const ROUNDS: u32 = 9;

/// The slowest of all pairings, each of the whole field.
fn slowest(format: Format, players: usize, rounds: u32) -> Duration {
    let mut evening = Evening::started(format, players, 1);
    let mut slowest = Duration::ZERO;

    for _ in 0..rounds {
        let began = Instant::now();
        let (games, _) = evening.next();
        slowest = slowest.max(began.elapsed());

        assert_eq!(games.len(), players / 2);
        games.iter().for_each(|game| evening.finish_by_lot(game));
    }
    slowest
}

fn main() {
    for players in [100, 200, 300, 499, 500] {
        let time = slowest(Format::Swiss { rounds: ROUNDS, pause: 0 }, players, ROUNDS);
        println!("Swiss of {players}, the slowest of {ROUNDS} rounds: {time:.1?}");
    }

    let time = slowest(Format::Swiss { rounds: 19, pause: 0 }, 20, 19);
    println!("Round robin of 20, the slowest of 19 rounds: {time:.1?}");

    for players in [100, 250, 500, 1_000, 2_000] {
        let time = slowest(Format::Arena { minutes: 60 }, players, ROUNDS);
        println!("Arena of {players}, all free at once, the slowest of {ROUNDS} waves: {time:.1?}");
    }
}
