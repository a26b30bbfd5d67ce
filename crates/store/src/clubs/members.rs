//! Places in clubs, and who holds each.

use ninefold_table::Millis;
use ninefold_tournament::{Tournament, names};
use sqlx::{AnyConnection, FromRow};

use super::{lock, locking};
use crate::rows::Query;
use crate::{Error, Result, Store};

#[derive(Clone, FromRow)]
pub struct Member {
    pub id: String,
    pub club: String,
    /// None while the device that held the place has taken another.
    pub player: Option<String>,
    pub name: String,
    pub code: String,
    pub created_at: Millis,
}

impl Store {
    /// Adds a member under a name that no other has, unless its player has a place already. False
    /// if the club has `most`, or is gone.
    pub async fn add_member(&self, new: &Member, most: usize) -> Result<bool> {
        self.writes
            .transaction(async |db| {
                let exists = lock(db, &new.club).await?;
                let members = members_of(db, &new.club).await?;
                if members.iter().any(|member| member.player == new.player) {
                    return Ok(true);
                }
                if !exists || members.len() >= most {
                    return Ok(false);
                }

                let name = names::unlike(members.iter().map(|it| it.name.as_str()), &new.name);
                insertion(&Member { name, ..new.clone() }).execute(db).await?;
                Ok(true)
            })
            .await
    }

    /// Oldest first.
    pub async fn members(&self, club: &str) -> Result<Vec<Member>> {
        self.reads.run(async |db| members_of(db, club).await).await
    }

    /// The places that a player holds, oldest first.
    pub async fn places_of(&self, player: &str) -> Result<Vec<Member>> {
        let sql = "SELECT * FROM members WHERE player = $1 ORDER BY created_at";
        self.reads.fetch(sqlx::query(sql).bind(player)).await
    }

    pub async fn place_in(&self, club: &str, player: &str) -> Result<Option<Member>> {
        let sql = "SELECT * FROM members WHERE club = $1 AND player = $2";
        self.reads.find(sqlx::query(sql).bind(club).bind(player)).await
    }

    pub async fn member_with_code(&self, code: &str) -> Result<Option<Member>> {
        self.reads.find(sqlx::query("SELECT * FROM members WHERE code = $1").bind(code)).await
    }

    /// Moves a place to a player, who lets go of any other in that club.
    pub async fn give_place(&self, member: &Member, player: &str) -> Result<()> {
        let statements = vec![
            locking(&member.club),
            sqlx::query("UPDATE members SET player = NULL WHERE club = $1 AND player = $2")
                .bind(&member.club)
                .bind(player),
            sqlx::query("UPDATE members SET player = $2 WHERE id = $1")
                .bind(&member.id)
                .bind(player),
        ];
        self.writes.execute_all(statements).await
    }

    /// Gives a member this name in all of their club: its list, standings and games.
    pub async fn rename_member(&self, member: &Member, name: &str) -> Result<()> {
        let tournaments = self.tournaments_with_another_name(&member.id, name).await?;
        if !tournaments.iter().all(Tournament::may_be_rewritten) {
            return Err(Error::TooManyRenamings);
        }

        self.set_member_name(member, name).await?;
        for tournament in &tournaments {
            self.rename_entrant(tournament, &member.id, name).await?;
        }
        Ok(())
    }

    pub(crate) async fn set_member_name(&self, member: &Member, name: &str) -> Result<()> {
        let rename =
            sqlx::query("UPDATE members SET name = $2 WHERE id = $1").bind(&member.id).bind(name);

        self.writes
            .transaction(async |db| {
                lock(db, &member.club).await?;
                let members = members_of(db, &member.club).await?;
                let others = members.iter().filter(|other| other.id != member.id);
                if names::is_among(others.map(|other| other.name.as_str()), name) {
                    return Err(Error::NameTaken);
                }

                rename.execute(db).await?;
                Ok(())
            })
            .await
    }

    pub async fn set_member_code(&self, id: &str, code: &str) -> Result<()> {
        self.writes
            .execute(sqlx::query("UPDATE members SET code = $2 WHERE id = $1").bind(id).bind(code))
            .await
    }

    /// Their name leaves the club's tournaments too.
    pub async fn remove_member(&self, id: &str) -> Result<()> {
        self.forget_entrant(id).await?;

        let statements =
            ["DELETE FROM members WHERE id = $1", "DELETE FROM done_tasks WHERE member = $1"];
        self.writes.execute_all(statements.map(|sql| sqlx::query(sql).bind(id)).into()).await
    }
}

pub(super) fn insertion(member: &Member) -> Query<'_> {
    let sql = "INSERT INTO members (id, club, player, name, code, created_at) VALUES ($1, $2, $3, $4, $5, $6)";
    let insert = sqlx::query(sql).bind(&member.id).bind(&member.club).bind(&member.player);
    insert.bind(&member.name).bind(&member.code).bind(member.created_at)
}

async fn members_of(db: &mut AnyConnection, club: &str) -> Result<Vec<Member>> {
    let sql = "SELECT * FROM members WHERE club = $1 ORDER BY created_at, id";
    Ok(sqlx::query_as(sql).bind(club).fetch_all(db).await?)
}
