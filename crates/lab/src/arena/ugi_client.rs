//! The side of UGI that gives the commands.

use std::time::{Duration, Instant};

use ninefold_rules::{Mark, Move, Position};

use super::{Budget, Fault, Turn, declaration::Declaration, player::TIMEOUT, process::Process};

/// How many of an engine's options are read.
const MAX_OPTIONS: usize = 1_000;

/// Begins UGI, and gives the options that the engine declares.
pub fn handshake(process: &mut Process, timeout: Duration) -> Result<Vec<Declaration>, Fault> {
    process.send("ugi")?;

    let deadline = Instant::now() + timeout;
    let mut declarations = Vec::new();
    loop {
        let line = process.read_line(deadline)?;
        if line.starts_with("ugiok") {
            return Ok(declarations);
        }
        if declarations.len() < MAX_OPTIONS {
            declarations.extend(Declaration::parse(&line));
        }
    }
}

pub fn set_option(process: &mut Process, name: &str, value: &str) -> Result<(), Fault> {
    process.send(&format!("setoption name {name} value {value}"))
}

/// Sets an option, waits for the engine to take it, and gives its reason if it refuses.
pub fn try_option(process: &mut Process, name: &str, value: &str) -> Result<Option<String>, Fault> {
    set_option(process, name, value)?;
    process.send("isready")?;

    let deadline = Instant::now() + TIMEOUT;
    loop {
        let line = process.read_line(deadline)?;
        if line.starts_with("readyok") {
            return Ok(None);
        }
        if let Some(reason) = line.strip_prefix("info string error: ") {
            return Ok(Some(reason.into()));
        }
    }
}

pub fn wait_until_ready(process: &mut Process) -> Result<(), Fault> {
    process.send("isready")?;
    process.wait_for("readyok", Instant::now() + TIMEOUT)?;
    Ok(())
}

pub fn new_game(process: &mut Process) -> Result<(), Fault> {
    process.send("uginewgame")?;
    wait_until_ready(process)
}

pub fn best_move(process: &mut Process, turn: &Turn) -> Result<Move, Fault> {
    let limit = match turn.budget {
        Budget::Nodes(nodes) => format!("nodes {nodes}"),
        Budget::Time { each, .. } => format!("movetime {}", each.as_millis()),
    };
    process.send(&format!("position {}", write_position(turn.start, turn.moves)))?;
    process.send(&format!("go {limit}"))?;

    let answer = process.wait_for("bestmove", turn.deadline())?;
    let first_word = answer.split(' ').next().unwrap_or_default();
    first_word.parse().map_err(|_| Fault::IllegalMove)
}

/// What follows UGI's `position`.
fn write_position(start: &Position, moves: &[Move]) -> String {
    let is_startpos = *start == Position::new(start.rules(), Mark::X);
    let start = if is_startpos { "startpos".into() } else { format!("fen {start}") };
    if moves.is_empty() {
        return start;
    }

    let moves: String = moves.iter().map(|mv| format!(" {mv}")).collect();
    format!("{start} moves{moves}")
}
