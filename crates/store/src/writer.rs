//! The one writer of events. Changes that arrive during a commit share the next one.

use std::collections::{BTreeMap, HashMap};

use ninefold_rules::Mark;
use ninefold_table::{Change, Event, Game, Status};
use sqlx::{AnyConnection, AnyPool, Row};

use crate::games::pairing_pool;
use crate::rows::for_all;
use crate::{Error, Result, Store, notifications, ratings};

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

/// Writes changes and what follows from them, so that a crash leaves all of that or none.
pub(crate) async fn commit(
    writes: AnyPool,
    shared: bool,
    changes: Vec<Change>,
) -> Result<Vec<Option<Game>>> {
    // One change for each game, in the order of their ids: servers that take their locks in one
    // order do not deadlock.
    let mut firsts = BTreeMap::new();
    let is_first =
        |(n, change): (usize, &'_ Change)| *firsts.entry(change.game.id.clone()).or_insert(n) == n;
    let is_first: Vec<bool> = changes.iter().enumerate().map(is_first).collect();

    let mut transaction = writes.begin().await?;
    let stored = insert(&mut transaction, firsts.values().map(|&n| &changes[n]).collect()).await?;
    let mut rated = Vec::new();
    for change in stored.iter().filter(|change| change.game.awaits_rating()) {
        rated.push(ratings::rate(&mut transaction, &change.game).await?);
    }
    let sequels = stored.iter().filter_map(|change| change.sequel.as_deref());
    insert(&mut transaction, sequels.chain(&rated).collect()).await?;
    transaction.commit().await?;

    // A game's rating, which comes later here, replaces its ending.
    let latest = stored.into_iter().chain(&rated).map(|change| (&change.game.id, &change.game));
    let latest: HashMap<_, _> = latest.collect();
    if shared {
        tokio::spawn(notifications::send(writes, notifications::about(latest.values().copied())));
    }
    let game = |(change, first): (&Change, bool)| {
        latest.get(&change.game.id).filter(|_| first).copied().cloned()
    };
    Ok(changes.iter().zip(is_first).map(game).collect())
}

/// Inserts the events whose place is not taken, and returns their changes.
async fn insert<'a>(
    db: &mut AnyConnection,
    mut changes: Vec<&'a Change>,
) -> Result<Vec<&'a Change>> {
    let events =
        changes.iter().map(|change| Ok((&change.game, serde_json::to_string(&change.event)?)));
    let events = events.collect::<Result<Vec<_>>>()?;
    let sql = "INSERT INTO events VALUES {} ON CONFLICT DO NOTHING RETURNING game";
    let inserted = for_all(db, sql, &events, 4, |query, (game, event)| {
        query.bind(&game.id).bind(i64::from(game.version)).bind(game.updated_at).bind(event)
    });
    let inserted =
        inserted.await?.iter().map(|row| row.try_get(0)).collect::<sqlx::Result<Vec<String>>>()?;
    changes.retain(|change| inserted.contains(&change.game.id));
    index(db, &changes).await?;
    Ok(changes)
}

/// Keeps the tables that find games in step with their events.
async fn index(db: &mut AnyConnection, changes: &[&Change]) -> Result<()> {
    let (mut seats, mut open, mut over) = (Vec::new(), Vec::new(), Vec::new());
    for Change { event, game, .. } in changes {
        let seated = matches!(event, Event::Created(_) | Event::Seated(_));
        if seated {
            seats.extend(Mark::ALL.iter().filter_map(|&mark| Some((game, game.person(mark)?))));
        }
        if game.status() == Status::Over {
            over.push(game);
        } else if seated || game.can_fall_due() {
            open.push(game);
        }
    }

    let sql = "INSERT INTO seats VALUES {} ON CONFLICT DO NOTHING";
    for_all(db, sql, &seats, 4, |query, (game, person)| {
        query
            .bind(&game.id)
            .bind(&person.id)
            .bind(game.created_at)
            .bind(i64::from(game.setup.paired))
    })
    .await?;
    let sql = "INSERT INTO open_games VALUES {}
        ON CONFLICT (game) DO UPDATE SET waiting = excluded.waiting, due_at = excluded.due_at";
    for_all(db, sql, &open, 5, |query, game| {
        let waiting = i64::from(game.status() == Status::Waiting);
        let pool = game.setup.paired.then(|| pairing_pool(game.setup.rules, game.setup.clock));
        query.bind(&game.id).bind(game.created_at).bind(waiting).bind(pool).bind(game.due_at())
    })
    .await?;
    for_all(db, "DELETE FROM open_games WHERE game IN ({})", &over, 1, |query, game| {
        query.bind(&game.id)
    })
    .await?;
    // A game that no one joined is in no one's list.
    over.retain(|game| game.started_at.is_none());
    for_all(db, "DELETE FROM seats WHERE game IN ({})", &over, 1, |query, game| {
        query.bind(&game.id)
    })
    .await?;
    Ok(())
}
