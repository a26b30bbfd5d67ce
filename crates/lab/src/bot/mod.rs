//! Seats a UGI engine on a server, where people can challenge it.

mod client;
mod seat;

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread::{self, ScopedJoinHandle},
    time::Duration,
};

use ninefold_rules::BadPosition;

use crate::arena::{Contestant, SpawnError, Unfit};
pub use client::RequestError;
use client::{Client, Game};
use seat::Seat;

/// How often the server is asked for challenges.
const POLL: Duration = Duration::from_secs(1);
/// How long the engine has to start.
const START: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub enum BotError {
    #[error(transparent)]
    Unfit(#[from] Unfit),
    #[error(transparent)]
    Spawn(#[from] SpawnError),
    #[error("cannot sit down at {server}: {reason}")]
    CannotConnect { server: String, reason: RequestError },
    #[error(transparent)]
    Request(#[from] RequestError),
    #[error(transparent)]
    BadPosition(#[from] BadPosition),
}

pub struct Bot {
    client: Client,
    engine: Contestant,
    max_movetime: Duration,
}

impl Bot {
    /// Tries the engine and the token once, so that a mistake in either shows at the start.
    pub fn new(
        server: &str,
        token: &str,
        command: &[String],
        max_movetime: Duration,
    ) -> Result<Self, BotError> {
        let engine = Contestant::ugi(command);
        engine.check_ugi(START)?;

        let client = Client::new(server, token);
        if let Err(reason) = client.challenges() {
            return Err(BotError::CannotConnect { server: server.into(), reason });
        }

        Ok(Self { client, engine, max_movetime })
    }

    /// Plays each game on a thread and an engine of its own, until the token is revoked.
    pub fn run(&self) -> Result<(), BotError> {
        let is_revoked = &AtomicBool::new(false);

        thread::scope(|scope| {
            let mut threads: HashMap<String, ScopedJoinHandle<()>> = HashMap::new();
            let mut is_away = false;
            loop {
                threads.retain(|_, thread| !thread.is_finished());

                let games = self.games_in_play(&mut is_away);
                for game in games.inspect_err(|_| is_revoked.store(true, Relaxed))? {
                    let id = game.id.clone();
                    let play = move || {
                        if let Err(error) = Seat::new(self).play(&game.id, is_revoked) {
                            eprintln!("a game was interrupted: {error}");
                        }
                    };
                    threads.entry(id).or_insert_with(|| scope.spawn(play));
                }

                thread::sleep(POLL);
            }
        })
    }

    /// A server that is away may come back, so that is no error. Its going and its return are told.
    fn games_in_play(&self, is_away: &mut bool) -> Result<Vec<Game>, RequestError> {
        let answer = match self.client.challenges() {
            Err(error) if error.is_unauthorised() => return Err(error),
            answer => answer,
        };

        match (&answer, *is_away) {
            (Err(error), false) => eprintln!("the server does not answer: {error}"),
            (Ok(_), true) => eprintln!("the server answers again"),
            _ => {}
        }
        *is_away = answer.is_err();

        Ok(answer.into_iter().flatten().filter(Game::is_playing).collect())
    }
}
