//! Who is ahead.

use crate::{Format, Number, Record, Tournament};

/// In a performance, a win counts as the opponent's rating and this, and a loss as that less.
const PERFORMANCE_MARGIN: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// From 1. Those who tie in all share one.
    pub rank: usize,
    pub number: Number,
    pub score: f64,
    /// Performance in an arena, and Sonneborn–Berger in a Swiss.
    pub tiebreak: f64,
}

impl Tournament {
    /// Best first. Of two who share a rank, the earlier entry comes first.
    pub fn standings(&self) -> Vec<Standing> {
        let listed = (0..self.entrants.len()).filter(|&number| self.entrants[number].is_listed());
        let mut standings: Vec<_> = listed.map(|number| self.standing(number)).collect();

        standings
            .sort_by(|a, b| b.score.total_cmp(&a.score).then(b.tiebreak.total_cmp(&a.tiebreak)));

        let mut above: Option<Standing> = None;
        for (place, standing) in (1..).zip(&mut standings) {
            let tied =
                above.filter(|it| (it.score, it.tiebreak) == (standing.score, standing.tiebreak));
            standing.rank = tied.map_or(place, |it| it.rank);
            above = Some(*standing);
        }
        standings
    }

    fn standing(&self, number: Number) -> Standing {
        let record = &self.entrants[number].record;
        let tiebreak = match self.setup.format {
            Format::Arena { .. } => self.performance(record),
            Format::Swiss { .. } => self.sonneborn_berger(record),
        };
        Standing { rank: 0, number, score: self.score_of(number), tiebreak }
    }

    fn score_of(&self, number: Number) -> f64 {
        f64::from(self.entrants[number].record.half_points) / 2.0
    }

    /// The scores of those beaten, and half the scores of those drawn with.
    fn sonneborn_berger(&self, record: &Record) -> f64 {
        let total =
            |opponents: &[Number]| opponents.iter().fold(0.0, |sum, &it| sum + self.score_of(it));
        total(&record.beaten) + total(&record.drawn) / 2.0
    }

    fn performance(&self, record: &Record) -> f64 {
        let opponents = record.beaten.iter().chain(&record.drawn).chain(&record.lost_to);
        let ratings: i64 = opponents.map(|&it| i64::from(self.entrants[it].entry.rating)).sum();
        let lead = record.beaten.len() as f64 - record.lost_to.len() as f64;

        ((ratings as f64 + PERFORMANCE_MARGIN * lead) / record.games().max(1) as f64).round()
    }
}
