//! Level 10 against an independent minimax, on every position that `classic` can reach.

use std::collections::{HashMap, HashSet};

use ninefold_engine::{Engine, Level};
use ninefold_rules::{Mark, Position, Rules};

/// Positive if the side to move wins, and further from zero the sooner the game ends.
fn value(position: Position, known: &mut HashMap<Position, i32>) -> i32 {
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let value = match position.outcome() {
        Some(outcome) => outcome.winner().map_or(0, |_| -10),
        None => {
            let replies = position.legal_moves().map(|mv| value(position.play(mv).unwrap(), known));
            replies.map(|reply| reply.signum() - reply).max().unwrap()
        }
    };
    known.insert(position, value);
    value
}

fn choices(position: &str, level: u8) -> HashSet<String> {
    let position = Position::parse(Rules::Classic, position).unwrap();
    let choose =
        |seed| Engine::new(1).choose(&position, Level::new(level).unwrap(), seed, &|| false);
    (0..40).map(|seed| choose(seed).unwrap().to_string()).collect()
}

#[test]
fn every_reachable_position_is_played_perfectly() {
    let mut known = HashMap::new();
    for first in Mark::ALL {
        assert_eq!(value(Position::new(Rules::Classic, first), &mut known), 0);
    }
    assert_eq!(known.len(), 2 * 5478);
    let mut engine = Engine::new(1);
    for (position, &value) in &known {
        for seed in 0..3 {
            let choice = engine.choose(position, Level::MAX, seed, &|| true);
            assert_eq!(choice.is_none(), position.outcome().is_some());
            if let Some(choice) = choice {
                let reply = known[&position.play(choice).unwrap()];
                assert_eq!(reply.signum() - reply, value, "{choice} in {position}");
            }
        }
    }
}

#[test]
fn it_varies_among_equal_moves() {
    assert_eq!(choices("....x.... o", 10), ["1", "3", "7", "9"].map(String::from).into());
}

#[test]
fn from_level_3_it_wins_rather_than_blocks() {
    for level in 3..=10 {
        assert_eq!(choices("xox.o.x.. o", level), ["8".into()].into());
    }
}

#[test]
fn from_level_5_it_blocks() {
    for level in 5..=10 {
        assert_eq!(choices("xx..o.... o", level), ["3".into()].into());
    }
}
