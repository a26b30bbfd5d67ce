//! The mistakes of many games, counted by reason.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use ninefold_api::Review;
use ninefold_rules::Mark;
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Totals {
    games: usize,
    reasons: BTreeMap<&'static str, Total>,
}

#[derive(Default, Serialize)]
struct Total {
    mistakes: usize,
    /// Those of them that decided a game.
    decisive: usize,
}

impl Totals {
    /// Adds a game, and the mistakes that these sides made in it.
    pub fn count(&mut self, review: &Review, sides: &[Mark]) {
        self.games += 1;

        for (index, reviewed) in review.moves.iter().enumerate() {
            let Some(reason) = reviewed.reason.filter(|_| sides.contains(&reviewed.mark)) else {
                continue;
            };

            let total = self.reasons.entry(reason.into()).or_default();
            total.mistakes += 1;
            total.decisive += usize::from(review.decisive == Some(index));
        }
    }

    pub fn print(&self, output: &mut impl Write, as_json: bool) -> io::Result<()> {
        if as_json {
            return writeln!(output, "{}", serde_json::to_string(self)?);
        }

        let mut commonest_first: Vec<_> = self.reasons.iter().collect();
        commonest_first.sort_by_key(|(_, total)| Reverse(total.mistakes));

        writeln!(
            output,
            "Games: {}\n{:<22}{:>9}{:>9}",
            self.games, "reason", "mistakes", "decisive"
        )?;
        for (reason, Total { mistakes, decisive }) in commonest_first {
            writeln!(output, "{reason:<22}{mistakes:>9}{decisive:>9}")?;
        }
        Ok(())
    }
}
