//! Taking a name that a moderator has replaced out of all that still shows it.

use ninefold_table::{Kind, Person};
use ninefold_tournament::names;
use sqlx::AnyConnection;

use crate::rewrite::{Rewrite, edit_person};
use crate::{Notice, Result, Store};

impl Store {
    /// Replaces either of two names on a player's seats, in tournaments and clubs, and in others' lists
    /// of friends.
    pub async fn replace_name(&self, player: &str, old: &[&str; 2], new: &str) -> Result<()> {
        let sql = "SELECT game FROM seats WHERE player = $1 UNION SELECT game FROM challenges WHERE player = $1";
        let games = self.reads.fetch_ids(sqlx::query(sql).bind(player)).await?;

        self.rewrite(&games, Rename { player, old, new }).await?;
        self.rename_entries(player, old, new).await?;

        for place in self.places_of(player).await? {
            let members = self.members(&place.club).await?;
            let name = names::unlike(members.iter().map(|it| it.name.as_str()), new);

            self.rename_entries(&place.id, old, &name).await?;
            if old.contains(&place.name.as_str()) {
                self.set_member_name(&place, &name).await?;
            }
        }

        let sql = "UPDATE ties SET met_as = $4 WHERE other = $1 AND met_as IN ($2, $3)";
        self.writes.execute(sqlx::query(sql).bind(player).bind(old[0]).bind(old[1]).bind(new)).await
    }
}

struct Rename<'a> {
    player: &'a str,
    old: &'a [&'a str; 2],
    new: &'a str,
}

impl Rewrite for Rename<'_> {
    async fn apply(&self, db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
        let rename = |person: &mut Person| {
            if person.kind != Kind::Guest || self.old.contains(&person.name.as_str()) {
                person.name = self.new.into();
            }
        };
        edit_person(db, game, self.player, rename).await
    }
}
