//! A contestant is tried once before any game, so that a mistake shows at once and with its cause.

use std::time::Duration;

use ninefold_rules::{Mark, Position, Rules};

use super::{
    Budget, Contestant, Fault, Player, Turn,
    contestant::Protocol,
    declaration::Declaration,
    process::{Process, SpawnError},
    ugi_client,
};

/// How long a program in a match has to start and give its first answer.
const START: Duration = Duration::from_secs(5);

/// Why a contestant cannot play.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error(transparent)]
    Spawn(#[from] SpawnError),
    #[error("{name} does not speak UGI: asked for {answer}, {}", describe(*.fault, .last_error))]
    NotUgi { name: String, answer: &'static str, fault: Fault, last_error: Option<String> },
    #[error("{name} does not speak CodinGame's protocol: asked for a move, it gave none in time")]
    NotCodingame { name: String },
    #[error("{name}: there is no option {option:?}; it has {}", list(.known))]
    UnknownOption { name: String, option: String, known: Vec<String> },
    #[error("{name}: {option} must be {allowed}, not {value:?}")]
    BadValue { name: String, option: String, value: String, allowed: String },
    #[error("{name}: {option} was refused: {reason}")]
    RefusedOption { name: String, option: String, reason: String },
}

fn describe(fault: Fault, last_error: &Option<String>) -> String {
    let deed = if matches!(fault, Fault::Crash) { "it ended" } else { "it gave none in time" };

    match last_error {
        Some(line) => format!("{deed}. Its last line on standard error: {line}"),
        None => deed.into(),
    }
}

fn list(names: &[String]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

impl Contestant {
    /// Sees that it starts, takes its options, and will not keep each game waiting for a minute. One
    /// that ends or answers wrongly costs no time, so it may play, and its faults are counted.
    pub fn check(&self, rules: Rules, budget: Budget) -> Result<(), Unfit> {
        match (self.protocol, budget) {
            (Protocol::Ugi, _) => match self.check_ugi(START) {
                Err(Unfit::NotUgi { fault: Fault::Crash, .. }) => Ok(()),
                checked => checked,
            },
            (Protocol::Codingame, Budget::Nodes(_)) => self.check_codingame(rules),
            (Protocol::Codingame, Budget::Time { .. }) => Ok(Player::new(self).spawn()?),
        }
    }

    /// The protocol has no greeting, so the program is asked for the first move of a game.
    fn check_codingame(&self, rules: Rules) -> Result<(), Unfit> {
        let budget = Budget::Time { each: Duration::ZERO, margin: START };
        let start = Position::new(rules, Mark::X);
        let turn = Turn { start: &start, moves: &[], position: &start, book_move: None, budget };

        let mut player = Player::new(self);
        player.spawn()?;
        match player.ask(&turn) {
            Err(Fault::TimeLoss) => Err(Unfit::NotCodingame { name: self.name.clone() }),
            _ => Ok(()),
        }
    }

    /// It has `start` to give its first answer.
    pub(crate) fn check_ugi(&self, start: Duration) -> Result<(), Unfit> {
        let mut process = Process::spawn(&self.command)?;
        let transcript = process.transcript.clone();
        let not_ugi = |answer, fault| {
            let last_error = transcript.last_error();
            Unfit::NotUgi { name: self.name.clone(), answer, fault, last_error }
        };

        let declarations =
            ugi_client::handshake(&mut process, start).map_err(|fault| not_ugi("ugiok", fault))?;

        for (option, value) in &self.options {
            self.check_declared(option, value, &declarations)?;

            let refusal = ugi_client::try_option(&mut process, option, value);
            if let Some(reason) = refusal.map_err(|fault| not_ugi("readyok", fault))? {
                let (name, option) = (self.name.clone(), option.clone());
                return Err(Unfit::RefusedOption { name, option, reason });
            }
        }

        ugi_client::wait_until_ready(&mut process).map_err(|fault| not_ugi("readyok", fault))
    }

    /// Most engines ignore a bad option in silence, so it is held against what they declare.
    fn check_declared(
        &self,
        option: &str,
        value: &str,
        declarations: &[Declaration],
    ) -> Result<(), Unfit> {
        let (name, option) = (self.name.clone(), option.to_owned());

        match declarations.iter().find(|known| known.name.eq_ignore_ascii_case(&option)) {
            Some(Declaration { values, .. }) if values.contains(value) => Ok(()),
            Some(Declaration { values, .. }) => {
                let (value, allowed) = (value.into(), values.to_string());
                Err(Unfit::BadValue { name, option, value, allowed })
            }
            None => {
                let known = declarations.iter().map(|known| known.name.clone()).collect();
                Err(Unfit::UnknownOption { name, option, known })
            }
        }
    }
}
