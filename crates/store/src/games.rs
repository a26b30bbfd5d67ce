//! Loading games, and finding them.

use ninefold_rules::Rules;
use ninefold_table::{Event, Game, Millis, TimeControl};

use crate::{Error, Result, Store};

/// Names the players who can be paired with each other.
pub(crate) fn pairing_pool(rules: Rules, clock: Option<TimeControl>) -> String {
    clock.map_or(rules.to_string(), |clock| format!("{rules} {clock}"))
}

/// Which of a player's games to list.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    All,
    Paired,
}

impl Store {
    pub async fn load(&self, id: &str) -> Result<Option<Game>> {
        let mut events = self.events_after(id, 0).await?.into_iter();

        match events.next() {
            None => Ok(None),
            Some((Event::Created(setup), at)) => {
                Ok(Some(fold(Game::new(id.into(), *setup, at), events)))
            }
            Some(_) => Err(Error::Damaged(format!("game {id} has no beginning"))),
        }
    }

    /// The game with the events that it lacks, if there are any.
    pub async fn newer(&self, game: &Game) -> Result<Option<Game>> {
        let events = self.events_after(&game.id, game.version).await?;
        Ok((!events.is_empty()).then(|| fold(game.clone(), events.into_iter())))
    }

    async fn events_after(&self, id: &str, version: u32) -> Result<Vec<(Event, Millis)>> {
        let sql = "SELECT event, at FROM events WHERE game = $1 AND seq > $2 ORDER BY seq";
        let query = sqlx::query_as(sql).bind(id).bind(i64::from(version));
        let rows: Vec<(String, Millis)> = query.fetch_all(&self.reads).await?;

        rows.iter().map(|(event, at)| Ok((serde_json::from_str(event)?, *at))).collect()
    }

    /// The ids of the games that are due by then, the most overdue first.
    pub async fn due_by(&self, moment: Millis) -> Result<Vec<String>> {
        let sql = "SELECT game FROM open_games WHERE due_at <= $1 ORDER BY due_at";
        Ok(sqlx::query_scalar(sql).bind(moment).fetch_all(&self.reads).await?)
    }

    /// Whether any game has a time at which it falls due.
    pub async fn has_deadlines(&self) -> Result<bool> {
        let sql = "SELECT game FROM open_games WHERE due_at IS NOT NULL LIMIT 1";
        Ok(sqlx::query(sql).fetch_optional(&self.reads).await?.is_some())
    }

    /// The ids of a player's games, newest first, from the one after `before`.
    pub async fn games_of(
        &self,
        player: &str,
        listing: Listing,
        before: Option<&str>,
        limit: i64,
    ) -> Result<Vec<String>> {
        // Keyset pagination: a page begins below the time and id of `before`. The first page has
        // no such game, and begins below the end of time.
        let sql = "SELECT game FROM seats WHERE player = $1 AND (paired = 1 OR $2 = 1)
            AND (created_at, game)
                < (COALESCE((SELECT MIN(created_at) FROM seats WHERE game = $3), $4), $3)
            ORDER BY created_at DESC, game DESC LIMIT $5";

        let query = sqlx::query_scalar(sql)
            .bind(player)
            .bind(i64::from(listing == Listing::All))
            .bind(before.unwrap_or(""))
            .bind(Millis::MAX)
            .bind(limit);
        Ok(query.fetch_all(&self.reads).await?)
    }

    /// The ids of a player's unfinished games among those made since then, oldest first.
    pub async fn open_games_of(&self, player: &str, since: Millis) -> Result<Vec<String>> {
        let sql = "SELECT s.game FROM seats s JOIN open_games g ON g.game = s.game
            WHERE s.player = $1 AND s.created_at >= $2 ORDER BY s.created_at";
        Ok(sqlx::query_scalar(sql).bind(player).bind(since).fetch_all(&self.reads).await?)
    }

    /// The ids of the paired games that wait with these rules and this clock, oldest first.
    pub async fn waiting_for(
        &self,
        rules: Rules,
        clock: Option<TimeControl>,
    ) -> Result<Vec<String>> {
        let sql = "SELECT game FROM open_games WHERE waiting = 1 AND pool = $1
            ORDER BY created_at LIMIT 100";
        Ok(sqlx::query_scalar(sql).bind(pairing_pool(rules, clock)).fetch_all(&self.reads).await?)
    }

    /// The ids of the newest paired games that are in play.
    pub async fn paired_in_play(&self, limit: i64) -> Result<Vec<String>> {
        let sql = "SELECT game FROM open_games WHERE waiting = 0 AND pool IS NOT NULL
            ORDER BY created_at DESC LIMIT $1";
        Ok(sqlx::query_scalar(sql).bind(limit).fetch_all(&self.reads).await?)
    }
}

fn fold(mut game: Game, events: impl Iterator<Item = (Event, Millis)>) -> Game {
    for (event, at) in events {
        game.apply(&event, at);
    }
    game
}
