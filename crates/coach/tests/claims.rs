//! Whatever the coach says is true of the board.

mod audit;

use std::collections::BTreeSet;

use fastrand::Rng;
use ninefold_coach::{Lesson, Merit, Reason, Variation, mistake, praise, remedy};
use ninefold_engine::Score;
use ninefold_rules::{Mark, Move, Position, Rules};
use strum::VariantArray;

fn wins(position: &Position, mv: Move) -> bool {
    position.play_unchecked(mv).outcome() == Some(position.turn().into())
}

/// Up to so many moves, which often take a board. Like the engine, it never overlooks a win.
fn playout(rng: &mut Rng, mut position: Position, length: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    while moves.len() < length && position.outcome().is_none() {
        let mover = position.turn();
        let takes = |&mv: &Move| position.play_unchecked(mv).won(mover) != position.won(mover);

        let win = position.legal_moves().find(|&mv| wins(&position, mv));
        let take = position.legal_moves().find(takes).filter(|_| rng.bool());
        let mv = win.or(take).or_else(|| rng.choice(position.legal_moves())).unwrap();

        position.advance(mv);
        moves.push(mv);
    }
    moves
}

/// One that ends in a win or a loss counts as proved.
fn random_variation(rng: &mut Rng, position: &Position) -> Variation {
    let mv = rng.choice(position.legal_moves()).unwrap();
    let moves = [vec![mv], playout(rng, position.play_unchecked(mv), 7)].concat();

    let end = moves.iter().fold(*position, |position, &mv| position.play_unchecked(mv));
    let length = moves.len().div_ceil(2) as u8;
    let score = match end.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == position.turn() => Score::WinIn(length),
        Some(_) => Score::LossIn(length),
        None => Score::Estimate(0),
    };
    Variation { value: score.into(), moves }
}

/// No engine calls a winning move worse than another, or one that ends the game no better.
fn could_be_worse(position: &Position, played: Move, best: Move) -> bool {
    let best_ends_it = position.play_unchecked(best).outcome().is_some() && !wins(position, best);
    played != best && !wins(position, played) && !best_ends_it
}

#[test]
fn whatever_the_lines_every_claim_is_true_of_them() {
    let mut rng = Rng::with_seed(1);
    let (mut reasons, mut merits) = (BTreeSet::new(), BTreeSet::new());

    for rules in Rules::ALL.repeat(150) {
        let mut position = Position::new(rules, rng.choice(Mark::ALL).unwrap());

        for mv in playout(&mut rng, position, 81) {
            let [played, best] = [(); 2].map(|()| random_variation(&mut rng, &position));

            let praise = praise(&position, &best);
            assert!(audit::holds(&praise), "{position} {praise:?}");
            merits.extend(praise.merit());

            if could_be_worse(&position, played.moves[0], best.moves[0]) {
                let mistake = mistake(&position, &played, &best);
                assert!(audit::holds(&mistake), "{position} {mistake:?}");
                reasons.extend(mistake.reason());

                let remedy = remedy(&position, &played, &best);
                assert!(audit::holds(&remedy), "{position} {remedy:?}");
            }
            position.advance(mv);
        }
    }

    assert_eq!(Vec::from_iter(reasons), Reason::VARIANTS);
    assert_eq!(Vec::from_iter(merits), Merit::VARIANTS);
}

#[test]
fn the_answer_to_every_wrong_try_in_a_lesson_is_true() {
    for step in Lesson::all().flat_map(|lesson| lesson.steps) {
        let verdicts = step.position().legal_moves().map(|mv| step.answer(mv)).collect::<Vec<_>>();

        for verdict in verdicts.iter().filter(|verdict| !verdict.right) {
            assert!(audit::holds(&verdict.explanation), "{:?}", verdict.explanation);
        }
    }
}

#[test]
fn a_claim_about_another_board_does_not_pass() {
    let step = &Lesson::all().find(|lesson| lesson.id == "safe-moves").unwrap().steps[0];
    let mut explanation = step.answer("6-1".parse().unwrap()).explanation;
    assert_eq!(explanation.reason(), Some(Reason::GaveBoard));

    explanation.board = Some(ninefold_rules::Cell::Centre);
    assert!(!audit::holds(&explanation));
}
