//! CodinGame's protocol: each turn brings the opponent's move and the valid actions.

use std::{
    io::{self, BufRead, Write},
    num::ParseIntError,
    time::{Duration, Instant},
};

use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Cell, IllegalMove, Mark, Move, Position, Rules};

use crate::{
    clock::thinking_time,
    lines::{LineTooLong, lines},
};

/// What CodinGame allows for a program's first turn.
pub(crate) const FIRST_TURN: Duration = Duration::from_secs(1);
/// What CodinGame allows for each later turn.
const LATER_TURNS: Duration = Duration::from_millis(100);
/// In place of the opponent's move on the game's first turn.
pub(crate) const NO_MOVE: &str = "-1 -1";

/// Why a game cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum TurnError {
    #[error(transparent)]
    LineTooLong(#[from] LineTooLong),
    #[error("the input ends within a turn")]
    CutOff,
    #[error("{line:?} is not a row and a column from 0 to {last}")]
    NotAMove { line: String, last: usize },
    #[error("the opponent's move {line:?} is illegal: {reason}")]
    IllegalMove { line: String, reason: IllegalMove },
    #[error("{line:?} is not a count of actions: {reason}")]
    NotACount { line: String, reason: ParseIntError },
    #[error("the game is over: there is no move")]
    GameOver,
    #[error("none of the valid actions is legal under {0}")]
    NoLegalAction(Rules),
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// A move as its row and column, from 0.
pub(crate) fn write_move(mv: Move) -> String {
    let (board, cell) = (mv.board().map_or(0, Cell::index), mv.cell().index());
    let row = board / 3 * 3 + cell / 3;
    let column = board % 3 * 3 + cell % 3;
    format!("{row} {column}")
}

/// Reads a row and a column. A comment may follow them.
pub(crate) fn read_move(line: &str, rules: Rules) -> Result<Move, TurnError> {
    let last = if rules.is_ultimate() { 8 } else { 2 };
    let mut words = line.split_whitespace();
    let mut coordinate = || match words.next().map(str::parse::<usize>) {
        Some(Ok(number)) if number <= last => Ok(number),
        _ => Err(TurnError::NotAMove { line: line.into(), last }),
    };
    let (row, column) = (coordinate()?, coordinate()?);

    let board = Cell::ALL[row / 3 * 3 + column / 3];
    let cell = Cell::ALL[row % 3 * 3 + column % 3];
    Ok(if rules.is_ultimate() { Move::new(board, cell) } else { Move::classic(cell) })
}

/// Plays one game, until the input ends. `movetime` replaces CodinGame's own limits.
///
/// The protocol has no way to refuse a line, so a bad one ends the game with an error.
pub fn serve(
    rules: Rules,
    movetime: Option<Duration>,
    input: impl BufRead,
    mut output: impl Write,
) -> Result<(), TurnError> {
    let mut engine = Engine::new(crate::HASH_MEGABYTES);
    engine.prepare(rules);

    let start = Position::new(rules, Mark::X);
    let mut position = start;
    let mut lines = lines(input).filter(|line| !line.as_ref().is_ok_and(String::is_empty));
    let mut turn_limit = FIRST_TURN;

    while let Some(line) = lines.next().transpose()? {
        // A tenth is kept back: on the site, starting the program counts against the first turn.
        let allowed = movetime.unwrap_or(turn_limit * 9 / 10);
        let deadline = Instant::now() + thinking_time(allowed);

        let moves_first = line == NO_MOVE && position == start;
        if !moves_first {
            let mv = read_move(&line, rules)?;
            position =
                position.play(mv).map_err(|reason| TurnError::IllegalMove { line, reason })?;
        }

        let actions = read_actions(&mut lines, rules)?;
        let best = best_action(&mut engine, &position, &actions, deadline)?;
        writeln!(output, "{}", write_move(best))?;
        output.flush()?;

        position.advance(best);
        turn_limit = LATER_TURNS;
    }
    Ok(())
}

/// Reads a count, and then that many moves.
fn read_actions(
    lines: &mut impl Iterator<Item = Result<String, LineTooLong>>,
    rules: Rules,
) -> Result<Vec<Move>, TurnError> {
    let mut next_line = || lines.next().transpose()?.ok_or(TurnError::CutOff);

    let line = next_line()?;
    let count: u8 = line.parse().map_err(|reason| TurnError::NotACount { line, reason })?;
    (0..count).map(|_| read_move(&next_line()?, rules)).collect()
}

fn best_action(
    engine: &mut Engine,
    position: &Position,
    actions: &[Move],
    deadline: Instant,
) -> Result<Move, TurnError> {
    if position.outcome().is_some() {
        return Err(TurnError::GameOver);
    }

    // If some legal moves are not offered, all are ranked, to find the best one that is.
    let is_restricted = position.legal_moves().any(|mv| !actions.contains(&mv));
    let limits = Limits { lines: if is_restricted { usize::MAX } else { 1 }, ..Limits::default() };
    let stop = || actions.len() == 1 || Instant::now() >= deadline;
    let report = engine.search(position, limits, &stop, |_| ());

    let best = report.lines.iter().map(|line| line.moves[0]).find(|mv| actions.contains(mv));
    best.ok_or(TurnError::NoLegalAction(position.rules()))
}
