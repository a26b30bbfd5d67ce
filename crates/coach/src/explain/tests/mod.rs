mod audit;
mod clauses;

use std::collections::HashSet;

use fastrand::Rng;
use ninefold_engine::{Engine, Level, Score};
use ninefold_rules::{Mark, Move, Position, Rules};

use super::{correction, praise};
use crate::{
    Variation,
    facts::{self, Tactic},
    forced_win::wins_at_once,
    review,
    variation::replay,
};
use audit::audit;
use clauses::CLAUSES;

/// Up to so many moves, half tactical and half random. Like the engine, it never overlooks a win.
fn playout(rng: &mut Rng, mut position: Position, length: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    while moves.len() < length && position.outcome().is_none() {
        let mv = match facts::strongest_tactic(&position) {
            Some((mv, tactic)) if tactic == Tactic::Win || rng.bool() => mv,
            _ => rng.choice(position.legal_moves()).unwrap(),
        };
        position.advance(mv);
        moves.push(mv);
    }
    moves
}

fn random_variation(rng: &mut Rng, position: &Position) -> Variation {
    let mv = rng.choice(position.legal_moves()).unwrap();
    let continuation = playout(rng, position.play_unchecked(mv), 5);

    Variation { value: Score::Estimate(0).into(), moves: [vec![mv], continuation].concat() }
}

/// No engine calls a winning move worse than another, or a losing move better.
fn could_be_worse(position: &Position, played: Move, best: Move) -> bool {
    let best_loses = position.play_unchecked(best).outcome() == Some((!position.turn()).into());
    played != best && !wins_at_once(position, played) && !best_loses
}

#[test]
fn whatever_the_lines_every_clause_is_true_of_them() {
    let mut rng = Rng::with_seed(1);
    let mut seen = HashSet::new();

    for rules in Rules::ALL.repeat(250) {
        let start = Position::new(rules, rng.choice(Mark::ALL).unwrap());
        for (position, _) in replay(&start, &playout(&mut rng, start, 81)) {
            let played = random_variation(&mut rng, &position);
            let best = random_variation(&mut rng, &position);
            if !could_be_worse(&position, played.moves[0], best.moves[0]) {
                continue;
            }

            for explanation in [correction(&position, &played, &best), praise(&position, &best)] {
                seen.extend(audit(&position, &explanation.line, &explanation.text));
            }
        }
    }

    let unseen: Vec<_> =
        CLAUSES.iter().map(|(clause, _)| clause).filter(|&clause| !seen.contains(clause)).collect();
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn every_sentence_of_a_review_is_true() {
    let mut rng = Rng::with_seed(2);
    let mut engine = Engine::new(4);
    let weakest = Level::new(1).unwrap();
    let mut audited = 0;

    for rules in Rules::ALL {
        let start = Position::new(rules, Mark::X);
        let mut position = start;
        let mut moves = Vec::new();
        while let Some(mv) = engine.choose(&position, weakest, rng.u64(..), &|| false) {
            position.advance(mv);
            moves.push(mv);
        }

        for reviewed in review(&mut engine, &start, &moves, &|| false, |_| ()).unwrap().moves {
            let Some((_, explanation)) = reviewed.fault else { continue };

            assert!(explanation.text.contains(&format!("Better was {}", reviewed.best_line[0])));
            audit(&reviewed.position, &explanation.line, &explanation.text);
            audited += 1;
        }
    }
    assert!(audited >= 10);
}
