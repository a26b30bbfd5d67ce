//! One game that the device keeps, and its own time.
//!
//! A game's time is that of its last event, and what has elapsed since. It goes by the steps of the
//! device's clock, never by its reading, so that clock may be wrong, or be set in mid-game.

use ninefold_api as api;
use ninefold_table::{Change, Command, Game, LogEntry, Millis, Person, Presence, Refusal};
use serde::{Deserialize, Serialize};

/// The page looks at a running clock twice a second. After a longer gap than this, no one was there.
const LONGEST_GAP_ON_A_CLOCK: Millis = 3_000;
/// With no clock, only the time played depends on it.
const LONGEST_GAP: Millis = 300_000;

/// What the page stores. It may only ever be added to.
#[derive(Deserialize)]
struct Stored {
    entries: Vec<LogEntry>,
    elapsed: u32,
    /// The device's time when `elapsed` was counted.
    seen_at: Millis,
}

/// What the page is to store. It only appends, so whatever a newer release wrote stays whole.
#[derive(Serialize)]
pub struct Update {
    id: String,
    appended: Vec<LogEntry>,
    elapsed: Millis,
}

pub struct KeptGame {
    pub game: Game,
    appended: Vec<LogEntry>,
    elapsed: Millis,
}

impl KeptGame {
    /// The game as it stands now. None if it cannot be read.
    pub fn read(id: &str, json: &str, now: Millis) -> Option<Self> {
        let Stored { entries, elapsed, seen_at } = serde_json::from_str(json).ok()?;
        let game = Game::from_log(id, &entries)?;

        let elapsed = Millis::from(elapsed) + counted(&game, now.saturating_sub(seen_at));
        Some(Self { game, appended: Vec::new(), elapsed })
    }

    pub fn created(change: &Change) -> Self {
        Self { game: change.game.clone(), appended: vec![change.entry()], elapsed: 0 }
    }

    /// Carries out a command, once any flag has fallen. Gives the next game, if that begins.
    pub fn run(&mut self, command: &Command, now: Millis) -> Result<Option<Self>, Refusal> {
        self.decide(&Command::Lapse)?;
        let next_game = self.decide(command)?;

        // This game's time may lag behind the time of day, by which the next is dated.
        let dated = |next: Box<Change>| Change::create(next.game.id, next.game.setup, now);
        Ok(next_game.map(|next| Self::created(&dated(next))))
    }

    /// Charges the computer for its search, which is all that its clock counts.
    pub fn charge_search(&mut self, spent: u32) {
        self.elapsed = spent.into();
    }

    /// The game with its running clock on the device's time, from which the page counts down.
    pub fn view(&self, now: Millis) -> api::Game {
        let turn_since = self.game.turn_since + now - self.time();
        let mut game = self.game.clone();
        game.turn_since = turn_since;
        view(&game)
    }

    /// None if there is nothing to store.
    pub fn into_update(self) -> Option<Update> {
        let Self { game, appended, elapsed } = self;
        let has_changed = game.ending.is_none() || !appended.is_empty();

        has_changed.then(|| Update { id: game.id, appended, elapsed: elapsed.min(u32::MAX.into()) })
    }

    fn time(&self) -> Millis {
        self.game.updated_at + self.elapsed
    }

    fn decide(&mut self, command: &Command) -> Result<Option<Box<Change>>, Refusal> {
        let Some(change) = self.game.decide(command, &Presence::default(), self.time())? else {
            return Ok(None);
        };

        self.appended.push(change.entry());
        self.game = change.game;
        self.elapsed = 0;
        Ok(change.next_game)
    }
}

/// How much of a step of the device's clock is the game's time.
fn counted(game: &Game, gap: Millis) -> Millis {
    let no_one_was_there = game.clock_is_running() && gap > LONGEST_GAP_ON_A_CLOCK;
    if no_one_was_there || game.level_to_move().is_some() { 0 } else { gap.clamp(0, LONGEST_GAP) }
}

pub fn view(game: &Game) -> api::Game {
    api::Game::of(game, &Presence::default(), Some(&Person::on_device().id))
}
