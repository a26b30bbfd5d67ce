mod audit;

use std::collections::HashSet;

use fastrand::Rng;
use ninefold_engine::{Engine, Level, Score};
use ninefold_rules::{Mark, Move, Position, Rules};

use super::{correction, praise};
use crate::{
    facts::{self, Deed},
    review,
    thought::Thought,
};
use audit::{CLAUSES, audit};

/// Up to so many moves, half the sharpest and half random. Like the engine, it never overlooks a win.
fn wander(rng: &mut Rng, mut at: Position, length: usize) -> Vec<Move> {
    let step = || {
        let sharpest = facts::sharpest(&at)
            .filter(|&(_, deed)| deed == Deed::Win || rng.bool())
            .map(|(play, _)| play);
        sharpest.or_else(|| rng.choice(at.legal_moves())).inspect(|&play| at.advance(play))
    };
    std::iter::from_fn(step).take(length).collect()
}

#[test]
fn whatever_the_lines_every_clause_is_true_of_them() {
    let (mut rng, mut seen) = (Rng::with_seed(1), HashSet::new());
    for rules in Rules::ALL.repeat(250) {
        let start = Position::new(rules, rng.choice(Mark::ALL).unwrap());
        for (at, _) in facts::steps(&start, &wander(&mut rng, start, 81)) {
            let mut think = || {
                let play = rng.choice(at.legal_moves()).unwrap();
                let line = [vec![play], wander(&mut rng, at.play_unchecked(play), 5)].concat();
                Thought { value: Score::Estimate(0).into(), line }
            };
            let (played, best) = (think(), think());
            let loses = |thought: &Thought| {
                at.play_unchecked(thought.line[0]).outcome() == Some((!at.turn()).into())
            };
            if played.line[0] != best.line[0]
                && !facts::forces_win(&at, played.line[0], 1)
                && !loses(&best)
            {
                let (why, what) = (correction(&at, &played, &best), praise(&at, &best));
                seen.extend(audit(&at, &why.line, &why.text));
                seen.extend(audit(&at, &what.line, &what.text));
            }
        }
    }
    let unseen: Vec<_> =
        CLAUSES.iter().map(|(clause, _)| clause).filter(|&clause| !seen.contains(clause)).collect();
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn every_sentence_of_a_review_is_true() {
    let (mut rng, mut engine, mut audited) = (Rng::with_seed(2), Engine::new(4), 0);
    for rules in Rules::ALL {
        let start = Position::new(rules, Mark::X);
        let (mut at, level) = (start, Level::new(1).unwrap());
        let play =
            || engine.choose(&at, level, rng.u64(..), &|| false).inspect(|&play| at.advance(play));
        let moves: Vec<Move> = std::iter::from_fn(play).collect();
        for reviewed in review(&mut engine, &start, &moves, &|| false, |_| ()).unwrap().moves {
            if let Some((_, explanation)) = reviewed.fault {
                assert!(
                    explanation.text.contains(&format!("Better was {}", reviewed.best_line[0]))
                );
                audit(&reviewed.position, &explanation.line, &explanation.text);
                audited += 1;
            }
        }
    }
    assert!(audited >= 10);
}
