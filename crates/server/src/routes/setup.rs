//! From what a player asks for to the setup of a new game.

use std::sync::Arc;

use ninefold_engine::Level;
use ninefold_rules::{Mark, Position, Rules};
use ninefold_table::{Game, Kind, Opponent, Person, Setup, TimeControl, Tossed};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::guard::Visitor;
use crate::identity::Me;
use crate::problem::{Problem, Result};
use crate::{chance, names, now, view};

/// The most unfinished games that a player may have begun within a day.
const MAX_OPEN_GAMES: usize = 100;
pub const DAY: i64 = 86_400_000;

#[derive(Deserialize, ToSchema)]
pub struct NewGame {
    #[serde(default)]
    rules: Rules,
    opponent: view::Opponent,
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
    /// With `friend`: the name of a bot that is online, which takes the other seat at once.
    pub bot: Option<String>,
    /// A position to begin from. Its side to move goes first.
    position: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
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
    /// A game against anyone, with all left to chance.
    pub fn online(rules: Rules, clock: Option<TimeControl>) -> Self {
        let (opponent, mark, first) = (view::Opponent::Friend, Choice::Random, Choice::Random);
        Self {
            rules,
            opponent,
            level: None,
            names: Vec::new(),
            mark,
            first,
            clock,
            bot: None,
            position: None,
        }
    }

    pub fn setup(&self, me: &Me) -> Result<Setup> {
        if self.names.len() > 2 {
            return Err(Problem::invalid("A game has two names."));
        }
        if self.clock.is_some_and(|clock| !clock.is_valid()) {
            return Err(Problem::new(
                422,
                "bad_clock",
                "A clock has 1 to 10,800 seconds, and an increment of up to 180.",
            ));
        }
        let name = |seat: usize| names::shown(self.names.get(seat).and_then(Option::as_deref));
        let start = self.position.as_ref().map(|text| self.start(text)).transpose()?;
        let (mark, first, toss) = (
            self.mark.mark(),
            start.map(|start| start.turn()).or(self.first.mark()),
            chance::toss(),
        );
        Ok(Setup {
            rules: self.rules,
            host: seated(me, name(0)?),
            opponent: opponent(self.opponent, self.level, self.rules)?,
            names: [name(0)?, name(1)?],
            mark: mark.unwrap_or(toss.mark),
            first: first.unwrap_or(toss.first),
            position: start.map(|start| start.to_string()),
            tossed: Tossed { mark: mark.is_none(), first: first.is_none() },
            clock: self.clock,
            paired: false,
            tally: Default::default(),
        })
    }

    fn start(&self, text: &str) -> Result<Position> {
        let start = Position::parse(self.rules, text)?;
        let over =
            || Problem::new(422, "bad_position", "In this position the game is already over.");
        start.outcome().is_none().then_some(start).ok_or_else(over)
    }
}

/// A guest may sit down under any name. An account keeps its own.
pub fn seated(me: &Me, name: Option<String>) -> Person {
    let person = me.player.person.clone();
    match name {
        Some(name) if person.kind == Kind::Guest => Person { name, ..person },
        _ => person,
    }
}

pub fn opponent(opponent: view::Opponent, level: Option<u8>, rules: Rules) -> Result<Opponent> {
    let level = level.unwrap_or(if rules == Rules::Classic { 10 } else { 3 });
    Level::new(level)
        .ok_or_else(|| Problem::new(422, "bad_level", "The computer's levels go from 1 to 10."))?;
    Ok(match opponent {
        view::Opponent::Local => Opponent::Local,
        view::Opponent::Computer => Opponent::Computer { level },
        view::Opponent::Friend => Opponent::Friend(None),
    })
}

/// Creates a game, within the limits on new and open games.
pub async fn begin(app: &Arc<App>, visitor: &Visitor, setup: Setup) -> Result<Arc<Game>> {
    app.limits.creations.spend(visitor.address)?;
    if app.settings.rate_limits
        && app.store.open_games_of(&setup.host.id, now() - DAY).await?.len() >= MAX_OPEN_GAMES
    {
        let detail =
            "You have 100 unfinished games from the last day. Finish one to start another.";
        return Err(Problem::new(429, "too_many_games", detail));
    }
    app.create(setup).await
}
