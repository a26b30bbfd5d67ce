//! Giving one player what another had: mostly an account, what its guest had.

use ninefold_table::Person;
use sqlx::AnyConnection;

use crate::rewrite::{Rewrite, edit_person};
use crate::{Notice, Result, Store};

impl Store {
    /// Gives an account the seats of a guest, except in games between these two. Each seat keeps
    /// the guest's name, so no game becomes rated.
    pub async fn hand_over_games(&self, guest: &str, account: &str) -> Result<()> {
        let sql = "SELECT game FROM seats s WHERE player = $1
            AND NOT EXISTS (SELECT 1 FROM seats WHERE game = s.game AND player = $2)";
        let games = self.reads.fetch_ids(sqlx::query(sql).bind(guest).bind(account)).await?;

        self.rewrite(&games, HandOver { from: guest, to: account }).await?;

        self.announcer.announce(vec![Notice::Player(account.into())]);
        Ok(())
    }

    /// Gives one seat to another player, unless they have one in that game already.
    pub async fn hand_over_seat(&self, game: &str, from: &str, to: &str) -> Result<()> {
        let sql = "SELECT player FROM seats WHERE game = $1 AND player = $2";
        if self.reads.fetch_ids(sqlx::query(sql).bind(game).bind(to)).await?.is_empty() {
            self.rewrite(&[game.into()], HandOver { from, to }).await?;
            self.announcer.announce(vec![Notice::Player(from.into()), Notice::Player(to.into())]);
        }
        Ok(())
    }

    /// Gives an account a guest's places in clubs, friends and blocks, where it has none of its own.
    pub async fn hand_over_ties(&self, guest: &str, account: &str) -> Result<()> {
        let statements = [
            // Where one of the two follows someone whom the other has blocked, the block holds.
            "DELETE FROM ties WHERE is_block = 0 AND (
                (player = $2 AND other IN (SELECT other FROM ties WHERE player = $1 AND is_block = 1))
                OR (other = $2 AND player IN (SELECT player FROM ties WHERE other = $1 AND is_block = 1)))",
            "UPDATE members SET player = $2 WHERE player = $1
                AND club NOT IN (SELECT club FROM members WHERE player = $2)",
            "UPDATE ties SET player = $2 WHERE player = $1 AND other <> $2
                AND other NOT IN (SELECT other FROM ties WHERE player = $2)",
            "UPDATE ties SET other = $2 WHERE other = $1 AND player <> $2
                AND player NOT IN (SELECT player FROM ties WHERE other = $2)",
        ];
        self.writes
            .execute_all(statements.map(|sql| sqlx::query(sql).bind(guest).bind(account)).into())
            .await
    }

    /// Puts an account, as it is now, into its games that still wait for an opponent.
    pub async fn renew_host(&self, account: &Person) -> Result<()> {
        let sql = "SELECT s.game FROM seats s JOIN open_games g ON g.game = s.game
            WHERE s.player = $1 AND g.waiting = 1";
        let games = self.reads.fetch_ids(sqlx::query(sql).bind(&account.id)).await?;

        self.rewrite(&games, Renew(account)).await?;

        self.announcer.announce(vec![Notice::Player(account.id.clone())]);
        Ok(())
    }
}

struct HandOver<'a> {
    from: &'a str,
    to: &'a str,
}

impl Rewrite for HandOver<'_> {
    async fn apply(&self, db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
        let sql = "UPDATE seats SET player = $3 WHERE game = $1 AND player = $2";
        sqlx::query(sql).bind(game).bind(self.from).bind(self.to).execute(&mut *db).await?;

        edit_person(db, game, self.from, |person| person.id = self.to.into()).await
    }
}

struct Renew<'a>(&'a Person);

impl Rewrite for Renew<'_> {
    async fn apply(&self, db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
        edit_person(db, game, &self.0.id, |person| person.clone_from(self.0)).await
    }
}
