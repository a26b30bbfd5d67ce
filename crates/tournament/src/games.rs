//! From a pairing to a game, and from a finished game to its report.

use ninefold_rules::{Mark, Outcome};
use ninefold_table::{self as table, Game, Millis, Opponent, Person, Reason};
use serde::{Deserialize, Serialize};

use crate::{Number, Tournament};

/// A draw that is agreed before so many moves scores nothing in an arena.
const EARLY_DRAW: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// The game's id.
    pub game: String,
    /// Who moves first, with X.
    pub first: Number,
    pub second: Number,
}

impl Pairing {
    /// None if the entrant is not one of the two.
    pub fn mark_of(&self, entrant: Number) -> Option<Mark> {
        let seats = [(self.first, Mark::X), (self.second, Mark::O)];
        seats.into_iter().find(|&(number, _)| number == entrant).map(|(_, mark)| mark)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub game: String,
    pub ended_at: Millis,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won { by_first: bool, loser_is_absent: bool },
    Drawn { is_early: bool },
}

impl Report {
    /// None until the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        let table::Ending { result, reason } = game.ending?;

        let verdict = match result.and_then(Outcome::winner) {
            Some(winner) => Verdict::Won {
                by_first: winner == game.setup.first,
                loser_is_absent: reason == Reason::Left,
            },
            None => Verdict::Drawn {
                is_early: reason == Reason::Agreement && game.moves.len() < EARLY_DRAW,
            },
        };
        Some(Self { game: game.id.clone(), ended_at: game.ended_at?, verdict })
    }
}

impl Tournament {
    /// The game of a pairing. The players are those who hold its two entries now.
    pub fn game_for(&self, pairing: &Pairing, [first, second]: [&Person; 2]) -> table::Change {
        let setup = table::Setup {
            opponent: Opponent::Friend(Some(self.seated(pairing.second, second))),
            clock: Some(self.setup.clock),
            tournament: Some(self.id.clone()),
            ..table::Setup::open(self.setup.rules, self.seated(pairing.first, first), Mark::X)
        };
        table::Change::arrange(pairing.game.clone(), setup, self.updated_at)
    }

    /// An account shows only under its own name, and never in a club.
    fn seated(&self, number: Number, player: &Person) -> Person {
        let name = &self.entrants[number].entry.name;
        let shows_account = *name == player.name && self.setup.club.is_none();

        if shows_account { player.clone() } else { player.as_guest(name) }
    }
}
