//! The table of a gauntlet, in which one engine plays a match against each of the others.

use std::fmt;

use super::{Contestant, Pairs, Standings};

/// The opponents meet only the first engine, so each is rated by that one match, with the first
/// engine at 0.
pub struct Ratings<'a> {
    first: &'a str,
    /// Each one's name, and its results as it sees them.
    opponents: Vec<(&'a str, Pairs)>,
}

impl<'a> Ratings<'a> {
    pub fn new(first: &'a Contestant) -> Self {
        Self { first: first.name(), opponents: Vec::new() }
    }

    pub fn add(&mut self, opponent: &'a Contestant, standings: &Standings) {
        self.opponents.push((opponent.name(), standings.pairs.reversed()));
    }
}

struct Row<'a> {
    name: &'a str,
    pairs: Pairs,
    elo: String,
    /// Its score against the first engine, which puts the rows in order.
    strength: f64,
}

impl fmt::Display for Ratings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut first =
            Row { name: self.first, pairs: Pairs::default(), elo: "0".into(), strength: 0.5 };
        let mut rows = Vec::new();
        for &(name, pairs) in self.opponents.iter().filter(|(_, pairs)| pairs.count() > 0) {
            rows.push(Row { name, pairs, elo: pairs.elo().to_string(), strength: pairs.score() });
            first.pairs += pairs.reversed();
        }
        if rows.is_empty() {
            return write!(f, "no pair of games was played without a fault");
        }

        rows.insert(0, first);
        rows.sort_by(|one, other| other.strength.total_cmp(&one.strength));

        let names = rows.iter().map(|row| row.name).chain(["engine"]);
        let width = names.map(|name| name.chars().count()).max().unwrap_or_default();
        write!(f, "{:width$}  {:>6}  {:>6}  Elo", "engine", "games", "score")?;
        for Row { name, pairs, elo, .. } in rows {
            let (games, percent) = (2 * pairs.count(), 100.0 * pairs.score());
            write!(f, "\n{name:width$}  {games:>6}  {percent:>5.1}%  {elo}")?;
        }
        Ok(())
    }
}
