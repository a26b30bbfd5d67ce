//! Pairing an arena: in waves, of all who are free.

use fastrand::Rng;
use ninefold_table::Millis;

use crate::matching::{Cost, cheapest_pairs};
use crate::{Number, Tournament};

/// Those who come free within this time are paired together, which leaves more choice.
pub(crate) const WAVE_INTERVAL: Millis = 1_000;
/// Two who have just met wait this long for another game to end, before they meet again.
const REMATCH_WAIT: Millis = 10_000;
/// No one is paired further down the list of those who are free.
const REACH: usize = 24;

const PER_PLACE_APART: Cost = 8;
/// Of an odd number, the one who has waited least is left out.
const PER_SECOND_WAITED: Cost = 1_000;
const MAX_SECONDS_WAITED: i64 = 60;

impl Tournament {
    pub(crate) fn next_wave_at(&self) -> Option<Millis> {
        let numbers = 0..self.entrants.len();
        let free: Vec<Number> = numbers.filter(|&it| self.entrants[it].is_free()).collect();
        if free.len() < 2 {
            return None;
        }

        let has_new_opponent =
            |&a: &Number| free.iter().any(|&b| a != b && !self.have_just_met(a, b));
        if self.in_play.is_empty() || free.iter().any(has_new_opponent) {
            return Some(self.rests_until);
        }

        let all_free_since = free.iter().map(|&it| self.entrants[it].free_since).max()?;
        Some(self.rests_until.max(all_free_since + REMATCH_WAIT))
    }

    /// Each pair, with the one who begins first.
    pub(crate) fn pair_wave(&self, rng: &mut Rng, now: Millis) -> Vec<(Number, Number)> {
        let free = self.free_by_rank();

        let mut possible = Vec::new();
        for upper in 0..free.len() {
            let others =
                (upper + 1..free.len()).filter(|&it| !self.have_just_met(free[upper], free[it]));
            for lower in others.take(REACH) {
                let distance = PER_PLACE_APART * (lower - upper) as Cost;
                let other_costs = self.cost_apart_from_rank(free[upper], free[lower], now);
                possible.push((upper, lower, distance + other_costs));
            }
        }

        // If all who are free have just met, the best two meet again.
        let pairs = if possible.is_empty() { vec![(0, 1)] } else { cheapest_pairs(possible) };
        pairs.into_iter().map(|(a, b)| self.in_order_of_play(free[a], free[b], rng)).collect()
    }

    fn have_just_met(&self, a: Number, b: Number) -> bool {
        let last_opponent = |number: Number| self.entrants[number].opponents.last().copied();
        last_opponent(a) == Some(b) || last_opponent(b) == Some(a)
    }

    fn cost_apart_from_rank(&self, a: Number, b: Number, now: Millis) -> Cost {
        let [a, b] = [a, b].map(|number| &self.entrants[number]);
        let seconds = |since: Millis| ((now - since) / 1_000).min(MAX_SECONDS_WAITED) as Cost;

        a.first_moves.cost_of_meeting(b.first_moves)
            - PER_SECOND_WAITED * (seconds(a.free_since) + seconds(b.free_since))
    }

    fn in_order_of_play(&self, a: Number, b: Number, rng: &mut Rng) -> (Number, Number) {
        let a_begins =
            self.entrants[a].first_moves.begins_against(self.entrants[b].first_moves, rng);
        if a_begins { (a, b) } else { (b, a) }
    }
}
