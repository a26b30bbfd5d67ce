//! CodinGame's protocol: each turn brings the opponent's move and the valid actions.

use std::{
    io::{BufRead, Write},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Cell, Mark, Move, Position, Rules};

use crate::{clock::thinking_time, lines::lines};

/// What CodinGame allows for a program's first turn.
pub const FIRST_TURN: Duration = Duration::from_secs(1);
/// What CodinGame allows for each later turn.
pub const LATER_TURNS: Duration = Duration::from_millis(100);
/// In place of the opponent's move on the game's first turn.
pub(crate) const NO_MOVE: &str = "-1 -1";

/// A move as its row and column, from 0.
pub(crate) fn write_move(play: Move) -> String {
    let (board, cell) = (play.board().map_or(0, Cell::index), play.cell().index());
    format!("{} {}", board / 3 * 3 + cell / 3, board % 3 * 3 + cell % 3)
}

/// Reads a row and a column. A comment may follow them.
pub(crate) fn read_move(line: &str, rules: Rules) -> Result<Move> {
    let side = if rules == Rules::Classic { 3 } else { 9 };
    let mut numbers =
        line.split_whitespace().map(|word| word.parse().ok().filter(|&number| number < side));
    let (row, column): (usize, usize) = (numbers.next().flatten().zip(numbers.next().flatten()))
        .with_context(|| format!("{line:?} is not a row and a column from 0 to {}", side - 1))?;
    let (board, cell) = (Cell::ALL[row / 3 * 3 + column / 3], Cell::ALL[row % 3 * 3 + column % 3]);
    Ok(if rules == Rules::Classic { Move::classic(cell) } else { Move::new(board, cell) })
}

/// Plays one game, until the input ends. `movetime` replaces CodinGame's own limits.
///
/// The protocol has no way to refuse a line, so a bad one ends the game with an error.
pub fn serve(
    rules: Rules,
    movetime: Option<Duration>,
    input: impl BufRead,
    mut output: impl Write,
) -> Result<()> {
    let mut engine = Engine::new(crate::HASH_MEGABYTES);
    let mut position = Position::new(rules, Mark::X);
    let mut lines = lines(input).filter(|line| !line.as_ref().is_ok_and(String::is_empty));
    // On the site, starting the program counts against the first turn.
    let mut allowed = FIRST_TURN * 9 / 10;
    engine.prepare(rules);
    while let Some(line) = lines.next().transpose()? {
        let start = Instant::now();
        if line != NO_MOVE || position != Position::new(rules, Mark::X) {
            let next = position.play(read_move(&line, rules)?);
            position = next.with_context(|| format!("the opponent's move {line:?} is illegal"))?;
        }
        let mut next_line = || anyhow::Ok(lines.next().context("the input ends within a turn")??);
        let count = next_line()?;
        let count: u8 =
            count.parse().with_context(|| format!("{count:?} is not a count of actions"))?;
        let valid =
            (0..count).map(|_| read_move(&next_line()?, rules)).collect::<Result<Vec<_>>>()?;
        ensure!(position.outcome().is_none(), "the game is over: there is no move");

        let time =
            if count == 1 { Duration::ZERO } else { thinking_time(movetime.unwrap_or(allowed)) };
        let restricted = position.legal_moves().any(|play| !valid.contains(&play));
        let limits = Limits { lines: if restricted { usize::MAX } else { 1 }, ..Limits::default() };
        let report = engine.search(&position, limits, &|| start.elapsed() >= time, |_| ());
        let best = report.lines.iter().map(|line| line.moves[0]).find(|play| valid.contains(play));
        let best =
            best.with_context(|| format!("none of the valid actions is legal under {rules}"))?;
        writeln!(output, "{}", write_move(best)).and_then(|()| output.flush())?;
        position.advance(best);
        allowed = LATER_TURNS * 9 / 10;
    }
    Ok(())
}
