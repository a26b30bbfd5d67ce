//! Seats a UGI engine on a server, where people can challenge it.

mod client;

use std::{
    collections::HashMap,
    thread::{self, ScopedJoinHandle},
    time::Duration,
};

use ninefold_rules::{BadPosition, Mark, Position, Rules};

use crate::{
    arena::{Budget, Contestant, Fault, Player, SpawnError, Turn},
    clock,
};
pub use client::RequestError;
use client::{Client, Game};

/// How often the server is asked for challenges.
const POLL: Duration = Duration::from_secs(1);
/// How long past its time an engine may be before it counts as hung.
const MARGIN: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum BotError {
    #[error(transparent)]
    BadCommand(#[from] shlex::QuoteError),
    #[error(transparent)]
    Spawn(#[from] SpawnError),
    #[error("{command} does not speak UGI")]
    NotUgi { command: String },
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
        let command = shlex::try_join(command.iter().map(String::as_str))?;
        let engine = Contestant { command, options: Vec::new() };
        check_speaks_ugi(&engine)?;

        let client = Client::new(server, token);
        if let Err(reason) = client.challenges() {
            return Err(BotError::CannotConnect { server: server.into(), reason });
        }

        Ok(Self { client, engine, max_movetime })
    }

    /// Plays each game on a thread and an engine of its own, until the token is revoked.
    pub fn run(&self) -> Result<(), BotError> {
        thread::scope(|scope| {
            let mut threads: HashMap<String, ScopedJoinHandle<()>> = HashMap::new();
            loop {
                threads.retain(|_, thread| !thread.is_finished());

                for game in self.waiting_games()? {
                    let id = game.id.clone();
                    let play = move || {
                        if let Err(error) = self.play(&game) {
                            eprintln!("a game was interrupted: {error}");
                        }
                    };
                    threads.entry(id).or_insert_with(|| scope.spawn(play));
                }

                thread::sleep(POLL);
            }
        })
    }

    /// The games that need the bot. A server that is away may come back, so that is no error.
    fn waiting_games(&self) -> Result<Vec<Game>, RequestError> {
        match self.client.challenges() {
            Ok(games) => {
                Ok(games.into_iter().filter(|game| game.is_my_turn() || game.is_new()).collect())
            }
            Err(error) if error.is_unauthorised() => Err(error),
            Err(error) => {
                eprintln!("the server does not answer: {error}");
                Ok(Vec::new())
            }
        }
    }

    /// Plays until the game ends or the opponent falls silent.
    fn play(&self, challenge: &Game) -> Result<(), BotError> {
        let mut player = Player::new(&self.engine);
        player.spawn()?;
        let readiness = player.new_game(challenge.rules);

        // Waiting on a game, for no time at all here, is what shows the bot as connected.
        let mut game = self.client.wait_for_change(&challenge.id, 0)?;
        while game.is_playing() {
            let next = if game.is_my_turn() {
                self.take_turn(&game, &mut player, readiness)?
            } else if game.offer.is_some() {
                self.client.decline_offer(&game)?
            } else {
                self.client.wait_for_change(&game.id, game.version)?
            };

            if next.version == game.version {
                break;
            }
            game = next;
        }
        Ok(())
    }

    /// Plays the engine's move. If the engine fails, or failed to get ready, the game is given up.
    fn take_turn(
        &self,
        game: &Game,
        player: &mut Player,
        readiness: Result<(), Fault>,
    ) -> Result<Game, BotError> {
        let (start, position) = (game.parse(&game.start)?, game.parse(&game.position)?);
        let turn = Turn {
            start: &start,
            moves: &game.moves,
            position: &position,
            book_move: None,
            budget: Budget::Time { each: self.movetime(game, &position), margin: MARGIN },
        };

        match readiness.and_then(|()| player.ask(&turn)) {
            Ok(mv) => Ok(self.client.play(game, mv)?),
            Err(fault) => {
                eprintln!("the engine failed ({fault:?}) in {position}, and gives up that game");
                Ok(self.client.forfeit(game)?)
            }
        }
    }

    fn movetime(&self, game: &Game, position: &Position) -> Duration {
        let Some(clock) = &game.clock else { return self.max_movetime };

        let left = Duration::from_millis(if game.turn == Mark::X { clock.x } else { clock.o });
        let share = clock::share(position, left, Duration::from_secs(clock.increment), u32::MAX);
        share.clamp(Duration::from_millis(1), self.max_movetime)
    }
}

fn check_speaks_ugi(engine: &Contestant) -> Result<(), BotError> {
    let mut player = Player::new(engine);
    player.spawn()?;
    player
        .new_game(Rules::default())
        .map_err(|_| BotError::NotUgi { command: engine.command.clone() })
}
