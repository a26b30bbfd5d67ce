//! The rounds of a Swiss: when the next is, and how it is kept from spoiling those after it.
//!
//! In a small field, the best pairing for one round can leave none for a later one. So the rounds to
//! come are tried out, and such a pairing is passed over. With as many rounds as opponents, that
//! makes a round robin, and it still works when players come and go.

use fastrand::Rng;
use ninefold_table::Millis;

use crate::matching::Cost;
use crate::round::{Contender, Faults, Round};
use crate::{Attendance, Entrant, Format, Number, Tournament};

/// Where only a game with someone absent is left to play, they have this long to come back.
const WAIT_FOR_THE_ABSENT: Millis = 60_000;
/// How many rounds may be paired on trial, to choose one.
const TRIAL_ROUNDS: u32 = 4_000;
/// From the first trials to the last, the noise doubles so often. It then outweighs all but the byes.
const DOUBLINGS: u32 = 19;

impl Tournament {
    /// When the next round begins, or the tournament ends for want of one.
    pub(crate) fn next_round_at(&self, rounds: u32) -> Option<Millis> {
        if !self.in_play.is_empty() {
            return None;
        }
        if self.has_another_round(rounds) {
            return Some(self.rests_until);
        }

        let may_return =
            |it: &Entrant| matches!(it.attendance, Attendance::Present | Attendance::Absent);
        let is_worth_a_wait = self.round < rounds && self.have_yet_to_meet(may_return);
        Some(if is_worth_a_wait { self.rests_until + WAIT_FOR_THE_ABSENT } else { self.updated_at })
    }

    pub(crate) fn is_between_rounds(&self) -> bool {
        let Format::Swiss { rounds, .. } = self.setup.format else { return false };
        self.in_play.is_empty() && self.has_another_round(rounds)
    }

    pub(crate) fn has_another_round(&self, rounds: u32) -> bool {
        self.round < rounds && self.have_yet_to_meet(Entrant::is_free)
    }

    /// The pairs, with the one who begins first, and the byes.
    pub(crate) fn pair_round(
        &self,
        rounds: u32,
        rng: &mut Rng,
    ) -> (Vec<(Number, Number)>, Vec<Number>) {
        let rounds_after = rounds - self.round - 1;
        let field = self.field(rounds_after == 0);

        // While each has half of the field still to meet, all can be paired: Dirac's theorem.
        let can_be_cornered = rounds_after > 0 && field.len() <= 2 * rounds as usize + 1;
        let round = if can_be_cornered {
            pair_with_foresight(&field, rounds_after, rng)
        } else {
            Round::pair(&field, 0, rng)
        };

        let number = |place: usize| field[place].number;
        let pairs = round.pairs.into_iter().map(|(first, second)| (number(first), number(second)));
        (pairs.collect(), round.byes.into_iter().map(number).collect())
    }

    /// Whether any two such entrants have not been paired.
    fn have_yet_to_meet(&self, counts: impl Fn(&Entrant) -> bool) -> bool {
        let such = || self.entrants.iter().enumerate().filter(|(_, entrant)| counts(entrant));
        such().any(|(a, entrant)| such().any(|(b, _)| a != b && !entrant.opponents.contains(&b)))
    }

    fn field(&self, is_last_round: bool) -> Vec<Contender> {
        let free = self.free_by_rank();
        let unbeaten = free.iter().filter(|&&number| is_last_round && self.is_unbeaten(number));
        let finalists: Vec<_> = unbeaten.take(2).collect();

        let contender = |&number: &Number| {
            let entrant = &self.entrants[number];
            Contender {
                number,
                half_points: entrant.record.half_points as Cost,
                opponents: entrant.opponents.clone(),
                first_moves: entrant.first_moves,
                byes: entrant.byes,
                is_finalist: finalists.contains(&&number),
            }
        };
        free.iter().map(contender).collect()
    }

    /// One who has missed rounds is not.
    fn is_unbeaten(&self, number: Number) -> bool {
        let Entrant { record, byes, .. } = &self.entrants[number];
        record.lost_to.is_empty() && record.games() as u32 + byes >= self.round
    }
}

/// The first pairing after which a trial of the other rounds has no fault, or else the best tried.
/// The first trials are of the cheapest pairing, and the later ones stray ever further from it.
fn pair_with_foresight(field: &[Contender], rounds_after: u32, rng: &mut Rng) -> Round {
    let trials = TRIAL_ROUNDS / (rounds_after + 1);
    let mut best: Option<(Faults, Round)> = None;

    for trial in 0..trials {
        let round = Round::pair(field, 1 << (trial * DOUBLINGS / trials), rng);
        let faults = try_out(&round, field.to_vec(), rounds_after, rng);

        if faults == Faults::default() {
            return round;
        }
        if best.as_ref().is_none_or(|(fewest, _)| faults < *fewest) {
            best = Some((faults, round));
        }
    }
    best.expect("there was a trial").1
}

/// The faults of this round and those after it, with ranks at random and scores left out.
fn try_out(round: &Round, mut field: Vec<Contender>, rounds_after: u32, rng: &mut Rng) -> Faults {
    let mut faults = Faults::default();
    round.play(&mut field, &mut faults);
    field.iter_mut().for_each(|contender| contender.half_points = 0);

    let noise = 1 << rng.u32(0..DOUBLINGS);
    for _ in 0..rounds_after {
        rng.shuffle(&mut field);

        let round = Round::pair(&field, noise, rng);
        if round.pairs.is_empty() {
            break;
        }
        round.play(&mut field, &mut faults);
    }
    faults
}
