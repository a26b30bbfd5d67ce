//! How soon the search finds the right move in solved cases, and how long the solver takes beside it.

#[path = "../tests/positions/mod.rs"]
mod positions;

use std::time::{Duration, Instant};

use ninefold_engine::{Engine, Level, Limits};
use ninefold_rules::Position;
use positions::{ULTIMATE, game, solved};

const OPEN_CELLS: usize = 35;
const POSITIONS: usize = 101;
const PATIENCE: Duration = Duration::from_secs(3);

fn main() {
    let mut engine = Engine::new(32);
    engine.prepare(ULTIMATE[0]);
    let right = solved().filter(|(position, _, moves)| {
        engine.clear();
        let start = Instant::now();
        let report = engine.search(
            position,
            Limits::default(),
            &|| start.elapsed().as_millis() >= 100,
            |_| (),
        );
        moves.contains(&report.lines[0].moves[0])
    });
    println!("right in 100 ms: {} of {}", right.count(), solved().count());

    let (level, mut rng) = (Level::new(7).unwrap(), fastrand::Rng::with_seed(1));
    for rules in ULTIMATE {
        // What a timed search left in the table would change the games from run to run.
        engine.clear();
        let games = std::iter::repeat_with(|| {
            game(rules, |at| engine.choose(at, level, rng.u64(..), &|| false))
        });
        let positions =
            games.flatten().map(|(at, _)| at).filter(|at| at.open_cells() == OPEN_CELLS);
        let positions: Vec<_> = positions.take(POSITIONS).collect();

        let solver = time_each(&mut engine, &positions, |engine, position, stop| {
            engine.solve(position, stop, |_| ());
        });
        let search = time_each(&mut engine, &positions, |engine, position, stop| {
            engine.search(position, Limits::default(), stop, |_| ());
        });
        println!(
            "{rules}, {OPEN_CELLS} open cells\n  the solver: {solver}\n  the search: {search}"
        );
    }
}

/// How long it takes to reach the exact result of each position, from an empty table.
fn time_each(
    engine: &mut Engine,
    positions: &[Position],
    settle: impl Fn(&mut Engine, &Position, &(dyn Fn() -> bool + Sync)),
) -> String {
    let time = |position| {
        engine.clear();
        let start = Instant::now();
        settle(engine, position, &|| start.elapsed() >= PATIENCE);
        start.elapsed()
    };
    let mut times: Vec<_> = positions.iter().map(time).collect();
    times.sort();

    let unsolved = times.iter().filter(|&&time| time >= PATIENCE).count();
    format!("median {:.1?}; {unsolved} of {POSITIONS} over {PATIENCE:?}", times[POSITIONS / 2])
}
