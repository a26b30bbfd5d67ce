//! The results of a match so far.

use std::{fmt, time::Duration};

use super::{Fault, Pairs};

/// How a game ended. The first engine is 0 and the second is 1.
#[derive(Clone, Copy)]
pub enum End {
    Won(usize),
    Drawn,
    Fault(usize, Fault),
}

/// One game's end, and for each engine the time of every move that it chose.
pub struct Played {
    pub end: End,
    pub times: [Vec<Duration>; 2],
}

/// A pair of games in which an engine committed a fault says nothing of strength, so it counts
/// for the faults alone.
#[derive(Default)]
pub struct Standings {
    pub(super) pairs: Pairs,
    /// The first engine's losses, draws and wins.
    results: [u32; 3],
    engines: [Conduct; 2],
    /// The Elo differences between which the test decides.
    sprt: Option<[f64; 2]>,
}

#[derive(Default)]
struct Conduct {
    /// In the order of [`Fault`].
    faults: [u32; 3],
    moves: u32,
    time: Duration,
    longest: Duration,
}

/// Where the log-likelihood ratio decides, if each wrong verdict may have a chance of 5%.
const SPRT_BOUND: f64 = 2.944;

impl Standings {
    pub(super) fn new(sprt: Option<[f64; 2]>) -> Self {
        Self { sprt, ..Self::default() }
    }

    pub(super) fn add(&mut self, pair: [Played; 2]) {
        let half_points = pair.map(|Played { end, times }| {
            for (engine, times) in self.engines.iter_mut().zip(times) {
                engine.moves += times.len() as u32;
                engine.time += times.iter().sum();
                engine.longest = times.into_iter().fold(engine.longest, Duration::max);
            }
            match end {
                End::Won(engine) => Some(2 - 2 * engine),
                End::Drawn => Some(1),
                End::Fault(engine, fault) => {
                    self.engines[engine].faults[fault as usize] += 1;
                    None
                }
            }
        });
        if let [Some(first), Some(second)] = half_points {
            self.pairs.0[first + second] += 1;
            self.results[first] += 1;
            self.results[second] += 1;
        }
    }

    pub(super) fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|elos| self.pairs.log_likelihood_ratio(elos).abs() >= SPRT_BOUND)
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.results;
        if self.pairs.count() == 0 {
            write!(f, "no pair of games was played without a fault")?;
        } else {
            write!(
                f,
                "{} games, {wins} won, {draws} drawn, {losses} lost: {}",
                wins + draws + losses,
                self.pairs
            )?;
        }
        if let Some([low, high]) = self.sprt.filter(|_| self.pairs.count() > 0) {
            let ratio = self.pairs.log_likelihood_ratio([low, high]);
            let verdict = match self.is_decided() {
                true if ratio > 0.0 => "passed",
                true => "failed",
                false => "undecided",
            };
            write!(
                f,
                "\nSPRT of {high:+} against {low:+} Elo: {verdict}, LLR {ratio:.2} (±{SPRT_BOUND:.2})"
            )?;
        }
        for (name, engine) in ["first", "second"].into_iter().zip(&self.engines) {
            let [crashes, illegal, late] = engine.faults;
            let [mean, longest] = [engine.time / engine.moves.max(1), engine.longest]
                .map(|time| time.as_secs_f64() * 1e3);
            write!(
                f,
                "\n{name}: {crashes} crashes, {illegal} illegal moves, {late} time losses; "
            )?;
            write!(f, "{mean:.1} ms a move, {longest:.1} at most")?;
        }
        Ok(())
    }
}
