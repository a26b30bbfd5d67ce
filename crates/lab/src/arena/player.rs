//! An engine in a match, whichever protocol it speaks.

use std::time::{Duration, Instant};

use anyhow::Result;
use ninefold_rules::{Mark, Move, Position, Rules};

use super::{Budget, Contestant, Fault, process::Process};
use crate::codingame::{FIRST_TURN, NO_MOVE, read_move, write_move};

/// The longest wait for an answer that has no time limit of its own.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Player<'a> {
    contestant: &'a Contestant,
    process: Option<Process>,
}

impl<'a> Player<'a> {
    pub fn new(contestant: &'a Contestant) -> Self {
        Self { contestant, process: None }
    }

    /// The outer error is a command that cannot be run at all. A CodinGame program plays one game,
    /// so it is started for each; a UGI engine is kept until it commits a fault.
    pub fn begin_game(&mut self, rules: Rules) -> Result<Result<(), Fault>> {
        if let Some(command) = self.contestant.codingame_command() {
            self.process = Some(Process::start(command)?);
            return Ok(Ok(()));
        }
        let fresh = self.process.is_none();
        if fresh {
            self.process = Some(Process::start(&self.contestant.command)?);
        }
        Ok(self.begin_ugi_game(rules, fresh))
    }

    fn begin_ugi_game(&mut self, rules: Rules, fresh: bool) -> Result<(), Fault> {
        let process = self.process.as_mut().ok_or(Fault::Crash)?;
        if fresh {
            process.say("ugi")?;
            process.hear("ugiok", Instant::now() + PATIENCE)?;
            process.say(&format!("setoption name Rules value {rules}"))?;
            for (name, value) in &self.contestant.options {
                process.say(&format!("setoption name {name} value {value}"))?;
            }
        }
        process.say("uginewgame\nisready")?;
        process.hear("readyok", Instant::now() + PATIENCE).map(drop)
    }

    pub fn dismiss(&mut self) {
        self.process = None;
    }

    /// Its move in the position that `moves` reach from `start`. Within the opening, `given` is the only choice.
    pub fn ask(
        &mut self,
        start: &Position,
        moves: &[Move],
        position: &Position,
        given: Option<Move>,
        budget: Budget,
    ) -> Result<Move, Fault> {
        let process = self.process.as_mut().ok_or(Fault::Crash)?;
        let (limit, allowed) = match budget {
            Budget::Nodes(nodes) => (format!("nodes {nodes}"), PATIENCE),
            Budget::Time { each, margin } => {
                (format!("movetime {}", each.as_millis()), each + margin)
            }
        };
        let mut valid: Vec<Move> =
            given.map_or_else(|| position.legal_moves().collect(), |play| vec![play]);
        let answer = if self.contestant.codingame_command().is_some() {
            fastrand::shuffle(&mut valid);
            let last = moves.last().copied().map_or(NO_MOVE.into(), write_move);
            let actions: String =
                valid.iter().map(|&play| format!("\n{}", write_move(play))).collect();
            process.say(&format!("{last}\n{}{actions}", valid.len()))?;
            let start_up = if moves.len() < 2 { FIRST_TURN } else { Duration::ZERO };
            read_move(&process.hear("", Instant::now() + allowed + start_up)?, position.rules())
                .ok()
        } else if given.is_some() {
            given
        } else {
            let moves: String = moves.iter().map(|play| format!(" {play}")).collect();
            let word = if moves.is_empty() { "" } else { " moves" };
            let usual = *start == Position::new(start.rules(), Mark::X);
            let start = if usual { "startpos".into() } else { format!("fen {start}") };
            process.say(&format!("position {start}{word}{moves}\ngo {limit}"))?;
            let answer = process.hear("bestmove", Instant::now() + allowed)?;
            answer.split(' ').next().and_then(|play| play.parse().ok())
        };
        answer.filter(|play| valid.contains(play)).ok_or(Fault::IllegalMove)
    }
}
