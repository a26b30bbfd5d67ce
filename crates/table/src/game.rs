//! The state of a game, and what can be read from it.

use ninefold_rules::{Mark, Move, Position};
use serde::Serialize;
use utoipa::ToSchema;

use crate::names::without_labels;
use crate::offer::Offers;
use crate::{ByMark, Clock, Ending, Kind, Millis, Names, Opponent, Person, Remark, Scores, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: String,
    /// How many events the game has had, which is the sequence number of the last.
    pub version: u32,
    pub setup: Setup,
    /// Who is in the second seat now. The setup has who was at first.
    pub opponent: Opponent,
    pub names: Names,
    pub moves: Vec<Move>,
    pub position: Position,
    pub clock: Option<Clock>,
    pub ending: Option<Ending>,
    /// It was a challenge, to which the answer was no.
    pub is_declined: bool,
    pub rating_change: Option<ByMark<i32>>,
    pub remarks: Vec<Remark>,
    /// The id of the series' next game.
    pub next: Option<String>,
    pub created_at: Millis,
    pub started_at: Option<Millis>,
    pub ended_at: Option<Millis>,
    pub updated_at: Millis,
    pub turn_since: Millis,
    /// How long the finished turns took, leaving out the breaks in them.
    pub time_played: Millis,
    /// A moderator has undone its rating, for good.
    pub(crate) is_struck_off: bool,
    pub(crate) offers: Offers,
    /// How long each player's round trip took at their last move.
    pub(crate) lag: ByMark<Millis>,
    /// When each player last sat down or moved, or the servers came back.
    pub(crate) seen_at: ByMark<Millis>,
    /// The series' scores, this game included.
    pub(crate) scores: Scores,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Over,
}

impl Status {
    pub fn of(started_at: Option<Millis>, ended_at: Option<Millis>) -> Self {
        match (started_at, ended_at) {
            (_, Some(_)) => Self::Over,
            (Some(_), None) => Self::Playing,
            (None, None) => Self::Waiting,
        }
    }
}

impl Game {
    /// The game after its first event.
    pub fn new(id: String, setup: Setup, at: Millis) -> Self {
        Self {
            id,
            version: 1,
            opponent: setup.opponent.clone(),
            names: without_labels(&setup.names),
            moves: Vec::new(),
            position: setup.start(),
            clock: setup.clock.map(Clock::new),
            offers: Offers::default(),
            ending: None,
            is_declined: false,
            rating_change: None,
            is_struck_off: false,
            remarks: Vec::new(),
            next: None,
            lag: ByMark::default(),
            created_at: at,
            started_at: (setup.opponent != Opponent::Friend(None)).then_some(at),
            ended_at: None,
            updated_at: at,
            turn_since: at,
            time_played: 0,
            seen_at: ByMark::from_fn(|_| at),
            scores: setup.scores(),
            setup,
        }
    }

    pub fn status(&self) -> Status {
        Status::of(self.started_at, self.ended_at)
    }

    pub fn is_online(&self) -> bool {
        matches!(self.opponent, Opponent::Friend(_))
    }

    pub(crate) fn is_against_bot(&self) -> bool {
        matches!(&self.opponent, Opponent::Friend(Some(friend)) if friend.kind == Kind::Bot)
    }

    pub(crate) fn has_bot(&self) -> bool {
        self.is_online() && self.persons().any(|person| person.kind == Kind::Bot)
    }

    /// Those who act for the marks. The host at one screen comes twice.
    pub fn persons(&self) -> impl Iterator<Item = &Person> {
        Mark::ALL.into_iter().filter_map(|mark| self.person(mark))
    }

    /// Who acts for a mark. At one screen the host acts for both.
    pub fn person(&self, mark: Mark) -> Option<&Person> {
        if mark == self.setup.mark {
            return Some(&self.setup.host);
        }

        match &self.opponent {
            Opponent::Local => Some(&self.setup.host),
            Opponent::Friend(friend) => friend.as_ref(),
            Opponent::Computer { .. } => None,
        }
    }

    pub fn holds(&self, player: &str, mark: Mark) -> bool {
        self.person(mark).is_some_and(|person| person.id == player)
    }

    /// Whether the open seat is kept for this player.
    pub fn invites(&self, player: &str) -> bool {
        self.setup.invited.as_ref().is_some_and(|invited| invited.id == player)
    }

    /// The mark of a player of an online game.
    pub fn online_seat(&self, viewer: Option<&str>) -> Option<Mark> {
        let player = viewer.filter(|_| self.is_online())?;
        Mark::ALL.into_iter().find(|&mark| self.holds(player, mark))
    }

    /// A spectator holds no mark, and the host at one screen holds both.
    pub fn marks_held_by(&self, viewer: Option<&str>) -> Vec<Mark> {
        let is_held = |&mark: &Mark| viewer.is_some_and(|id| self.holds(id, mark));
        Mark::ALL.into_iter().filter(is_held).collect()
    }

    /// The computer's level, if it plays this mark.
    pub fn level(&self, mark: Mark) -> Option<u8> {
        match self.opponent {
            Opponent::Computer { level } if mark != self.setup.mark => Some(level),
            _ => None,
        }
    }

    /// The computer's level, if it owes a move.
    pub fn level_to_move(&self) -> Option<u8> {
        self.level(self.position.turn()).filter(|_| self.status() == Status::Playing)
    }

    pub(crate) fn mover_at(&self, ply: usize) -> Mark {
        if ply.is_multiple_of(2) { self.setup.first } else { !self.setup.first }
    }

    /// No person has moved, though the computer may have opened.
    pub(crate) fn is_untouched(&self) -> bool {
        let computer_opens = self.level(self.setup.first).is_some();
        self.moves.len() <= usize::from(computer_opens)
    }

    pub(crate) fn both_have_moved(&self) -> bool {
        self.moves.len() >= 2
    }
}
