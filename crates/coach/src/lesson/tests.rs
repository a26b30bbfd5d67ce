use std::collections::HashSet;

use ninefold_engine::{Engine, Limits, Score};
use ninefold_rules::{Cell, CellSet, Mark, Outcome, Position, Rules};

use super::{Claim, Goal, Lesson, Step};
use crate::{explain::phrases, facts, forced_win::wins_within};

fn steps() -> impl Iterator<Item = &'static Step> {
    Lesson::all().flat_map(|lesson| lesson.steps)
}

fn step(lesson: &str, index: usize) -> &'static Step {
    &Lesson::all().find(|candidate| candidate.id == lesson).unwrap().steps[index]
}

/// The positions after the right tries of a step, and those after the wrong ones.
fn tries(step: &Step) -> [Vec<Position>; 2] {
    let position = step.position();
    [true, false].map(|right| {
        let moves = position.legal_moves().filter(|&mv| step.answer(mv).right == right);
        moves.map(|mv| position.play_unchecked(mv)).collect()
    })
}

#[test]
fn every_step_can_be_solved_and_every_wrong_try_has_its_own_answer() {
    assert!(Lesson::all().map(|lesson| lesson.id).collect::<HashSet<_>>().len() >= 10);
    for step in steps() {
        let position = step.position();
        assert!(step.answer(step.solution()).right, "{}", step.text);

        let wrong =
            position.legal_moves().map(|mv| step.answer(mv)).filter(|verdict| !verdict.right);
        let texts: Vec<_> = wrong.map(|verdict| verdict.explanation.text).collect();
        assert!(!texts.is_empty(), "{}", step.text);
        assert_eq!(texts.iter().collect::<HashSet<_>>().len(), texts.len());
    }
}

#[test]
fn the_moves_that_set_up_a_step_are_legal() {
    for step in steps() {
        let setup = step.setup();
        let played = setup.moves.iter().try_fold(setup.start, |position, &mv| position.play(mv));
        assert_eq!(played, Ok(step.position()), "{}", step.text);
    }
}

#[test]
fn every_claim_holds_and_every_board_that_is_named_has_one() {
    for step in steps() {
        let position = step.position();
        let mut accounted = step.boards() | position.forced().into_iter().collect();
        for &claim in step.claims {
            let (holds, board) = match claim {
                Claim::Won(mark, board) => (position.won(mark).contains(board), board),
                Claim::CanTake(mark, board) => (facts::threatens(&position, mark, board), board),
                Claim::Needs(mark, board) => {
                    (facts::winning_boards(&position, mark).contains(board), board)
                }
                Claim::Useless(mark, board) => {
                    (!facts::useful_boards(&position, mark).contains(board), board)
                }
            };
            assert!(holds, "{claim:?}: {}", step.text);
            accounted |= board.into();
        }

        for board in !accounted {
            assert!(
                !(step.text.to_owned() + step.takeaway).contains(&phrases::board(board)),
                "{}",
                step.text
            );
        }
    }
}

/// The names that a text gives to boards and cells, such as "top left".
fn places_named_in(text: &str) -> Vec<String> {
    let directions = ["top", "bottom", "left", "right", "middle", "centre"];
    let mut places = Vec::new();
    let mut name = Vec::new();

    for word in text.to_lowercase().split(|symbol: char| !symbol.is_alphabetic()) {
        if directions.contains(&word) {
            name.push(word.to_owned());
            continue;
        }
        if matches!(word, "board" | "cell") && !name.is_empty() {
            places.push(name.join(" "));
        }
        name.clear();
    }
    places
}

#[test]
fn texts_and_answers_call_the_nine_places_by_nine_names() {
    let mut named = HashSet::new();
    for step in steps() {
        named.extend(places_named_in(step.text));
        for mv in step.position().legal_moves() {
            named.extend(places_named_in(&step.answer(mv).explanation.text));
        }
    }

    assert_eq!(named, HashSet::from(Cell::ALL.map(|place| phrases::place(place).to_owned())));
}

#[test]
fn the_engine_agrees_with_each_verdict_on_winning_and_losing() {
    let mut engine = Engine::new(1);
    for step in steps() {
        let (Goal::Win(moves) | Goal::Hold(moves)) = step.goal else { continue };
        let position = step.position();
        let limits = Limits { nodes: 50_000, lines: 81, ..Limits::default() };

        for line in engine.search(&position, limits, &|| false, |_| ()).lines {
            let expected = match step.goal {
                Goal::Win(_) => line.score >= Score::WinIn(moves as u8),
                _ => line.score > Score::LossIn(moves as u8),
            };
            assert_eq!(step.answer(line.moves[0]).right, expected, "{line:?}: {}", step.text);
        }
    }
}

fn can_take(position: &Position) -> bool {
    position.legal_moves().any(|mv| facts::takes_or_wins(position, mv))
}

/// The position after a step's first right move.
fn solved(lesson: &str, index: usize) -> Position {
    let [right, _] = tries(step(lesson, index));
    right[0]
}

#[test]
fn the_texts_count_the_wrong_moves_correctly() {
    for (lesson, index, wrong) in
        [("safe-moves", 0, 3), ("safe-moves", 1, 3), ("defence", 1, 3), ("classic-draw", 0, 7)]
    {
        assert_eq!(tries(step(lesson, index)).map(|moves| moves.len()), [1, wrong], "{lesson}");
    }
}

#[test]
fn what_the_basics_say_of_other_moves_is_true() {
    let is_sent_to_an_empty_board =
        |position: Position| position.forced().is_some() && position.legal_moves().len() == 9;
    assert!(is_sent_to_an_empty_board(solved("safe-moves", 1)));
    assert!(is_sent_to_an_empty_board(solved("free-moves", 1)));

    let [_, wrong] = tries(step("safe-moves", 1));
    assert!(wrong.iter().all(can_take));

    let [_, wrong] = tries(step("defence", 2));
    let takes_and_loses =
        |after: &Position| after.owner(Cell::Top) == Some(Outcome::X) && wins_within(after, 1);
    assert!(wrong.iter().any(takes_and_loses));
}

#[test]
fn what_the_tactics_say_of_other_moves_is_true() {
    let useful = facts::useful_boards(&step("useless-boards", 0).position(), Mark::X);
    assert!(!useful.contains(Cell::Right));
    assert!(facts::has_no_safe_move(&step("useless-boards", 1).position()));

    for index in 0..2 {
        assert!(can_take(&solved("sacrifice", index)));

        let after = solved("double-threat", index);
        let is_threatened = |&board: &Cell| facts::threatens(&after, Mark::X, board);
        assert_eq!(facts::winning_boards(&after, Mark::X).filter(is_threatened).count(), 2);
    }

    let trapped = solved("no-safe-move", 0);
    assert!(trapped.legal_moves().all(|reply| can_take(&trapped.play_unchecked(reply))));
    assert_eq!(solved("no-safe-move", 2).legal_moves().len(), 5);
}

#[test]
fn what_the_classic_lessons_say_of_other_moves_is_true() {
    use Cell::*;

    for index in 0..2 {
        let [right, _] = tries(step("classic-fork", index));
        assert!(right.iter().all(|after| facts::winning_boards(after, Mark::X).len() == 2));
    }

    let cells_of_o = |index| {
        let [right, _] = tries(step("classic-draw", index));
        right.iter().flat_map(|after| after.won(Mark::O)).collect::<CellSet>()
    };
    assert_eq!(cells_of_o(0), Centre.into());
    assert_eq!(cells_of_o(1), CellSet::from_iter([Top, Left, Centre, Right, Bottom]));
    assert_eq!(cells_of_o(2), CellSet::from_iter([TopLeft, TopRight, BottomLeft, BottomRight]));

    let empty = Position::new(Rules::Classic, Mark::X);
    assert_eq!(Engine::new(1).solve(&empty, &|| false, |_| ()).unwrap().outcome, Outcome::Draw);
}
