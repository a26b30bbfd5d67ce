//! Changing or deleting what is stored of many games, a few at a time.

use std::time::{Duration, Instant};

use ninefold_table::{Event, Person};
use sqlx::AnyConnection;

use crate::{Error, Notice, Result, Store, openings};

/// Moves wait for the database meanwhile, so no transaction goes on to another game after this long.
const SLICE: Duration = Duration::from_millis(5);
const MAX_CONFLICTS: usize = 100;

/// What is done to each game, or to each tournament.
pub(crate) trait Rewrite: Sync {
    /// Gives the notice of what has changed.
    fn apply(
        &self,
        db: &mut AnyConnection,
        game: &str,
    ) -> impl Future<Output = Result<Option<Notice>>> + Send;
}

impl Store {
    /// Rewrites each game, and lets others write in between.
    pub(crate) async fn rewrite(&self, mut games: &[String], rewrite: impl Rewrite) -> Result<()> {
        let mut conflicts = 0;

        while !games.is_empty() {
            // One slice at a time, in the order of asking, however many players leave at once.
            let turn = self.rewrites.lock().await;
            match self.writes.transaction(async |db| slice(db, games, &rewrite).await).await {
                Ok(notices) => {
                    games = &games[notices.len()..];
                    self.announcer.announce(notices.into_iter().flatten().collect());
                }
                Err(Error::Conflict) if conflicts < MAX_CONFLICTS => conflicts += 1,
                Err(error) => return Err(error),
            }
            tokio::time::sleep(SLICE / 2).await;
            drop(turn);
        }
        Ok(())
    }
}

/// Rewrites as many of the games as there is time for, and gives a result for each of those.
async fn slice(
    db: &mut AnyConnection,
    games: &[String],
    rewrite: &impl Rewrite,
) -> Result<Vec<Option<Notice>>> {
    let began = Instant::now();
    let mut notices = Vec::new();

    for game in games {
        notices.push(rewrite.apply(db, game).await?);
        if began.elapsed() > SLICE {
            break;
        }
    }
    Ok(notices)
}

/// Edits the events that `edit` says it has changed.
pub(crate) async fn edit_events(
    db: &mut AnyConnection,
    game: &str,
    edit: impl Fn(&mut Event) -> bool,
) -> Result<Option<Notice>> {
    // Like any event this is the game's lock, and it tells every cache to load the game again.
    let sql = "INSERT INTO events (game, seq, at, event)
        SELECT game, seq + 1, at, $2 FROM events WHERE game = $1 ORDER BY seq DESC LIMIT 1
        ON CONFLICT DO NOTHING RETURNING seq";
    let mark = sqlx::query_scalar(sql).bind(game).bind(serde_json::to_string(&Event::Rewritten)?);
    let version: i64 = mark.fetch_optional(&mut *db).await?.ok_or(Error::Conflict)?;

    let select = sqlx::query_as("SELECT seq, event FROM events WHERE game = $1").bind(game);
    let events: Vec<(i64, String)> = select.fetch_all(&mut *db).await?;

    for (seq, json) in events {
        let mut event: Event = serde_json::from_str(&json)?;

        if edit(&mut event) {
            let json = serde_json::to_string(&event)?;
            let sql = "UPDATE events SET event = $3 WHERE game = $1 AND seq = $2";
            sqlx::query(sql).bind(game).bind(seq).bind(json).execute(&mut *db).await?;
        }
    }
    Ok(Some(Notice::Game(game.into(), version as u32)))
}

pub(crate) async fn delete_game(db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
    openings::forget(db, game).await?;

    for sql in [
        "DELETE FROM events WHERE game = $1",
        "DELETE FROM open_games WHERE game = $1",
        "DELETE FROM seats WHERE game = $1",
        "DELETE FROM challenges WHERE game = $1",
        "DELETE FROM push_queue WHERE game = $1",
    ] {
        sqlx::query(sql).bind(game).execute(&mut *db).await?;
    }
    Ok(Some(Notice::Game(game.into(), 0)))
}

/// Edits a player wherever a game seats or invites them.
pub(crate) async fn edit_person(
    db: &mut AnyConnection,
    game: &str,
    player: &str,
    edit: impl Fn(&mut Person),
) -> Result<Option<Notice>> {
    edit_events(db, game, |event| event.person_mut(player).map(&edit).is_some()).await
}
