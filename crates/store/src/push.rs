//! Web Push: where to tell a player of their turn, and which turns are still to be told.

use ninefold_table::{Change, Event, Millis};
use sqlx::{AnyConnection, FromRow};

use crate::rows::execute_in_bulk;
use crate::{Result, Store};

#[derive(FromRow)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    pub site: String,
    pub language: String,
}

/// Queues each slow game in which these changes begin a turn.
pub(crate) async fn queue_turns(db: &mut AnyConnection, changes: &[&Change]) -> Result<()> {
    let begins_a_turn = |change: &&&Change| {
        let may = matches!(
            change.event,
            Event::Created(_) | Event::Seated(_) | Event::Moved(_) | Event::Rewound(_)
        );
        may && change.game.move_due_at().is_some()
    };
    let games: Vec<_> = changes.iter().filter(begins_a_turn).map(|change| &change.game).collect();

    let sql = "INSERT INTO push_queue (game, due_at, tries) VALUES {}
        ON CONFLICT (game) DO UPDATE SET due_at = excluded.due_at, tries = 0";
    execute_in_bulk(db, sql, &games, 3, |query, game| {
        query.bind(&game.id).bind(game.updated_at).bind(0_i64)
    })
    .await?;
    Ok(())
}

impl Store {
    /// The secret of this name that all servers share. The first to ask gives it.
    pub async fn shared_secret(&self, name: &str, offered: &str) -> Result<String> {
        let sql = "INSERT INTO secrets (name, secret) VALUES ($1, $2)
            ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING secret";
        self.writes
            .run(async |db| sqlx::query_scalar(sql).bind(name).bind(offered).fetch_one(db).await)
            .await
    }

    /// A browser has one address, so whoever had it before no longer does.
    pub async fn subscribe(
        &self,
        token: &str,
        player: &str,
        new: &Subscription,
        now: Millis,
    ) -> Result<()> {
        let sql = "DELETE FROM push_subscriptions WHERE token = $1 OR endpoint = $2";
        let remove = sqlx::query(sql).bind(token).bind(&new.endpoint);

        let sql = "INSERT INTO push_subscriptions (token, endpoint, player, p256dh, auth, site, language, created_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
        let add = sqlx::query(sql)
            .bind(token)
            .bind(&new.endpoint)
            .bind(player)
            .bind(&new.p256dh)
            .bind(&new.auth)
            .bind(&new.site)
            .bind(&new.language)
            .bind(now);

        self.writes.execute_all(vec![remove, add]).await
    }

    pub async fn unsubscribe(&self, token: &str) -> Result<()> {
        self.writes
            .execute(sqlx::query("DELETE FROM push_subscriptions WHERE token = $1").bind(token))
            .await
    }

    pub async fn forget_endpoint(&self, endpoint: &str) -> Result<()> {
        self.writes
            .execute(
                sqlx::query("DELETE FROM push_subscriptions WHERE endpoint = $1").bind(endpoint),
            )
            .await
    }

    /// The newest of those whose sign-in still counts.
    pub async fn subscriptions_of(&self, player: &str, limit: i64) -> Result<Vec<Subscription>> {
        let sql = "SELECT s.* FROM push_subscriptions s JOIN tokens ON hash = token
            WHERE s.player = $1 ORDER BY s.created_at DESC LIMIT $2";
        self.reads.fetch(sqlx::query(sql).bind(player).bind(limit)).await
    }

    /// Takes turns that are due, which then fall due again at `retry_at`, so that no other server
    /// takes them meanwhile. Gives the id of each game, and which try this is.
    pub async fn take_turns(
        &self,
        now: Millis,
        retry_at: Millis,
        limit: i64,
    ) -> Result<Vec<(String, i64)>> {
        let any = sqlx::query("SELECT game FROM push_queue WHERE due_at <= $1 LIMIT 1").bind(now);
        if self.reads.fetch_ids(any).await?.is_empty() {
            return Ok(Vec::new());
        }

        let sql = "UPDATE push_queue SET due_at = $2, tries = tries + 1 WHERE due_at <= $1
            AND game IN (SELECT game FROM push_queue WHERE due_at <= $1 ORDER BY due_at LIMIT $3)
            RETURNING game, tries";
        self.writes.fetch(sqlx::query(sql).bind(now).bind(retry_at).bind(limit)).await
    }

    /// Does nothing if another turn has begun since this one was taken.
    pub async fn finish_turn(&self, game: &str, retry_at: Millis) -> Result<()> {
        let sql = "DELETE FROM push_queue WHERE game = $1 AND due_at = $2";
        self.writes.execute(sqlx::query(sql).bind(game).bind(retry_at)).await
    }
}
