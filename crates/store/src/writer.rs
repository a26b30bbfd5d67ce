//! The one writer of events. Changes that arrive during a commit share the next: group commit.

use std::collections::{BTreeMap, HashMap, HashSet};

use ninefold_table::{Change, Game};
use sqlx::{AnyConnection, AnyPool, Row};

use crate::rows::execute_in_bulk;
use crate::{Error, Result, Store, notifications, projections, ratings};

impl Store {
    /// Stores a change, and returns the game once it is on disk. None means that another change
    /// came first: reload the game and decide again.
    pub async fn append(&self, change: Change) -> Result<Option<Game>> {
        match self.changes.ask(change).await {
            Err(Error::Deadlock) => Ok(None),
            stored => stored,
        }
    }
}

/// Writes changes and what follows from them, so that a crash leaves all of that or none. For each
/// change, returns its game as stored, or None if another change came first.
pub(crate) async fn commit(
    writes: AnyPool,
    is_shared: bool,
    changes: Vec<Change>,
) -> Result<Vec<Option<Game>>> {
    // Only the first change to each game is tried. They go in the order of the games' ids, since
    // servers that take their locks in one order do not deadlock.
    let mut first_changes = BTreeMap::new();
    for change in &changes {
        first_changes.entry(&change.game.id).or_insert(change);
    }

    let mut transaction = writes.begin().await?;
    let stored = insert(&mut transaction, first_changes.into_values().collect()).await?;

    let mut rating_changes = Vec::new();
    for change in stored.iter().filter(|change| change.game.awaits_rating()) {
        rating_changes.push(ratings::rate(&mut transaction, &change.game).await?);
    }
    let next_games = stored.iter().filter_map(|change| change.next_game.as_deref());
    insert(&mut transaction, next_games.chain(&rating_changes).collect()).await?;
    transaction.commit().await?;

    let latest = latest_states(stored.into_iter().chain(&rating_changes));
    if is_shared {
        notifications::send(writes, latest.values().copied());
    }
    Ok(results_in_order(&changes, latest))
}

/// Each game after the last of its changes, by its id. A rated game's end is followed by its rating.
fn latest_states<'a>(changes: impl Iterator<Item = &'a Change>) -> HashMap<&'a str, &'a Game> {
    changes.map(|change| (change.game.id.as_str(), &change.game)).collect()
}

/// Only the first change to a game was tried, so it takes the stored game and the others get None.
fn results_in_order(changes: &[Change], mut stored: HashMap<&str, &Game>) -> Vec<Option<Game>> {
    changes.iter().map(|change| stored.remove(change.game.id.as_str()).cloned()).collect()
}

/// Inserts the events whose key is not taken, and returns their changes.
async fn insert<'a>(
    db: &mut AnyConnection,
    mut changes: Vec<&'a Change>,
) -> Result<Vec<&'a Change>> {
    let mut events = Vec::with_capacity(changes.len());
    for change in &changes {
        events.push((&change.game, serde_json::to_string(&change.event)?));
    }

    let sql = "INSERT INTO events (game, seq, at, event) VALUES {}
        ON CONFLICT DO NOTHING RETURNING game";
    let rows = execute_in_bulk(db, sql, &events, 4, |query, (game, event)| {
        query.bind(&game.id).bind(i64::from(game.version)).bind(game.updated_at).bind(event)
    })
    .await?;

    let inserted = rows.iter().map(|row| row.try_get(0));
    let inserted = inserted.collect::<sqlx::Result<HashSet<String>>>()?;
    changes.retain(|change| inserted.contains(&change.game.id));

    projections::update(db, &changes).await?;
    Ok(changes)
}
