//! Games that are played on a device, as they pass between it and a server.

use ninefold_table::{Change, Event, Game, LogEntry, Opponent, Person, Setup};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::calendar::TIMES;
use crate::refusal::{Refusal, Result};
use crate::{is_id, names, new_game};

/// The most bytes in the body of an upload.
pub const MAX_UPLOAD: usize = 256 * 1024;
const MAX_EVENTS_AT_ONCE: usize = 200;
/// More than play can bring about, since a game takes no take-backs after 2,000.
const MAX_EVENTS: u32 = 3_000;

/// All of a game's events. Its host is the player "device".
#[derive(Serialize, ToSchema)]
pub struct GameEvents {
    events: Vec<LogEntry>,
}

#[derive(Deserialize, ToSchema)]
pub struct Upload {
    /// How many events come before these. With 0, the first creates the game.
    #[schema(format = Int64, maximum = 4294967295u32)]
    pub after: u32,
    #[schema(max_items = 200)]
    events: Vec<LogEntry>,
}

#[derive(Serialize, ToSchema)]
pub struct Uploaded {
    /// How many events the game has now. It may have gone on beyond the upload.
    pub version: u32,
}

impl GameEvents {
    pub fn of(id: &str, events: Vec<LogEntry>, player: &Person) -> Result<Self> {
        check_access(&Game::from_log(id, &events).ok_or(Refusal::NoSuchGame)?, player)?;
        Ok(Self { events: events.into_iter().map(on_device).collect() })
    }
}

impl Upload {
    /// The changes that are new to the server, each of them checked. `overlap` is what it has of
    /// the game from the upload's first event on.
    pub fn changes(
        &self,
        id: &str,
        stored: Option<&Game>,
        overlap: &[LogEntry],
        player: &Person,
    ) -> Result<Vec<Change>> {
        if self.events.len() > MAX_EVENTS_AT_ONCE {
            return Err(Refusal::TooManyEvents { most: MAX_EVENTS_AT_ONCE });
        }
        match stored {
            Some(game) => check_access(game, player)?,
            None if self.after > 0 || self.events.is_empty() || !is_id(id) => {
                return Err(Refusal::NoSuchGame);
            }
            None => {}
        }

        let known = stored.map_or(0, |game| game.version).checked_sub(self.after);
        let agrees = |(sent, kept): (&LogEntry, &LogEntry)| match (&sent.event, &kept.event) {
            (Event::Created(sent), Event::Created(kept)) => {
                as_stored(sent, player) == as_stored(kept, player)
            }
            (sent, kept) => sent == kept,
        };
        match known {
            Some(known) if self.events.iter().zip(overlap).all(agrees) => {
                let news = self.events.get(known as usize..).unwrap_or_default();
                replay(id, stored, news, player)
            }
            _ => Err(Refusal::Diverged),
        }
    }
}

/// Decides each event again. Without a game, the first must create one for this host.
pub fn replay(
    id: &str,
    game: Option<&Game>,
    entries: &[LogEntry],
    host: &Person,
) -> Result<Vec<Change>> {
    let mut changes: Vec<Change> = Vec::new();

    for entry in entries {
        let game = changes.last().map(|change| &change.game).or(game);
        let number = game.map_or(1, |game| game.version + 1);
        if number > MAX_EVENTS {
            return Err(Refusal::GameTooLong { most: MAX_EVENTS });
        }

        let change = decide(id, game, entry, host);
        changes.push(change.map_err(|cause| Refusal::BadEvent { number, cause: cause.into() })?);
    }
    Ok(changes)
}

fn decide(id: &str, game: Option<&Game>, entry: &LogEntry, host: &Person) -> Result<Change> {
    if !TIMES.contains(&entry.at) {
        return Err(Refusal::BadTime);
    }
    check_contents(&entry.event)?;

    match (game, &entry.event) {
        (Some(game), _) => Ok(game.replay(entry)?),
        (None, Event::Created(setup)) => {
            Ok(Change::replay_creation(id.into(), as_stored(setup, host), entry.at))
        }
        (None, _) => Err(ninefold_table::Refusal::ImpossibleEvent.into()),
    }
}

/// An upload has no say in who hosts its game, or in where that came from.
fn as_stored(setup: &Setup, host: &Person) -> Setup {
    Setup { host: host.clone(), from_device: true, ..setup.clone() }
}

/// Holds an event to the limits of the request that would have led to it.
fn check_contents(event: &Event) -> Result<()> {
    match event {
        Event::Created(setup) => {
            check_opponent(&setup.opponent)?;
            new_game::check(setup)
        }
        Event::Seated(opponent) => check_opponent(opponent),
        Event::Named(typed) => names::of_seats(typed).map(drop),
        Event::Rematched(next_id) if !is_id(next_id) => Err(Refusal::NoSuchGame),
        _ => Ok(()),
    }
}

fn check_opponent(opponent: &Opponent) -> Result<()> {
    match opponent {
        Opponent::Local => Ok(()),
        Opponent::Computer { level } => new_game::level(*level).map(drop),
        Opponent::Friend(_) => Err(Refusal::OnlineGame),
    }
}

fn check_access(game: &Game, player: &Person) -> Result<()> {
    if game.is_online() {
        return Err(Refusal::OnlineGame);
    }
    if game.setup.host.id != player.id {
        return Err(ninefold_table::Refusal::NotAPlayer.into());
    }
    Ok(())
}

/// A device does not know who its player is to the server, and that may change.
fn on_device(mut entry: LogEntry) -> LogEntry {
    if let Event::Created(setup) = &mut entry.event {
        setup.host = Person::on_device();
    }
    entry
}
