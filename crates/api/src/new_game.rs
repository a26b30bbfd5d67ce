//! From what a player asks for to the setup of a game.

use ninefold_engine::Level;
use ninefold_rules::{Mark, Position, Rules};
use ninefold_table::{self as table, Action, Person, Setup, TimeControl, Toss, Tossed};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::friends::PlayerRef;
use crate::game::Opponent;
use crate::names;
use crate::refusal::{Refusal, Result};

const MAX_DAYS: u8 = 14;

#[derive(Deserialize, ToSchema)]
pub struct NewGame {
    #[serde(default)]
    rules: Rules,
    opponent: Opponent,
    /// The computer's. By default 10 in classic, and otherwise 3.
    #[schema(minimum = 1, maximum = 10)]
    level: Option<u8>,
    /// The creator's name and the second person's, of up to 40 characters each.
    #[serde(default)]
    #[schema(max_items = 2)]
    names: Vec<Option<String>>,
    /// The creator's mark.
    #[serde(default)]
    mark: Choice,
    #[serde(default)]
    first: Choice,
    clock: Option<TimeControl>,
    /// With `friend`, in place of `clock`: the days that each move may take.
    #[schema(minimum = 1, maximum = 14)]
    days: Option<u8>,
    /// With false, the game leaves ratings as they are.
    rated: Option<bool>,
    /// With `friend`: the person for whom the open seat is kept. Their stream tells them. A bot is
    /// challenged with `bot`.
    pub challenge: Option<PlayerRef>,
    /// With `friend`: the name of a bot that is online, which takes the other seat at once.
    pub bot: Option<String>,
    /// A position to begin from. Its side to move goes first.
    position: Option<String>,
    /// With `local` or `computer`: the id of an earlier such game, whose series this one joins and
    /// whose scores it keeps. One that is gone or another's is passed over.
    follows: Option<String>,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Choice {
    X,
    O,
    #[default]
    Random,
}

impl Choice {
    fn mark(self) -> Option<Mark> {
        match self {
            Self::X => Some(Mark::X),
            Self::O => Some(Mark::O),
            Self::Random => None,
        }
    }
}

impl NewGame {
    /// The toss settles what the host has not chosen.
    pub fn setup(&self, host: &Person, toss: Toss) -> Result<Setup> {
        names::check_count(&self.names)?;
        check_clock(self.clock)?;
        self.check_days()?;

        let start = start(self.rules, self.position.as_deref())?;
        let names = names::of_seats(&self.names)?;
        let opponent = opponent(self.opponent, self.level, self.rules)?;
        self.check_challenge()?;

        let chosen_mark = self.mark.mark();
        let chosen_first = start.map(|start| start.turn()).or(self.first.mark());
        let host = names::seated(host, names[0].clone());

        Ok(Setup {
            opponent,
            names,
            first: chosen_first.unwrap_or(toss.first),
            position: start.map(|start| start.to_string()),
            tossed: Tossed { mark: chosen_mark.is_none(), first: chosen_first.is_none() },
            clock: self.clock,
            days: self.days,
            unrated: self.rated == Some(false),
            ..Setup::open(self.rules, host, chosen_mark.unwrap_or(toss.mark))
        })
    }

    fn check_days(&self) -> Result<()> {
        let Some(days) = self.days else { return Ok(()) };

        if !(1..=MAX_DAYS).contains(&days) || self.clock.is_some() {
            return Err(Refusal::BadDays { most: MAX_DAYS });
        }
        if self.opponent != Opponent::Friend || self.bot.is_some() {
            return Err(Refusal::NeedsFriend);
        }
        Ok(())
    }

    /// Only the seat of a `friend` can be kept, for either a person or a bot.
    fn check_challenge(&self) -> Result<()> {
        let is_online = self.opponent == Opponent::Friend;

        if self.challenge.is_some() && (!is_online || self.bot.is_some()) {
            return Err(Refusal::NeedsFriend);
        }
        if self.bot.is_some() && !is_online {
            return Err(Refusal::BotNeedsFriend);
        }
        Ok(())
    }

    /// The id of the game whose scores are to be kept. An online game starts a series of its own.
    pub fn follows(&self) -> Option<&str> {
        self.follows.as_deref().filter(|_| self.opponent != Opponent::Friend)
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Seek {
    #[serde(default)]
    rules: Rules,
    clock: Option<TimeControl>,
}

impl Seek {
    /// A game that waits for anyone, with all left to the toss.
    pub fn setup(&self, host: &Person, toss: Toss) -> Result<Setup> {
        check_clock(self.clock)?;

        Ok(Setup {
            first: toss.first,
            tossed: Tossed { mark: true, first: true },
            clock: self.clock,
            paired: true,
            ..Setup::open(self.rules, host.clone(), toss.mark)
        })
    }
}

#[derive(Deserialize, ToSchema)]
pub struct NewOpponent {
    opponent: Opponent,
    #[schema(minimum = 1, maximum = 10)]
    level: Option<u8>,
}

impl NewOpponent {
    /// Without a level, the computer keeps the one that it has in this game.
    pub fn action(&self, game: &table::Game) -> Result<Action> {
        let level = self.level.or(game.level(!game.setup.mark));
        Ok(Action::ChangeOpponent(opponent(self.opponent, level, game.setup.rules)?))
    }
}

fn opponent(kind: Opponent, level: Option<u8>, rules: Rules) -> Result<table::Opponent> {
    let level = level.unwrap_or(if rules.is_ultimate() { 3 } else { 10 });
    self::level(level)?;

    Ok(match kind {
        Opponent::Local => table::Opponent::Local,
        Opponent::Computer => table::Opponent::Computer { level },
        Opponent::Friend => table::Opponent::Friend(None),
    })
}

/// Holds a setup that was made on a device to the limits of a request.
pub(crate) fn check(setup: &Setup) -> Result<()> {
    check_clock(setup.clock)?;
    names::of_seats(&setup.names)?;
    start(setup.rules, setup.position.as_deref())?;

    let is_arranged = setup.paired
        || setup.days.is_some()
        || setup.invited.is_some()
        || setup.tournament.is_some();
    let is_possible =
        setup.start().turn() == setup.first && !is_arranged && setup.scores().are_possible();
    if is_possible { Ok(()) } else { Err(table::Refusal::ImpossibleEvent.into()) }
}

pub(crate) fn level(number: u8) -> Result<Level> {
    Level::new(number).ok_or(Refusal::BadLevel)
}

pub(crate) fn check_clock(clock: Option<TimeControl>) -> Result<()> {
    if clock.is_none_or(TimeControl::is_valid) { Ok(()) } else { Err(Refusal::BadClock) }
}

fn start(rules: Rules, position: Option<&str>) -> Result<Option<Position>> {
    let Some(text) = position else { return Ok(None) };

    let start = Position::read(rules, text)?;
    if start.outcome().is_some() {
        return Err(Refusal::StartIsOver);
    }
    Ok(Some(start))
}
