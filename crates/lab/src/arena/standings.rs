//! The results of a match so far.

use std::{
    collections::HashSet,
    fmt,
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use ninefold_rules::{Mark, Record};

use super::{
    Fault, Pairs,
    elo::SPRT_BOUND,
    game::{End, Played},
};

/// How many lost games are kept for a review.
const MAX_LOSSES: usize = 100;

/// A pair of games in which an engine committed a fault says nothing of strength, so it counts
/// for the faults alone.
#[derive(Default)]
pub struct Standings {
    pub(super) pairs: Pairs,
    /// The first engine's results as X, and as O.
    sides: [Results; 2],
    /// A hash of each game's moves, which is smaller than they are.
    distinct_games: HashSet<u64>,
    hasher: RandomState,
    losses: Vec<Loss>,
    engines: [EngineStats; 2],
    /// The Elo differences between which the test decides.
    sprt: Option<[f64; 2]>,
}

/// A game that the first engine lost on the board.
#[derive(PartialEq)]
pub struct Loss {
    pub loser: Mark,
    /// It starts after the opening, whose moves the engine did not choose.
    pub game: Record,
}

impl Standings {
    pub(super) fn new(sprt: Option<[f64; 2]>) -> Self {
        Self { sprt, ..Self::default() }
    }

    /// Adds the game in which the first engine was X, and the one in which it was O.
    pub(super) fn add(&mut self, pair: [&Played; 2], opening_length: usize) {
        for game in pair {
            for (stats, times) in self.engines.iter_mut().zip(&game.times) {
                stats.add_times(times);
            }
            if let End::Fault { engine, fault, .. } = game.end {
                self.engines[engine].add_fault(fault);
            }
        }

        let [Some(as_x), Some(as_o)] = pair.map(|game| half_points(&game.end)) else { return };
        self.pairs.add([as_x, as_o]);

        for (side, half_points) in [as_x, as_o].into_iter().enumerate() {
            let record = &pair[side].record;
            self.sides[side].0[half_points] += 1;
            self.distinct_games.insert(self.hasher.hash_one(&record.moves));

            if half_points == 0 {
                self.keep_loss(Mark::ALL[side], record, opening_length);
            }
        }
    }

    fn keep_loss(&mut self, loser: Mark, record: &Record, opening_length: usize) {
        let mut game = record.clone();
        for mv in game.moves.drain(..opening_length) {
            game.start.advance(mv);
        }

        let loss = Loss { loser, game };
        if self.losses.len() < MAX_LOSSES && !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    /// The first of the games that the first engine lost, no two alike.
    pub fn into_losses(self) -> Vec<Loss> {
        self.losses
    }

    pub(super) fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|elos| self.pairs.verdict(elos).is_some())
    }

    fn write_score(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [as_x, as_o] = self.sides;
        let results = Results(std::array::from_fn(|result| as_x.0[result] + as_o.0[result]));
        write!(f, "{results}: {}", self.pairs)?;

        let Some([low, high]) = self.sprt else { return Ok(()) };
        let ratio = self.pairs.log_likelihood_ratio([low, high]);
        let verdict = match self.pairs.verdict([low, high]) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        write!(f, "\nSPRT of {high:+} against {low:+} Elo: {verdict}, ")?;
        write!(f, "LLR {ratio:.2} (±{SPRT_BOUND:.2})")
    }

    fn write_engines(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.engines;
        write!(f, "\nfirst: {first}\nsecond: {second}")
    }

    fn write_sides(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, results) in ["first", "second"].into_iter().zip(self.sides) {
            write!(f, "\nas {side} player: {results}: {:.1}%", 100.0 * results.score())?;
        }
        Ok(())
    }
}

/// The first engine's half points from a game; none if it ended in a fault.
fn half_points(end: &End) -> Option<usize> {
    match end {
        End::Won(0) => Some(2),
        End::Drawn => Some(1),
        End::Won(_) => Some(0),
        End::Fault { .. } => None,
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pairs.count() == 0 {
            write!(f, "no pair of games was played without a fault")?;
            return self.write_engines(f);
        }

        self.write_score(f)?;
        self.write_engines(f)?;
        self.write_sides(f)?;
        write!(f, "\ndistinct games: {}", self.distinct_games.len())
    }
}

/// Losses, draws and wins: games, by their half points.
#[derive(Clone, Copy, Default)]
struct Results([u32; 3]);

impl Results {
    fn score(self) -> f64 {
        let [losses, draws, wins] = self.0.map(f64::from);
        (wins + draws / 2.0) / (wins + draws + losses)
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.0;
        write!(f, "{} games, {wins} won, {draws} drawn, {losses} lost", wins + draws + losses)
    }
}

#[derive(Default)]
struct EngineStats {
    crashes: u32,
    illegal_moves: u32,
    time_losses: u32,
    moves: u32,
    total_time: Duration,
    longest_time: Duration,
}

impl EngineStats {
    fn add_times(&mut self, times: &[Duration]) {
        for &time in times {
            self.moves += 1;
            self.total_time += time;
            self.longest_time = self.longest_time.max(time);
        }
    }

    fn add_fault(&mut self, fault: Fault) {
        match fault {
            Fault::Crash => self.crashes += 1,
            Fault::IllegalMove => self.illegal_moves += 1,
            Fault::TimeLoss => self.time_losses += 1,
        }
    }
}

impl fmt::Display for EngineStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { crashes, illegal_moves, time_losses, .. } = self;
        write!(f, "{crashes} crashes, {illegal_moves} illegal moves, {time_losses} time losses; ")?;

        let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
        let mean = milliseconds(self.total_time / self.moves.max(1));
        let longest = milliseconds(self.longest_time);
        write!(f, "{mean:.1} ms a move, {longest:.1} at most")
    }
}
