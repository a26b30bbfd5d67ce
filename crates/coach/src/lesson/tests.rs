use std::collections::HashSet;

use ninefold_engine::{Engine, Limits, Score};
use ninefold_rules::{Cell, Mark, Outcome, Position, Rules};

use super::{Claim, Goal, Lesson, Step};
use crate::{explain::phrases, facts};

fn steps() -> impl Iterator<Item = &'static Step> {
    Lesson::all().flat_map(|lesson| lesson.steps)
}

fn step(lesson: &str, index: usize) -> &'static Step {
    &Lesson::all().find(|candidate| candidate.id == lesson).unwrap().steps[index]
}

/// The moves after which a step says "right", and those after which it does not.
fn tries(step: &Step) -> [Vec<Position>; 2] {
    let at = step.position();
    [true, false].map(|right| {
        let moves = at.legal_moves().filter(|&play| step.answer(play).right == right);
        moves.map(|play| at.play_unchecked(play)).collect()
    })
}

#[test]
fn every_step_can_be_solved_and_every_wrong_try_has_its_own_answer() {
    assert!(Lesson::all().map(|lesson| lesson.id).collect::<HashSet<_>>().len() >= 10);
    for step in steps() {
        let at = step.position();
        assert!(step.answer(step.solution()).right, "{}", step.text);
        let wrong = at.legal_moves().map(|play| step.answer(play)).filter(|verdict| !verdict.right);
        let texts: Vec<_> = wrong.map(|verdict| verdict.explanation.text).collect();
        assert!(!texts.is_empty(), "{}", step.text);
        assert_eq!(texts.iter().collect::<HashSet<_>>().len(), texts.len());
    }
}

#[test]
fn every_claim_holds_and_every_board_that_is_named_has_one() {
    for step in steps() {
        let at = step.position();
        let mut accounted = step.boards() | at.forced().into_iter().collect();
        for &claim in step.claims {
            let (holds, board) = match claim {
                Claim::Won(mark, board) => (at.won(mark).contains(board), board),
                Claim::CanTake(mark, board) => {
                    (!facts::threats(&at, mark, board).is_empty(), board)
                }
                Claim::Needs(mark, board) => (facts::needs(&at, mark).contains(board), board),
                Claim::Useless(mark, board) => (!facts::useful(&at, mark).contains(board), board),
            };
            assert!(holds, "{claim:?}: {}", step.text);
            accounted |= board.into();
        }
        for board in !accounted {
            assert!(
                !(step.text.to_owned() + step.moral).contains(&phrases::board(board)),
                "{}",
                step.text
            );
        }
    }
}

#[test]
fn the_engine_agrees_with_each_verdict_on_winning_and_losing() {
    let mut engine = Engine::new(1);
    for step in steps() {
        let (Goal::Win(moves) | Goal::Hold(moves)) = step.goal else { continue };
        let at = step.position();
        let limits = Limits { nodes: 50_000, lines: 81, ..Limits::default() };
        for line in engine.search(&at, limits, &|| false, |_| ()).lines {
            let expected = match step.goal {
                Goal::Win(_) => line.score >= Score::WinIn(moves as u8),
                _ => line.score > Score::LossIn(moves as u8),
            };
            assert_eq!(step.answer(line.moves[0]).right, expected, "{line:?}: {}", step.text);
        }
    }
}

#[test]
fn what_the_texts_say_of_other_moves_is_true() {
    let takes =
        |at: &Position| facts::sharpest(at).is_some_and(|(_, deed)| deed >= facts::Deed::Take);
    let is_sent_to_an_empty_board =
        |at: &Position| at.forced().is_some() && at.legal_moves().len() == 9;
    for (lesson, index, wrong) in
        [("safe-moves", 0, 3), ("safe-moves", 1, 3), ("defence", 1, 3), ("classic-draw", 0, 7)]
    {
        assert_eq!(tries(step(lesson, index)).map(|moves| moves.len()), [1, wrong], "{lesson}");
    }
    let [right, wrong] = tries(step("safe-moves", 1));
    assert!(is_sent_to_an_empty_board(&right[0]) && wrong.iter().all(takes));
    assert!(is_sent_to_an_empty_board(&tries(step("free-moves", 1))[0][0]));
    let [_, wrong] = tries(step("defence", 2));
    assert!(
        wrong.iter().any(|at| at.owner(Cell::Top) == Some(Outcome::X) && facts::wins_within(at, 1))
    );
    assert!(!facts::useful(&step("useless-boards", 0).position(), Mark::X).contains(Cell::Right));
    assert!(facts::is_cornered(&step("useless-boards", 1).position()));
    for index in 0..2 {
        assert!(takes(&tries(step("sacrifice", index))[0][0]));
        let after = tries(step("double-threat", index))[0][0];
        let ready = |&board: &Cell| !facts::threats(&after, Mark::X, board).is_empty();
        assert_eq!(facts::needs(&after, Mark::X).filter(ready).count(), 2);
        assert!(
            tries(step("classic-fork", index))[0]
                .iter()
                .all(|at| facts::needs(at, Mark::X).len() == 2)
        );
    }
    let trapped = tries(step("no-safe-move", 0))[0][0];
    assert!(trapped.legal_moves().all(|reply| takes(&trapped.play_unchecked(reply))));
    assert_eq!(tries(step("no-safe-move", 2))[0][0].legal_moves().len(), 5);
    let holding = |index| {
        tries(step("classic-draw", index))[0]
            .iter()
            .fold(0, |cells, at| cells | at.won(Mark::O).bits())
    };
    assert_eq!([0, 1, 2].map(holding), [0o020, 0o272, 0o505]);
    let empty = Position::new(Rules::Classic, Mark::X);
    assert_eq!(Engine::new(1).solve(&empty, &|| false, |_| ()).unwrap().outcome, Outcome::Draw);
}
