//! The results of a match so far.

use std::{fmt, time::Duration};

use super::{
    Fault, Pairs,
    game::{End, Played},
};

/// Where the log-likelihood ratio decides, if each wrong verdict may have a chance of 5%.
const SPRT_BOUND: f64 = 2.944;

/// A pair of games in which an engine committed a fault says nothing of strength, so it counts
/// for the faults alone.
#[derive(Default)]
pub struct Standings {
    pub(super) pairs: Pairs,
    /// The first engine's losses, draws and wins: its games, by their half points.
    results: [u32; 3],
    engines: [EngineStats; 2],
    /// The Elo differences between which the test decides.
    sprt: Option<[f64; 2]>,
}

impl Standings {
    pub(super) fn new(sprt: Option<[f64; 2]>) -> Self {
        Self { sprt, ..Self::default() }
    }

    pub(super) fn add(&mut self, pair: [&Played; 2]) {
        for game in pair {
            for (stats, times) in self.engines.iter_mut().zip(&game.times) {
                stats.add_times(times);
            }
            if let End::Fault(engine, fault) = game.end {
                self.engines[engine].add_fault(fault);
            }
        }

        if let [Some(first), Some(second)] = pair.map(|game| half_points(game.end)) {
            self.pairs.add([first, second]);
            self.results[first] += 1;
            self.results[second] += 1;
        }
    }

    pub(super) fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|elos| self.pairs.log_likelihood_ratio(elos).abs() >= SPRT_BOUND)
    }

    fn write_score(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.results;
        let games = wins + draws + losses;
        write!(f, "{games} games, {wins} won, {draws} drawn, {losses} lost: {}", self.pairs)?;

        let Some([low, high]) = self.sprt else { return Ok(()) };
        let ratio = self.pairs.log_likelihood_ratio([low, high]);
        let verdict = match ratio {
            SPRT_BOUND.. => "passed",
            _ if self.is_decided() => "failed",
            _ => "undecided",
        };
        write!(f, "\nSPRT of {high:+} against {low:+} Elo: {verdict}, ")?;
        write!(f, "LLR {ratio:.2} (±{SPRT_BOUND:.2})")
    }
}

/// The first engine's half points from a game; none if it ended in a fault.
fn half_points(end: End) -> Option<usize> {
    match end {
        End::Won(0) => Some(2),
        End::Drawn => Some(1),
        End::Won(_) => Some(0),
        End::Fault(..) => None,
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pairs.count() == 0 {
            write!(f, "no pair of games was played without a fault")?;
        } else {
            self.write_score(f)?;
        }

        let [first, second] = &self.engines;
        write!(f, "\nfirst: {first}\nsecond: {second}")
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
