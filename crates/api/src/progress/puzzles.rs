//! What the puzzles that were played amount to.

use ninefold_coach::{Puzzle, PuzzleRating};
use ninefold_table::Millis;

use super::fact::Fact;
use super::keep_last;
use crate::calendar::TIMES;
use crate::players::RatingPoint;
use crate::puzzles::MAX_SEEN;

const MAX_RATING_POINTS: usize = 1_000;

#[derive(Default)]
pub(super) struct PuzzleRecord {
    pub rating: Option<PuzzleRating>,
    pub ratings: Vec<RatingPoint>,
    pub seen: Vec<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Attempt<'a> {
    at: Millis,
    id: &'a str,
    /// Nothing if it is not rated.
    solved: Option<bool>,
}

impl PuzzleRecord {
    pub fn of(facts: &[&Fact]) -> Self {
        let mut record = Self::default();
        let mut ratings = Vec::new();
        let mut attempts = Vec::new();

        for fact in facts {
            match fact {
                Fact::Rating(rating) => ratings.push(*rating),
                Fact::Seen { id } => record.seen.push(id.clone()),
                Fact::Unrated { id, at } => attempts.push(Attempt { at: *at, id, solved: None }),
                Fact::Puzzle { id, solved, at } => {
                    attempts.push(Attempt { at: *at, id, solved: Some(*solved) });
                }
                _ => {}
            }
        }

        // Of several devices' ratings, the most certain rests on the most puzzles.
        record.rating = ratings.into_iter().min_by(|a, b| {
            let by_certainty = a.deviation.total_cmp(&b.deviation);
            by_certainty
                .then(a.rating.total_cmp(&b.rating))
                .then(a.volatility.total_cmp(&b.volatility))
        });
        record.seen.sort();
        record.seen.dedup();
        keep_last(&mut record.seen, MAX_SEEN);

        attempts.sort();
        for attempt in attempts {
            record.count(attempt);
        }
        keep_last(&mut record.ratings, MAX_RATING_POINTS);
        record
    }

    fn count(&mut self, Attempt { at, id, solved }: Attempt) {
        let is_new = !self.seen.iter().any(|seen| seen == id);
        let Some(puzzle) = Puzzle::with_id(id).filter(|_| is_new) else { return };

        self.seen.push(id.into());
        keep_last(&mut self.seen, MAX_SEEN);

        let Some(solved) = solved else { return };
        let rating = self.rating.unwrap_or_default().after(puzzle, solved);
        self.rating = Some(rating);

        // `Fact::check` takes a puzzle with any time.
        let at = at.clamp(*TIMES.start(), *TIMES.end());
        self.ratings.push(RatingPoint { at, rating: rating.rating.round() as i64 });
    }
}
