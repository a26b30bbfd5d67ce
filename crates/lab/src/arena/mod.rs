//! Matches between two engines. Each opening is played twice, with the marks swapped.

mod check;
mod contestant;
mod declaration;
mod elo;
mod game;
mod openings;
mod player;
mod process;
mod ratings;
mod standings;
mod transcript;
mod ugi_client;

use std::{
    io::{self, Write},
    sync::Mutex,
    time::Duration,
};

use indicatif::ProgressBar;
use ninefold_engine::Engine;
use ninefold_rules::{Move, Rules};

use crate::{progress, workers::run_workers};
pub use check::Unfit;
pub use contestant::{BadContestant, Contestant};
pub(crate) use elo::Pairs;
use game::{End, Played};
pub use openings::Openings;
use openings::Supply;
pub(crate) use openings::{balanced_openings, extend_at_random};
pub(crate) use player::{Player, Turn};
pub use process::SpawnError;
pub use ratings::Ratings;
pub use standings::{Loss, Standings};

/// The terms of a match.
pub struct Match {
    pub rules: Rules,
    /// Rounded up to an even number.
    pub games: usize,
    pub budget: Budget,
    pub openings: Openings,
    pub seed: u64,
    /// How many games are played at once.
    pub concurrency: usize,
    /// A sequential probability ratio test: stop once the first engine's lead is shown to be
    /// nearer one of these Elo differences.
    pub sprt: Option<[f64; 2]>,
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
pub enum Fault {
    Crash,
    IllegalMove,
    TimeLoss,
}

impl Fault {
    /// The value of a record's `Termination` tag.
    fn termination(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::IllegalMove => "illegal move",
            Self::TimeLoss => "time",
        }
    }
}

/// Why a match cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    #[error(transparent)]
    Spawn(#[from] SpawnError),
    #[error("cannot save the records: {0}")]
    SaveRecords(io::Error),
}

/// What the workers of a match share.
struct Shared<'a, W> {
    /// One for each pair of games that has not begun.
    openings: Supply<'a>,
    standings: Standings,
    records: W,
    /// Only an engine's first fault is explained, since the rest are most often the same.
    has_failed: [bool; 2],
}

impl<W> Shared<'_, W> {
    fn next_opening(&mut self) -> Option<Vec<Move>> {
        if self.standings.is_decided() { None } else { self.openings.next() }
    }

    fn explain_first_fault(&mut self, game: &Played, bar: &ProgressBar) {
        if let End::Fault { engine, report, .. } = &game.end
            && !self.has_failed[*engine]
        {
            self.has_failed[*engine] = true;
            bar.suspend(|| eprintln!("{report}"));
        }
    }
}

const NO_PANIC: &str = "no worker panics";

impl Match {
    /// Plays the match, and writes each game's record as its pair ends.
    pub fn play(
        &self,
        contestants: [&Contestant; 2],
        records: impl Write + Send,
    ) -> Result<Standings, MatchError> {
        let pairs = self.games.div_ceil(2);
        let mut judge = Engine::new(1);
        let openings =
            Box::new(self.openings.supply(self.rules, &mut judge, self.seed).take(pairs));

        let standings = Standings::new(self.sprt);
        let shared = Mutex::new(Shared { openings, standings, records, has_failed: [false; 2] });
        let bar = progress::bar("playing", 2 * pairs);
        run_workers(self.concurrency, || self.play_pairs(contestants, &shared, &bar))?;

        Ok(shared.into_inner().expect(NO_PANIC).standings)
    }

    /// One worker: it plays pairs of games on engines of its own, until none is left to play.
    fn play_pairs(
        &self,
        contestants: [&Contestant; 2],
        shared: &Mutex<Shared<impl Write>>,
        bar: &ProgressBar,
    ) -> Result<(), MatchError> {
        let next_opening = || shared.lock().expect(NO_PANIC).next_opening();
        let mut players = contestants.map(Player::new);

        while let Some(opening) = next_opening() {
            let first = game::play(self, &mut players, &opening, 0)?;
            let second = game::play(self, &mut players, &opening, 1)?;
            let text = format!("{}\n{}\n", first.record, second.record);

            let mut shared = shared.lock().expect(NO_PANIC);
            shared.records.write_all(text.as_bytes()).map_err(MatchError::SaveRecords)?;
            shared.standings.add([&first, &second], opening.len());
            shared.explain_first_fault(&first, bar);
            shared.explain_first_fault(&second, bar);

            bar.set_message(shared.standings.pairs.to_string());
            bar.inc(2);
        }
        Ok(())
    }
}
