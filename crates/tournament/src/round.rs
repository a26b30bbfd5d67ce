//! One round of a Swiss, as the cheapest matching. From the highest cost down: a bye that is not
//! due, a last round without its final, a third first move running, and a gap in score.

use fastrand::Rng;

use crate::Number;
use crate::first_moves::{FirstMoves, THIRD_FIRST_RUNNING};
use crate::matching::{Cost, cheapest_pairs};

const PER_PLACE_IN_THE_QUEUE_FOR_A_BYE: Cost = 2_000_000;
/// Those further back are all alike, which keeps the costs in range.
const LONGEST_QUEUE: usize = 40;
const FINAL: Cost = 600_000;
/// For the square of the gap, in half points.
const PER_GAP: Cost = 32;

/// What pairing needs to know of an entrant.
#[derive(Clone)]
pub(crate) struct Contender {
    pub number: Number,
    pub half_points: Cost,
    pub opponents: Vec<Number>,
    pub first_moves: FirstMoves,
    pub byes: u32,
    /// One of two who should meet in this round.
    pub is_finalist: bool,
}

/// By place in the field.
pub(crate) struct Round {
    /// With the one who begins first.
    pub pairs: Vec<(usize, usize)>,
    pub byes: Vec<usize>,
}

/// What a round could not avoid. The first outweighs the second.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Faults {
    missing_games: usize,
    third_first_moves: usize,
}

impl Round {
    /// The field is in order of rank. Up to `noise` is added at random to the cost of each pair.
    pub fn pair(field: &[Contender], noise: Cost, rng: &mut Rng) -> Self {
        let claims = claims_to_a_game(field);

        let mut possible = Vec::new();
        for (upper, a) in field.iter().enumerate() {
            for (lower, b) in field.iter().enumerate().skip(upper + 1) {
                if !a.opponents.contains(&b.number) {
                    let cost = cost(a, b) + rng.i32(0..=noise);
                    possible.push((upper, lower, cost - claims[upper] - claims[lower]));
                }
            }
        }

        let mut pairs = cheapest_pairs(possible);
        for (a, b) in &mut pairs {
            if !field[*a].first_moves.begins_against(field[*b].first_moves, rng) {
                std::mem::swap(a, b);
            }
        }

        let is_paired = |place: &usize| pairs.iter().any(|(a, b)| a == place || b == place);
        let byes = (0..field.len()).filter(|place| !is_paired(place)).collect();
        Self { pairs, byes }
    }

    /// Brings the field past this round, and adds to the faults so far.
    pub fn play(&self, field: &mut [Contender], faults: &mut Faults) {
        for &(first, second) in &self.pairs {
            let cost = field[first].first_moves.cost_of_meeting(field[second].first_moves);
            faults.third_first_moves += usize::from(cost >= THIRD_FIRST_RUNNING);

            for (own, other) in [(first, second), (second, first)] {
                let opponent = field[other].number;
                field[own].opponents.push(opponent);
                field[own].first_moves.note(own == first);
            }
        }

        faults.missing_games += self.byes.len() / 2;
        for &place in &self.byes {
            field[place].byes += 1;
        }
    }
}

fn cost(a: &Contender, b: &Contender) -> Cost {
    let gap = a.half_points - b.half_points;
    let is_final = a.is_finalist && b.is_finalist;

    PER_GAP * gap * gap + a.first_moves.cost_of_meeting(b.first_moves)
        - FINAL * Cost::from(is_final)
}

/// The matching leaves out whoever has the least claim: the lowest of those with the fewest byes.
fn claims_to_a_game(field: &[Contender]) -> Vec<Cost> {
    let mut queue: Vec<usize> = (0..field.len()).rev().collect();
    queue.sort_by_key(|&place| field[place].byes);

    let mut claims = vec![0; field.len()];
    for (ahead, place) in queue.into_iter().enumerate() {
        claims[place] = PER_PLACE_IN_THE_QUEUE_FOR_A_BYE * ahead.min(LONGEST_QUEUE) as Cost;
    }
    claims
}
