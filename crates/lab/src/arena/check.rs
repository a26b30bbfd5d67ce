//! A contestant is tried once before any game, so that a mistake shows at once and with its cause.

use std::time::Duration;

use ninefold_rules::{Mark, Position, Rules};

use super::{
    Budget, Contestant, Fault, Player, Turn,
    contestant::Protocol,
    declaration::Declaration,
    process::{Process, SpawnError},
    transcript::Transcript,
    ugi_client,
};

/// How long a program in a match has to start and give its first answer.
const START: Duration = Duration::from_secs(5);

/// Why a contestant cannot play.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error(transparent)]
    Spawn(#[from] SpawnError),
    #[error("{name} does not speak UGI: asked for {answer}, {cause}")]
    NotUgi { name: String, answer: &'static str, cause: String },
    #[error("{name} does not speak CodinGame's protocol: asked for a move, {cause}")]
    NotCodingame { name: String, cause: String },
    #[error("{name}: there is no option {option:?}; it has {}", list(.known))]
    UnknownOption { name: String, option: String, known: Vec<String> },
    #[error("{name}: {option} must be {allowed}, not {value:?}")]
    BadValue { name: String, option: String, value: String, allowed: String },
    #[error("{name}: {option} was refused: {reason}")]
    RefusedOption { name: String, option: String, reason: String },
}

fn describe(fault: Fault, transcript: &Transcript) -> String {
    let deed = match fault {
        Fault::Crash => "it ended",
        Fault::IllegalMove => "it gave no legal one",
        Fault::TimeLoss => "it gave none in time",
    };

    match transcript.last_error() {
        Some(line) => format!("{deed}. Its last line on standard error: {line}"),
        None => deed.into(),
    }
}

fn list(names: &[String]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

impl Contestant {
    /// Sees that it starts, speaks its protocol and takes its options.
    pub fn check(&self, rules: Rules, budget: Budget) -> Result<(), Unfit> {
        match self.protocol {
            Protocol::Ugi => self.check_ugi(START),
            Protocol::Codingame => self.check_codingame(rules, budget),
        }
    }

    /// The protocol has no greeting, so the program is asked for the first move of a game.
    fn check_codingame(&self, rules: Rules, budget: Budget) -> Result<(), Unfit> {
        let each = match budget {
            Budget::Time { each, .. } => each,
            Budget::Nodes(_) => Duration::ZERO,
        };
        let budget = Budget::Time { each, margin: START };
        let start = Position::new(rules, Mark::X);
        let turn = Turn { start: &start, moves: &[], position: &start, book_move: None, budget };

        let mut player = Player::new(self);
        player.spawn()?;
        let Err(fault) = player.ask(&turn) else { return Ok(()) };

        let cause = describe(fault, &player.transcript());
        Err(Unfit::NotCodingame { name: self.name.clone(), cause })
    }

    /// It has `start` to give its first answer.
    pub(crate) fn check_ugi(&self, start: Duration) -> Result<(), Unfit> {
        let mut process = Process::spawn(&self.command)?;
        let transcript = process.transcript.clone();
        let not_ugi = |answer, fault| {
            let cause = describe(fault, &transcript);
            Unfit::NotUgi { name: self.name.clone(), answer, cause }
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
