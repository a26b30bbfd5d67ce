//! Giving a guest's games to an account.

use ninefold_table::Person;
use sqlx::AnyConnection;

use crate::rewrite::{Rewrite, edit_events};
use crate::{Notice, Result, Store};

impl Store {
    /// Gives an account the seats of a guest, except in games between these two. Each seat keeps
    /// the guest's name, so no game becomes rated.
    pub async fn hand_over_games(&self, guest: &str, account: &str) -> Result<()> {
        let sql = "SELECT game FROM seats s WHERE player = $1
            AND NOT EXISTS (SELECT 1 FROM seats WHERE game = s.game AND player = $2)";
        let games = self.reads.fetch_ids(sqlx::query(sql).bind(guest).bind(account)).await?;

        self.rewrite(&games, HandOver { guest, account }).await?;

        self.announcer.announce(vec![Notice::Player(account.into())]);
        Ok(())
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
    guest: &'a str,
    account: &'a str,
}

impl Rewrite for HandOver<'_> {
    async fn apply(&self, db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
        let sql = "UPDATE seats SET player = $3 WHERE game = $1 AND player = $2";
        sqlx::query(sql).bind(game).bind(self.guest).bind(self.account).execute(&mut *db).await?;

        edit_person(db, game, self.guest, |person| person.id = self.account.into()).await
    }
}

struct Renew<'a>(&'a Person);

impl Rewrite for Renew<'_> {
    async fn apply(&self, db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
        edit_person(db, game, &self.0.id, |person| person.clone_from(self.0)).await
    }
}

async fn edit_person(
    db: &mut AnyConnection,
    game: &str,
    player: &str,
    edit: impl Fn(&mut Person),
) -> Result<Option<Notice>> {
    edit_events(db, game, |event| event.person_mut(player).map(&edit).is_some()).await
}
