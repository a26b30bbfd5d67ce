//! Matches between two engines. Each opening is played twice, with the marks swapped.

mod elo;
mod openings;
mod player;
mod process;
mod standings;

use std::{
    io::Write,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use ninefold_engine::Engine;
use ninefold_rules::{Mark, Move, Position, Record, Rules};

use crate::progress;
pub(crate) use elo::Pairs;
pub(crate) use openings::balanced_openings;
pub(crate) use player::Player;
pub use standings::Standings;
use standings::{End, Played};

pub struct Match {
    pub contestants: [Contestant; 2],
    pub rules: Rules,
    /// Rounded up to an even number.
    pub games: usize,
    pub budget: Budget,
    /// Whether games start from balanced openings, or else from the empty board.
    pub openings: bool,
    pub seed: u64,
    /// How many games are played at once.
    pub concurrency: usize,
    /// Stop once the first engine's lead is shown to be nearer one of these Elo differences.
    pub sprt: Option<[f64; 2]>,
}

pub struct Contestant {
    /// It speaks UGI, unless `codingame:` comes first.
    pub command: String,
    /// Names and values for `setoption`.
    pub options: Vec<(String, String)>,
}

impl Contestant {
    fn codingame_command(&self) -> Option<&str> {
        self.command.strip_prefix("codingame:")
    }

    fn name(&self) -> String {
        let options = self.options.iter().map(|(name, value)| format!(" {name}={value}"));
        self.command.clone() + &options.collect::<String>()
    }
}

/// What an engine may spend on a move.
#[derive(Clone, Copy)]
pub enum Budget {
    Nodes(u64),
    /// An answer that is later than `each` by more than `margin` is a time loss.
    Time {
        each: Duration,
        margin: Duration,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    Crash,
    IllegalMove,
    TimeLoss,
}

impl Match {
    /// Plays the match, and writes each game's record as its pair ends.
    pub fn play(&self, records: impl Write + Send) -> Result<Standings> {
        let pairs = self.games.div_ceil(2);
        let mut judge = Engine::new(1);
        let openings: Box<dyn Iterator<Item = Vec<Move>> + Send> = match self.openings {
            true => Box::new(balanced_openings(self.rules, &mut judge, self.seed)),
            false => Box::new(std::iter::repeat(Vec::new())),
        };
        let shared = Mutex::new((openings.take(pairs), Standings::new(self.sprt), records));
        let lock = || shared.lock().expect("no table panics");
        let bar = progress::bar("playing", 2 * pairs);
        let next_opening = || {
            let (openings, standings, _) = &mut *lock();
            openings.next().filter(|_| !standings.is_decided())
        };
        let table = || -> Result<()> {
            let mut players = self.contestants.each_ref().map(Player::new);
            while let Some(opening) = next_opening() {
                let (first, first_record) = self.play_game(&mut players, &opening, 0)?;
                let (second, second_record) = self.play_game(&mut players, &opening, 1)?;
                let (_, standings, records) = &mut *lock();
                let text = format!("{first_record}\n{second_record}\n");
                records.write_all(text.as_bytes()).context("cannot save the records")?;
                standings.add([first, second]);
                bar.set_message(standings.pairs.to_string());
                bar.inc(2);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let tables: Vec<_> = (0..self.concurrency).map(|_| scope.spawn(table)).collect();
            tables.into_iter().try_for_each(|table| table.join().expect("no table panics"))
        })?;
        Ok(std::mem::take(&mut lock().1))
    }

    /// `crosses` is the engine that plays X.
    fn play_game(
        &self,
        players: &mut [Player; 2],
        opening: &[Move],
        crosses: usize,
    ) -> Result<(Played, Record)> {
        let engine = |mark| if mark == Mark::X { crosses } else { 1 - crosses };
        let start = Position::new(self.rules, Mark::X);
        let (mut position, mut moves, mut times) = (start, Vec::new(), [Vec::new(), Vec::new()]);
        let mut fault = None;
        for mark in Mark::ALL {
            if let Err(why) = players[engine(mark)].begin_game(self.rules)? {
                fault = Some((mark, why));
                break;
            }
        }
        while fault.is_none() && position.outcome().is_none() {
            let (mover, given, asked) =
                (position.turn(), opening.get(moves.len()).copied(), Instant::now());
            match players[engine(mover)].ask(&start, &moves, &position, given, self.budget) {
                Ok(play) => {
                    times[engine(mover)].extend(given.is_none().then(|| asked.elapsed()));
                    moves.push(play);
                    position.advance(play);
                }
                Err(why) => fault = Some((mover, why)),
            }
        }
        let name = |mark| self.contestants[engine(mark)].name();
        let mut tags = vec![("X".into(), name(Mark::X)), ("O".into(), name(Mark::O))];
        let mut result = position.outcome();
        let end = if let Some((mark, why)) = fault {
            players[engine(mark)].dismiss();
            tags.push((
                "Termination".into(),
                ["crash", "illegal move", "time"][why as usize].into(),
            ));
            result = Some((!mark).into());
            End::Fault(engine(mark), why)
        } else {
            result
                .and_then(|outcome| outcome.winner())
                .map_or(End::Drawn, |mark| End::Won(engine(mark)))
        };
        Ok((Played { end, times }, Record { tags, start, moves, result }))
    }
}
