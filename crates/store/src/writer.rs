//! The one writer of events. Changes that arrive during a commit share the next one.

use ninefold_rules::Mark;
use ninefold_table::{Change, Event, Game, Status};
use sqlx::{AnyConnection, AnyPool};
use tokio::sync::{mpsc, oneshot};

use crate::{Error, Result, Store, hints, ratings};

const BATCH: usize = 256;
const QUEUE: usize = 4096;

pub(crate) struct Request {
    change: Change,
    reply: oneshot::Sender<Result<Option<Game>>>,
}

impl Store {
    /// Stores a change, and returns the game once it is on disk. None means that another change
    /// came first: reload the game and decide again.
    pub async fn append(&self, change: Change) -> Result<Option<Game>> {
        let (reply, answer) = oneshot::channel();
        let busy = || Error::Unavailable("too many changes are waiting to be written".into());
        self.changes.try_send(Request { change, reply }).map_err(|_| busy())?;
        answer.await.map_err(|_| busy())?
    }
}

pub(crate) fn start(pool: AnyPool, shared: bool) -> mpsc::Sender<Request> {
    let (sender, mut requests) = mpsc::channel::<Request>(QUEUE);
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while requests.recv_many(&mut batch, BATCH).await > 0 {
            // Servers that take their locks in one order do not deadlock over games.
            batch.sort_by(|a, b| a.change.game.id.cmp(&b.change.game.id));
            let (changes, replies): (Vec<_>, Vec<_>) =
                batch.drain(..).map(|r| (r.change, r.reply)).unzip();
            let results = match commit(&pool, changes).await {
                Ok(games) => {
                    if shared {
                        tokio::spawn(hints::send(
                            pool.clone(),
                            hints::about(games.iter().flatten()),
                        ));
                    }
                    games.into_iter().map(Ok).collect()
                }
                Err(Error::Deadlock) => vec![Ok(None); replies.len()],
                Err(error) => vec![Err(error); replies.len()],
            };
            for (reply, result) in replies.into_iter().zip(results) {
                // A caller that has gone needs no answer.
                let _ = reply.send(result);
            }
        }
    });
    sender
}

async fn commit(pool: &AnyPool, changes: Vec<Change>) -> Result<Vec<Option<Game>>> {
    let mut transaction = pool.begin().await?;
    let mut games = Vec::with_capacity(changes.len());
    for change in changes {
        games.push(write(&mut transaction, change).await?);
    }
    transaction.commit().await?;
    Ok(games)
}

/// Writes a change and what follows from it, so that a crash leaves all of that or none.
async fn write(db: &mut AnyConnection, mut change: Change) -> Result<Option<Game>> {
    if !insert(db, &change).await? {
        return Ok(None);
    }
    if let Some(sequel) = &change.sequel {
        insert(db, sequel).await?;
    }
    if change.game.awaits_rating() {
        change = ratings::rate(db, &change.game).await?;
        insert(db, &change).await?;
    }
    Ok(Some(change.game))
}

/// Inserts an event, unless its place is taken, and keeps the tables that find games in step.
async fn insert(db: &mut AnyConnection, Change { event, game, .. }: &Change) -> Result<bool> {
    let inserted = sqlx::query("INSERT INTO events VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
        .bind(&game.id)
        .bind(i64::from(game.version))
        .bind(game.updated_at)
        .bind(serde_json::to_string(event)?)
        .execute(&mut *db)
        .await?;
    if inserted.rows_affected() == 0 {
        return Ok(false);
    }

    let seated = matches!(event, Event::Created(_) | Event::Seated(_));
    for person in Mark::ALL.into_iter().filter(|_| seated).filter_map(|mark| game.person(mark)) {
        sqlx::query("INSERT INTO seats VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
            .bind(&game.id)
            .bind(&person.id)
            .bind(game.created_at)
            .bind(i64::from(game.setup.paired))
            .execute(&mut *db)
            .await?;
    }

    if game.status() == Status::Over {
        sqlx::query("DELETE FROM open_games WHERE game = $1")
            .bind(&game.id)
            .execute(&mut *db)
            .await?;
        if game.started_at.is_none() {
            // A game that no one joined is in no one's list.
            sqlx::query("DELETE FROM seats WHERE game = $1").bind(&game.id).execute(db).await?;
        }
    } else if seated || game.can_fall_due() {
        let upsert = "INSERT INTO open_games VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (game) DO UPDATE SET waiting = $3, due_at = $5";
        sqlx::query(upsert)
            .bind(&game.id)
            .bind(game.created_at)
            .bind(i64::from(game.status() == Status::Waiting))
            .bind(game.setup.paired.then(|| crate::pool(game.setup.rules, game.setup.clock)))
            .bind(game.due_at())
            .execute(db)
            .await?;
    }
    Ok(true)
}
