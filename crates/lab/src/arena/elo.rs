//! What a match's results say about strength.

use std::{fmt, ops::AddAssign};

/// Where the log-likelihood ratio decides, if each wrong verdict may have a chance of 5%.
pub(super) const SPRT_BOUND: f64 = 2.944;

/// The pentanomial model: how many pairs of games gave the first engine 0, ½, 1, 1½ and 2 points.
///
/// The two games of a pair share an opening, so the pair is the unit that is independent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pairs([u32; 5]);

impl Pairs {
    /// Adds a pair, by the first engine's half points in each of its games.
    pub fn add(&mut self, [first, second]: [usize; 2]) {
        self.0[first + second] += 1;
    }

    /// The same pairs, as the second engine sees them.
    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    pub fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The first engine's share of the points.
    pub fn score(&self) -> f64 {
        self.mean_of(|score| score)
    }

    fn mean_of(&self, measure: impl Fn(f64) -> f64) -> f64 {
        let scores = [0.0, 0.25, 0.5, 0.75, 1.0];
        let weighted =
            self.0.iter().zip(scores).map(|(&pairs, score)| f64::from(pairs) * measure(score));
        weighted.sum::<f64>() / f64::from(self.count())
    }

    /// The variance of the score. One more pair that is as far off as can be is assumed, so that a
    /// few equal results do not pass for certainty.
    fn variance(&self) -> f64 {
        let (mean, count) = (self.score(), f64::from(self.count()));
        (self.mean_of(|score| (score - mean).powi(2)) + 0.25 / count) / count
    }

    pub fn elo(&self) -> Elo {
        let (score, margin) = (self.score(), 1.96 * self.variance().sqrt());
        Elo { low: elo_of(score - margin), estimate: elo_of(score), high: elo_of(score + margin) }
    }

    /// The log-likelihood ratio of an Elo difference of `high` against one of `low`, taking the
    /// score to be normally distributed.
    pub fn log_likelihood_ratio(&self, [low, high]: [f64; 2]) -> f64 {
        let (low, high) = (score_of(low), score_of(high));
        (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance())
    }

    /// Whether the difference is nearer the higher of these Elo values, once that is clear.
    pub fn verdict(&self, elos: [f64; 2]) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(elos);
        (ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0)
    }
}

impl AddAssign for Pairs {
    fn add_assign(&mut self, other: Self) {
        for (count, more) in self.0.iter_mut().zip(other.0) {
            *count += more;
        }
    }
}

/// An Elo difference, and the ends of its 95% interval. Each is none where it would be infinite.
pub struct Elo {
    low: Option<i32>,
    estimate: Option<i32>,
    high: Option<i32>,
}

/// The Elo difference at which this share of the points is expected. None expects all or nothing.
fn elo_of(score: f64) -> Option<i32> {
    let elo = 400.0 * (score / (1.0 - score)).log10();
    elo.is_finite().then(|| elo.round() as i32)
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count() == 0 {
            return write!(f, "no score");
        }
        write!(f, "{:.1}%, Elo {}", 100.0 * self.score(), self.elo())
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let interval = match (self.low, self.high) {
            (Some(low), Some(high)) => format!("{low:+} to {high:+}"),
            (Some(low), None) => format!("at least {low:+}"),
            (None, Some(high)) => format!("at most {high:+}"),
            (None, None) => "too few games".into(),
        };

        match self.estimate {
            Some(estimate) => write!(f, "{estimate:+} (95%: {interval})"),
            None => write!(f, "{interval} (95%)"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        // The pairs' scores have a variance of 1/32, so their mean has a deviation of 0.00887.
        assert_eq!(Pairs([0, 0, 100, 200, 100]).to_string(), "75.0%, Elo +191 (95%: +175 to +207)");
    }

    #[test]
    fn what_would_be_infinite_is_said_in_words() {
        // Of 50 equal pairs, the margin is 1.96 × 0.5 / 50, and 98.04% of the points are 680 Elo.
        for (pairs, text) in [
            ([0, 0, 0, 0, 50], "100.0%, Elo at least +680 (95%)"),
            ([50, 0, 0, 0, 0], "0.0%, Elo at most -680 (95%)"),
            ([0, 0, 0, 1, 4], "95.0%, Elo +512 (95%: at least +177)"),
            ([0, 0, 1, 0, 0], "50.0%, Elo +0 (95%: too few games)"),
            ([0, 0, 0, 0, 0], "no score"),
        ] {
            assert_eq!(Pairs(pairs).to_string(), text);
        }
    }

    #[test]
    fn the_likelihood_ratio_leans_to_the_nearer_hypothesis() {
        let even = Pairs([100, 200, 400, 200, 100]);
        assert!(even.log_likelihood_ratio([-10.0, 10.0]).abs() < 1e-9);
        // By hand: 20 Elo is 0.02875 of the points, and -0.02875² / (2 × 0.075 / 1000) = -5.5.
        assert!((even.log_likelihood_ratio([0.0, 20.0]) + 5.5).abs() < 0.05);
    }
}
