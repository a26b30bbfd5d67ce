//! Spaced repetition: when each of the player's own mistakes comes back.

use std::collections::BTreeMap;

use ninefold_table::{DAY, Millis};
use serde::Serialize;
use utoipa::ToSchema;

use super::fact::{Fact, Mistake, Retry};
use super::keep_last;

/// The days until a mistake comes back. After the last of them, a right answer ends it.
const INTERVALS: [i64; 4] = [1, 3, 7, 21];
const MAX_EXERCISES: usize = 200;
const MINUTE: Millis = 60_000;

#[derive(Serialize, ToSchema)]
pub struct Exercise {
    mistake: Mistake,
    /// How many of the intervals of 1, 3, 7 and 21 days have begun. It is 0 until the first retry.
    step: usize,
    /// From then it is to be tried again.
    due_at: i64,
}

pub(super) struct Exercises {
    pub open: Vec<Exercise>,
    pub learned: usize,
}

impl Exercises {
    pub fn of(facts: &[&Fact]) -> Self {
        let mut mistakes = Vec::new();
        let mut retries = Vec::new();
        for fact in facts {
            match fact {
                Fact::Mistake(mistake) => mistakes.push(mistake),
                Fact::Retry(retry) => retries.push(retry),
                _ => {}
            }
        }
        mistakes.sort_by_key(|it| (it.at, &it.game, it.played, it.best, &it.habit));
        retries.sort_by_key(|it| (it.at, it.right, it.utc_offset));

        // To go wrong in the same position in a later game starts it over.
        let mut by_position = BTreeMap::new();
        for mistake in mistakes {
            by_position
                .insert((&mistake.position, mistake.rules.to_string()), Exercise::new(mistake));
        }
        for retry in retries {
            if let Some(exercise) = by_position.get_mut(&(&retry.position, retry.rules.to_string()))
            {
                exercise.count(retry);
            }
        }

        let (learned, mut open): (Vec<_>, Vec<_>) =
            by_position.into_values().partition(Exercise::is_learned);
        open.sort_by_key(|exercise| exercise.mistake.at);
        keep_last(&mut open, MAX_EXERCISES);
        Self { open, learned: learned.len() }
    }
}

impl Exercise {
    fn new(mistake: &Mistake) -> Self {
        Self { mistake: mistake.clone(), step: 0, due_at: mistake.at }
    }

    fn is_learned(&self) -> bool {
        self.step > INTERVALS.len()
    }

    fn count(&mut self, retry: &Retry) {
        // An early right answer, as from a second device, shows nothing. A miss always does.
        let counts_from = if retry.right { self.due_at } else { self.mistake.at };
        if retry.at < counts_from {
            return;
        }

        self.step = if retry.right { self.step + 1 } else { 1 };
        if let Some(days) = INTERVALS.get(self.step - 1) {
            self.due_at = start_of_day(retry) + days * DAY;
        }
    }
}

/// The player's last midnight, so that what was tried in the evening is ready the next morning.
fn start_of_day(retry: &Retry) -> Millis {
    let local_time = retry.at + Millis::from(retry.utc_offset) * MINUTE;
    retry.at - local_time.rem_euclid(DAY)
}
