//! The solver and the search against answers that owe them nothing.

mod positions;

use std::{
    collections::HashMap,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use ninefold_engine::{Engine, Limits, Score, Solver};
use ninefold_rules::{Mark, Outcome, Position, Rules};
use positions::{random_games, solved};

/// Plain minimax: 100 less the plies to the end for a win, the opposite for a loss, 0 for a draw.
fn minimax(position: Position, known: &mut HashMap<Position, i32>) -> i32 {
    if let Some(outcome) = position.outcome() {
        return outcome
            .winner()
            .map_or(0, |winner| if winner == position.turn() { 100 } else { -100 });
    }
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let replies = position.legal_moves().map(|mv| minimax(position.play(mv).unwrap(), known));
    let value = replies.map(|reply| reply.signum() - reply).max().unwrap();
    known.insert(position, value);
    value
}

fn small_endgames() -> impl Iterator<Item = Position> {
    random_games(100).flatten().map(|(position, _)| position).filter(|at| at.open_cells() <= 11)
}

#[test]
fn the_solved_cases() {
    let mut engine = Engine::new(16);
    for (position, outcome, moves) in solved() {
        let solution = engine.solve(&position, &|| false, |_| ()).unwrap();
        assert_eq!(solution.outcome, outcome, "{position:?}");
        assert!(moves.contains(&solution.best), "{} in {position:?}", solution.best);
    }
}

#[test]
fn the_solver_agrees_with_minimax() {
    let (mut engine, mut known) = (Engine::new(1), HashMap::new());
    for position in small_endgames() {
        let value = minimax(position, &mut known).signum();
        let solution = engine.solve(&position, &|| false, |_| ()).unwrap();
        let outcomes = [(!position.turn()).into(), Outcome::Draw, position.turn().into()];
        assert_eq!(solution.outcome, outcomes[(value + 1) as usize], "{position:?}");
        let kept = -minimax(position.play(solution.best).unwrap(), &mut known).signum();
        assert_eq!(kept, value, "{position:?}");
    }
}

#[test]
fn the_search_counts_the_moves_to_a_win_exactly() {
    let (mut engine, mut known) = (Engine::new(1), HashMap::new());
    for position in small_endgames() {
        let value = minimax(position, &mut known);
        let moves = ((101 - value.abs()) / 2) as u8;
        let score = engine.search(&position, Limits::default(), &|| false, |_| ()).lines[0].score;
        match value.signum() {
            1 => assert_eq!(score, Score::WinIn(moves), "{position:?}"),
            -1 => assert_eq!(score, Score::LossIn(moves), "{position:?}"),
            _ => assert!(matches!(score, Score::Estimate(_)), "{score:?} in {position:?}"),
        }
    }
}

#[test]
fn a_search_that_ends_by_itself_has_the_solvers_result() {
    let mut engines = [(); 2].map(|()| Engine::new(4));
    let positions = random_games(150).flatten().map(|(position, _)| position);
    for position in positions.filter(|at| at.open_cells() == 24) {
        let score =
            engines[0].search(&position, Limits::default(), &|| false, |_| ()).lines[0].score;
        let outcome = match score {
            Score::WinIn(_) => position.turn().into(),
            Score::LossIn(_) => (!position.turn()).into(),
            _ => Outcome::Draw,
        };
        let solution = engines[1].solve(&position, &|| false, |_| ()).unwrap();
        assert_eq!(outcome, solution.outcome, "{score:?} in {position:?}");
    }
}

/// Positions that take the solver thousands of nodes.
fn large_endgames() -> impl Iterator<Item = Position> {
    random_games(12).flatten().map(|(position, _)| position).filter(|at| at.open_cells() == 32)
}

#[test]
fn threads_that_share_a_small_table_agree_with_one_thread() {
    let (alone, together) = (Solver::new(16, 1), Solver::new(1, 3));
    let outcome = |at: Position| {
        at.outcome().unwrap_or_else(|| alone.solve(&at, &|| false, &mut |_| ()).unwrap().outcome)
    };

    for position in large_endgames() {
        let solution = together.solve(&position, &|| false, &mut |_| ()).unwrap();
        assert_eq!(solution.outcome, outcome(position), "{position:?}");
        assert_eq!(
            solution.outcome,
            outcome(position.play(solution.best).unwrap()),
            "{position:?}"
        );
    }
}

#[test]
fn a_line_keeps_the_result_to_the_end_of_the_game() {
    let (solver, mut known) = (Solver::new(1, 1), HashMap::new());
    for mut position in small_endgames().step_by(10) {
        let solution = solver.solve(&position, &|| false, &mut |_| ()).unwrap();

        for mv in solver.line(&position, solution, &|| false) {
            let value = minimax(position, &mut known).signum();
            position = position.play(mv).unwrap();
            assert_eq!(-minimax(position, &mut known).signum(), value, "{position:?}");
        }
        assert_eq!(position.outcome(), Some(solution.outcome));
    }
}

/// In a browser, the solver works in slices of time.
#[test]
fn a_solver_that_was_stopped_goes_on_where_it_was() {
    let (whole, sliced) = (Solver::new(16, 1), Solver::new(16, 1));
    let mut stops = 0;

    for position in large_endgames().take(12) {
        let slice = || {
            let nodes = AtomicU64::new(0);
            let is_over = || nodes.load(Relaxed) >= 1000;
            sliced.solve(&position, &is_over, &mut |count| nodes.store(count, Relaxed))
        };
        let slices = std::iter::repeat_with(slice).take(1000);
        let solution =
            slices.inspect(|found| stops += usize::from(found.is_none())).flatten().next();

        let expected = whole.solve(&position, &|| false, &mut |_| ()).unwrap().outcome;
        assert_eq!(solution.unwrap().outcome, expected, "{position:?}");
    }
    assert!(stops > 12, "only {stops} slices were cut short");
}

#[test]
fn a_solver_that_is_stopped_does_not_guess() {
    let start = Position::new(Rules::Standard, Mark::X);
    assert_eq!(Engine::new(1).solve(&start, &|| true, |_| ()), None);
}
