//! What is settled before the first move.

use std::ops::{Index, IndexMut};

use ninefold_rules::{Mark, Position, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::names::without_labels;
use crate::{Names, Pair, Scores, Tally, TimeControl};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    /// Who made the game.
    pub host: Person,
    pub opponent: Opponent,
    pub names: Names,
    /// The host's mark.
    pub mark: Mark,
    pub first: Mark,
    /// The position to begin from, if not the empty board. Its side to move is `first`.
    pub position: Option<String>,
    pub tossed: Tossed,
    pub clock: Option<TimeControl>,
    /// Against the computer, the host's clock waits for the toss and for each mark to show. False
    /// in stored games that lack the field, so that their clocks replay as they ran.
    #[serde(default)]
    pub clock_waits: bool,
    /// In place of a clock: the days that each move may take.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days: Option<u8>,
    /// The game leaves its players' ratings as they are.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unrated: bool,
    /// The only one who may take the open seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invited: Option<Person>,
    /// The id of the tournament that paired the game. It then cannot be aborted, and has no
    /// take-back and no rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<String>,
    /// The game comes from quick pairing, so anyone may find it.
    pub paired: bool,
    /// The game began on a player's device, where no server saw the toss. It is never rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_device: bool,
    /// The score of these two players before this game.
    pub tally: Tally,
    /// The scores of the other pairs that have played in the series.
    #[serde(default, skip_serializing_if = "Scores::is_empty")]
    pub other_scores: Scores,
}

impl Setup {
    /// An invitation to a first game, from the empty board and with no clock. X begins.
    pub fn open(rules: Rules, host: Person, mark: Mark) -> Self {
        Self {
            rules,
            host,
            opponent: Opponent::Friend(None),
            names: Names::default(),
            mark,
            first: Mark::X,
            position: None,
            tossed: Tossed { mark: false, first: false },
            clock: None,
            clock_waits: true,
            days: None,
            unrated: false,
            invited: None,
            tournament: None,
            paired: false,
            from_device: false,
            tally: Tally::default(),
            other_scores: Scores::default(),
        }
    }

    pub fn start(&self) -> Position {
        let given = self.position.as_ref().and_then(|text| Position::parse(self.rules, text).ok());
        given.unwrap_or(Position::new(self.rules, self.first))
    }

    pub(crate) fn pair(&self) -> Pair {
        Pair::new(&without_labels(&self.names), &self.opponent)
    }

    /// The scores of all pairs before this game.
    pub fn scores(&self) -> Scores {
        let mut scores = self.other_scores.clone();
        scores.insert(self.pair(), self.tally);
        scores
    }
}

/// Who sits across from the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    /// Someone at the host's screen.
    Local,
    Computer {
        level: u8,
    },
    /// Someone online, or an open seat.
    Friend(Option<Person>),
}

impl Opponent {
    pub(crate) fn friend_mut(&mut self) -> Option<&mut Person> {
        match self {
            Self::Friend(friend) => friend.as_mut(),
            Self::Local | Self::Computer { .. } => None,
        }
    }
}

/// A player, as they were when they sat down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    pub name: String,
    pub kind: Kind,
    pub rating: i32,
    /// The rating is still uncertain.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
    /// The id of a bot's account.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
}

impl Person {
    pub const FORMER_NAME: &str = "Former player";

    /// Whether this stands in for someone who has deleted their account.
    pub fn is_former(&self) -> bool {
        self.id.is_empty()
    }

    /// Whoever holds a device, as the games on it know them.
    pub fn on_device() -> Self {
        Self { id: "device".into(), name: String::new(), ..Self::former() }
    }

    /// The same player under another name, with nothing that would show who they are.
    pub fn as_guest(&self, name: &str) -> Self {
        Self { id: self.id.clone(), name: name.into(), ..Self::former() }
    }

    pub(crate) fn former() -> Self {
        Self {
            id: String::new(),
            name: Self::FORMER_NAME.into(),
            kind: Kind::Guest,
            rating: 0,
            provisional: false,
            owner: None,
        }
    }

    /// The id of the account that answers for this player.
    pub(crate) fn account(&self) -> Option<&str> {
        (self.kind != Kind::Guest).then(|| self.owner.as_deref().unwrap_or(&self.id))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Guest,
    Account,
    Bot,
}

/// What chance decided. The rest was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Tossed {
    pub mark: bool,
    pub first: bool,
}

/// How two separate coins fell: one for the host's mark, one for who goes first.
#[derive(Clone, Copy, Debug)]
pub struct Toss {
    pub mark: Mark,
    pub first: Mark,
}

/// One value for each mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ByMark<T> {
    pub x: T,
    pub o: T,
}

impl<T> ByMark<T> {
    pub fn from_fn(mut value: impl FnMut(Mark) -> T) -> Self {
        Self { x: value(Mark::X), o: value(Mark::O) }
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        if mark == Mark::X { &self.x } else { &self.o }
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        if mark == Mark::X { &mut self.x } else { &mut self.o }
    }
}
