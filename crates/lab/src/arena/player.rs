//! An engine in a match, whichever protocol it speaks.

use std::time::{Duration, Instant};

use ninefold_rules::{Move, Position, Rules};

use super::{
    Budget, Contestant, Fault,
    contestant::Protocol,
    process::{Process, SpawnError},
    ugi_client,
};
use crate::codingame::{FIRST_TURN, NO_MOVE, read_move, write_move};

/// The longest wait for an answer that has no time limit of its own.
pub const TIMEOUT: Duration = Duration::from_secs(60);

/// A game in which a move is wanted.
pub struct Turn<'a> {
    pub start: &'a Position,
    pub moves: &'a [Move],
    /// Where the moves lead from the start.
    pub position: &'a Position,
    /// Within the opening, the only move that may be played.
    pub book_move: Option<Move>,
    pub budget: Budget,
}

impl Turn<'_> {
    fn valid_moves(&self) -> Vec<Move> {
        match self.book_move {
            Some(mv) => vec![mv],
            None => self.position.legal_moves().collect(),
        }
    }

    pub(super) fn deadline(&self) -> Instant {
        match self.budget {
            Budget::Nodes(_) => Instant::now() + TIMEOUT,
            Budget::Time { each, margin } => Instant::now() + each + margin,
        }
    }
}

pub struct Player<'a> {
    contestant: &'a Contestant,
    process: Option<Process>,
    /// Whether that process has been through UGI's handshake.
    is_configured: bool,
}

impl<'a> Player<'a> {
    pub fn new(contestant: &'a Contestant) -> Self {
        Self { contestant, process: None, is_configured: false }
    }

    pub fn name(&self) -> &str {
        self.contestant.name()
    }

    /// Sees that a process is running for the next game. A CodinGame program plays one game, so
    /// it is started for each; a UGI engine is kept until it commits a fault.
    pub fn spawn(&mut self) -> Result<(), SpawnError> {
        if self.process.is_some() && !self.speaks_codingame() {
            return Ok(());
        }

        self.process = Some(Process::spawn(&self.contestant.command)?);
        self.is_configured = false;
        Ok(())
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    /// Ends its process, and says what it did wrong, with the lines that led up to that.
    pub fn dismiss(&mut self, fault: Fault) -> String {
        let deed = match fault {
            Fault::Crash => "ended",
            Fault::IllegalMove => "gave no legal move",
            Fault::TimeLoss => "did not answer in time",
        };
        let transcript = self.process.take().map(|process| process.transcript.to_string());
        let transcript = transcript.unwrap_or_default();

        format!("{} {deed}, after these lines:{transcript}", self.name())
    }

    pub fn new_game(&mut self, rules: Rules) -> Result<(), Fault> {
        if self.speaks_codingame() {
            return Ok(());
        }

        let process = self.process.as_mut().ok_or(Fault::Crash)?;
        if !self.is_configured {
            ugi_client::handshake(process, TIMEOUT)?;

            ugi_client::set_option(process, "Rules", &rules.to_string())?;
            for (name, value) in &self.contestant.options {
                ugi_client::set_option(process, name, value)?;
            }
            self.is_configured = true;
        }

        ugi_client::new_game(process)
    }

    /// Its move, which is one of the valid ones.
    pub fn ask(&mut self, turn: &Turn) -> Result<Move, Fault> {
        let speaks_codingame = self.speaks_codingame();
        let process = self.process.as_mut().ok_or(Fault::Crash)?;

        let mv = if speaks_codingame {
            // It cannot be given a position, so it must play the opening itself.
            ask_codingame(process, turn)?
        } else if let Some(mv) = turn.book_move {
            mv
        } else {
            ugi_client::best_move(process, turn)?
        };

        if turn.valid_moves().contains(&mv) { Ok(mv) } else { Err(Fault::IllegalMove) }
    }

    fn speaks_codingame(&self) -> bool {
        self.contestant.protocol == Protocol::Codingame
    }
}

fn ask_codingame(process: &mut Process, turn: &Turn) -> Result<Move, Fault> {
    let last_move = turn.moves.last().copied().map_or(NO_MOVE.into(), write_move);
    let mut actions: Vec<_> = turn.valid_moves().into_iter().map(write_move).collect();
    fastrand::shuffle(&mut actions);
    process.send(&format!("{last_move}\n{}\n{}", actions.len(), actions.join("\n")))?;

    let time_to_start = if turn.moves.len() < 2 { FIRST_TURN } else { Duration::ZERO };
    let answer = process.read_line(turn.deadline() + time_to_start)?;
    read_move(&answer, turn.position.rules()).map_err(|_| Fault::IllegalMove)
}
