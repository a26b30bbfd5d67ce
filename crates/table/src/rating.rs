//! Glicko-2 ratings. Each game is a rating period of its own.

use ninefold_rules::{Mark, Outcome};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::{ByMark, Change, Event, Game, Person};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Rating {
    pub const NEW: Self = Self { value: 1500.0, deviation: 500.0, volatility: 0.06 };

    /// A rating with a larger deviation is provisional.
    pub const SETTLED_DEVIATION: f64 = 110.0;

    pub fn rounded(self) -> i32 {
        self.value.round() as i32
    }

    fn after(self, results: &[(Rating, Outcomes)]) -> Self {
        let glicko = |r: Rating| Glicko2Rating::from((r.value, r.deviation, r.volatility));
        let results: Vec<_> =
            results.iter().map(|&(rating, result)| (glicko(rating), result)).collect();

        let new = glicko2_rating_period(&glicko(self), &results, &Glicko2Config::new());
        Self { value: new.rating, deviation: new.deviation, volatility: new.volatility }
    }
}

impl Game {
    /// Whether the game has changed its players' ratings, or will when it ends.
    pub fn is_rated(&self) -> bool {
        if self.ending.is_some() { self.rating_change.is_some() } else { self.can_be_rated() }
    }

    /// A game that ends before both have moved is not rated.
    pub fn awaits_rating(&self) -> bool {
        let has_counted = self.ending.is_some() && self.both_have_moved();
        has_counted && self.can_be_rated() && self.rating_change.is_none()
    }

    /// Whole Ultimate games between two accounts are. A bot counts as its owner's account.
    fn can_be_rated(&self) -> bool {
        let [x, o] = Mark::ALL.map(|mark| self.person(mark).and_then(Person::account));
        let is_whole = self.setup.rules.is_ultimate() && self.setup.position.is_none();
        let is_meant_to = !self.setup.from_device && !self.setup.unrated && !self.is_struck_off;
        is_whole && is_meant_to && x.is_some() && o.is_some() && x != o
    }

    /// The players' new ratings, and the change that records them in a game that awaits them.
    pub fn rate(&self, before: ByMark<Rating>) -> (ByMark<Rating>, Change) {
        let winner = self.ending.and_then(|ending| ending.result).and_then(Outcome::winner);
        let after = ByMark::from_fn(|mark| {
            let result = match winner {
                Some(winner) if winner == mark => Outcomes::WIN,
                Some(_) => Outcomes::LOSS,
                None => Outcomes::DRAW,
            };
            before[mark].after(&[(before[!mark], result)])
        });

        let gain = ByMark::from_fn(|mark| after[mark].rounded() - before[mark].rounded());
        (after, self.after(Event::Rated(gain), self.updated_at))
    }
}

#[test]
fn ratings_match_the_worked_example_in_glickmans_paper() {
    let rating = |value, deviation| Rating { value, deviation, volatility: 0.06 };
    let after = rating(1500.0, 200.0).after(&[
        (rating(1400.0, 30.0), Outcomes::WIN),
        (rating(1550.0, 100.0), Outcomes::LOSS),
        (rating(1700.0, 300.0), Outcomes::LOSS),
    ]);
    // The paper rounds its steps, so its last digit may be one off.
    assert!((after.value - 1464.06).abs() < 0.015, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
}
