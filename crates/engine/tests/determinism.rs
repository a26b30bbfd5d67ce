//! The engine plays alike on every device. These tests pin what it does, and `scripts/check-wasm`
//! holds WebAssembly to the same numbers. A new network or search changes them.

mod positions;

use fastrand::Rng;
use ninefold_engine::{Engine, Level, Limits};
use ninefold_rules::{Move, Position, Rules};
use positions::{ULTIMATE, game};

/// A polynomial hash of the moves' text, since `std`'s hashes differ between targets.
fn fingerprint(moves: impl Iterator<Item = Move>) -> u32 {
    let text: String = moves.map(|mv| mv.to_string()).collect();
    text.bytes().fold(0, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

fn seeded_game(rules: Rules, level: u8, seed: u64) -> Vec<(Position, Move)> {
    let (mut engine, mut rng) = (Engine::new(1), Rng::with_seed(seed));
    let level = Level::new(level).unwrap();
    game(rules, |at| engine.choose(at, level, rng.u64(..), &|| false))
}

#[test]
fn levels_1_to_9_play_the_pinned_ultimate_games() {
    let fingerprints = ULTIMATE.map(|rules| {
        let games = (1..=9).map(|level| seeded_game(rules, level, level.into()));
        fingerprint(games.flatten().map(|(_, mv)| mv))
    });

    assert_eq!(fingerprints, [4178678033, 3280555770, 3645177016]);
}

#[test]
fn every_level_plays_the_pinned_classic_game() {
    let games = (1..=10).map(|level| seeded_game(Rules::Classic, level, level.into()));

    assert_eq!(fingerprint(games.flatten().map(|(_, mv)| mv)), 1950416741);
}

#[test]
fn a_search_visits_the_pinned_nodes_and_finds_the_pinned_lines() {
    let limits = Limits { depth: 14, lines: 3, ..Limits::default() };
    let results = ULTIMATE.map(|rules| {
        let (position, _) = seeded_game(rules, 4, 1)[20];
        let report = Engine::new(1).search(&position, limits, &|| false, |_| ());
        (report.nodes, fingerprint(report.lines.into_iter().flat_map(|line| line.moves)))
    });

    assert_eq!(results, [(22874, 3121215216), (13337, 1754669635), (60278, 720747624)]);
}

#[test]
fn the_solver_visits_the_pinned_nodes() {
    let counts = ULTIMATE.map(|rules| {
        let game = seeded_game(rules, 7, 2);
        let (position, _) = game[game.len() - 17];

        // The solver reports its count only every 256 nodes.
        let mut nodes = 0;
        Engine::new(1).solve(&position, &|| false, |count| nodes = count).unwrap();
        nodes
    });

    assert_eq!(counts, [1024, 103936, 121344]);
}
