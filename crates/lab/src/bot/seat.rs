//! A bot's part in one game.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use ninefold_rules::{Mark, Position};

use super::{Bot, BotError, client::Game};
use crate::{
    arena::{Budget, Player, Turn},
    clock,
};

/// How long past its time an engine may be before it counts as hung.
const MARGIN: Duration = Duration::from_secs(10);
/// An engine is ended when it has had no turn for this long, so that deserted games hold no process.
const IDLE: Duration = Duration::from_secs(60);
/// The wait after a request has failed. It is short, since a clock may be running.
const RETRY: Duration = Duration::from_millis(250);

pub struct Seat<'a> {
    bot: &'a Bot,
    player: Player<'a>,
    /// When the engine last moved, if it is running.
    moved_at: Option<Instant>,
}

impl<'a> Seat<'a> {
    pub fn new(bot: &'a Bot) -> Self {
        Self { bot, player: Player::new(&bot.engine), moved_at: None }
    }

    /// Stays in the game until it is over, through any outage of the server.
    pub fn play(&mut self, id: &str, stop: &AtomicBool) -> Result<(), BotError> {
        let mut known = None;

        while !stop.load(Relaxed) {
            let next = match known.take() {
                Some(game) => self.step(&game),
                // Waiting on a game, for no time at all here, is what shows the bot as connected.
                None => self.bot.client.wait_for_change(id, 0).map_err(BotError::from),
            };

            match next {
                Ok(game) if game.is_playing() => known = Some(game),
                Ok(_) => break,
                Err(BotError::Request(error)) if error.may_pass() => thread::sleep(RETRY),
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Does what the game asks of the bot, or waits. The game may come back unchanged.
    fn step(&mut self, game: &Game) -> Result<Game, BotError> {
        if game.is_my_turn() {
            return self.take_turn(game);
        }
        if game.offer.is_some() {
            return Ok(self.bot.client.decline_offer(game)?);
        }

        if self.moved_at.take_if(|at| at.elapsed() >= IDLE).is_some() {
            self.player.kill();
        }
        Ok(self.bot.client.wait_for_change(&game.id, game.version)?)
    }

    /// Plays the engine's move. If the engine fails, or fails to get ready, the game is given up.
    fn take_turn(&mut self, game: &Game) -> Result<Game, BotError> {
        let mut readiness = Ok(());
        if self.moved_at.take().is_none() {
            self.player.spawn()?;
            readiness = self.player.new_game(game.rules);
        }

        let (start, position) = (game.parse(&game.start)?, game.parse(&game.position)?);
        let turn = Turn {
            start: &start,
            moves: &game.moves,
            position: &position,
            book_move: None,
            budget: Budget::Time { each: self.movetime(game, &position), margin: MARGIN },
        };

        match readiness.and_then(|()| self.player.ask(&turn)) {
            Ok(mv) => {
                self.moved_at = Some(Instant::now());
                Ok(self.bot.client.play(game, mv)?)
            }
            Err(fault) => {
                eprintln!("the engine gives up game {}: {}", game.id, self.player.dismiss(fault));
                Ok(self.bot.client.forfeit(game)?)
            }
        }
    }

    fn movetime(&self, game: &Game, position: &Position) -> Duration {
        let Some(clock) = &game.clock else { return self.bot.max_movetime };

        let left = Duration::from_millis(if game.turn == Mark::X { clock.x } else { clock.o });
        let share = clock::share(position, left, Duration::from_secs(clock.increment), u32::MAX);
        share.clamp(Duration::from_millis(1), self.bot.max_movetime)
    }
}
