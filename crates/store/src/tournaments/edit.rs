//! Changing or deleting what is stored of tournaments.

use ninefold_rules::Mark;
use ninefold_table::{self as table, Kind, Millis, Opponent};
use ninefold_tournament::{Entrant, Event, Number, Tournament, names};
use sqlx::AnyConnection;

use super::log::{append, events_after, load};
use crate::rewrite::{self, Rewrite, delete_game};
use crate::{Error, Notice, Result, Store};

impl Store {
    /// Takes the name and id of a player or a member out of all tournaments. Their results stay.
    pub async fn forget_entrant(&self, player: &str) -> Result<()> {
        let tournaments = self.ids_of_tournaments_of(player).await?;
        self.rewrite(&tournaments, Forget { player }).await
    }

    /// Gives an account the tournaments that a guest hosts, and their entries where it has none.
    pub async fn hand_over_entries(&self, guest: &str, account: &str) -> Result<()> {
        let tournaments = self.ids_of_tournaments_of(guest).await?;
        self.rewrite(&tournaments, HandOver { guest, account }).await
    }

    /// Renames an entrant in the games that they have played as a guest. An account's seat has to
    /// keep the name of its profile.
    pub async fn rename_in_games(
        &self,
        tournament: &str,
        entrant: Number,
        name: &str,
    ) -> Result<()> {
        let events = self.reads.run(async |db| events_after(db, tournament, 0).await).await?;

        for (event, _) in events {
            let Event::Paired { games, .. } = event else { continue };

            for pairing in games {
                if let Some(mark) = pairing.mark_of(entrant) {
                    self.rewrite(&[pairing.game], RenameSeat { mark, name }).await?;
                }
            }
        }
        Ok(())
    }

    /// The tournaments whose standings call a member something else.
    pub(crate) async fn tournaments_with_another_name(
        &self,
        member: &str,
        name: &str,
    ) -> Result<Vec<Tournament>> {
        let differs = |it: &Entrant| it.entry.player == member && it.entry.name != name;
        let mut tournaments = Vec::new();

        for id in self.ids_of_tournaments_of(member).await? {
            let tournament = self.load_tournament(&id).await?;
            tournaments.extend(tournament.filter(|it| it.entrants.iter().any(differs)));
        }
        Ok(tournaments)
    }

    /// The standings come last, so that asking again finishes a renaming that was cut off.
    pub(crate) async fn rename_entrant(
        &self,
        tournament: &Tournament,
        member: &str,
        name: &str,
    ) -> Result<()> {
        let Some(number) = tournament.number_of(member) else { return Ok(()) };
        self.rename_in_games(&tournament.id, number, name).await?;

        let old = &[tournament.entrants[number].entry.name.as_str()];
        let rename = RenameEntry { player: member, old, new: name };
        self.rewrite(std::slice::from_ref(&tournament.id), rename).await
    }

    /// Replaces either of two names that a player or a member has in any standings.
    pub(crate) async fn rename_entries(
        &self,
        player: &str,
        old: &[&str; 2],
        new: &str,
    ) -> Result<()> {
        let tournaments = self.ids_of_tournaments_of(player).await?;
        self.rewrite(&tournaments, RenameEntry { player, old, new }).await
    }

    /// Deletes those from before then that never began.
    pub async fn delete_unstarted_tournaments(&self, before: Millis) -> Result<()> {
        let sql = "SELECT id FROM tournaments WHERE started_at IS NULL AND created_at < $1";
        self.rewrite(&self.reads.fetch_ids(sqlx::query(sql).bind(before)).await?, Delete).await
    }

    /// Deletes a club's tournaments, and their games.
    pub(crate) async fn delete_tournaments_in(&self, club: &str) -> Result<()> {
        let sql =
            "SELECT game FROM tournaments JOIN tournament_games ON tournament = id WHERE club = $1";
        self.rewrite(&self.reads.fetch_ids(sqlx::query(sql).bind(club)).await?, DeleteGame).await?;

        let sql = "SELECT id FROM tournaments WHERE club = $1";
        self.rewrite(&self.reads.fetch_ids(sqlx::query(sql).bind(club)).await?, Delete).await
    }

    async fn ids_of_tournaments_of(&self, player: &str) -> Result<Vec<String>> {
        Ok(self.tournaments_of(player, i64::MAX).await?.into_iter().map(|row| row.id).collect())
    }
}

struct Forget<'a> {
    player: &'a str,
}

impl Rewrite for Forget<'_> {
    async fn apply(&self, db: &mut AnyConnection, id: &str) -> Result<Option<Notice>> {
        let Some(tournament) = load(db, id).await? else { return Ok(None) };
        let number = tournament.number_of(self.player);

        let forget = |event: &mut Event| {
            let held_name =
                number.is_some_and(|it| event.replace_name(it, &Event::former_name(it)));
            let held_id = event.replace_player(self.player, "");
            held_name || held_id
        };
        edit_events(db, tournament, forget).await?;

        for sql in [
            "UPDATE tournaments SET host = '' WHERE id = $1 AND host = $2",
            "DELETE FROM entries WHERE tournament = $1 AND player = $2",
        ] {
            sqlx::query(sql).bind(id).bind(self.player).execute(&mut *db).await?;
        }
        Ok(None)
    }
}

struct HandOver<'a> {
    guest: &'a str,
    account: &'a str,
}

impl Rewrite for HandOver<'_> {
    async fn apply(&self, db: &mut AnyConnection, id: &str) -> Result<Option<Notice>> {
        let Some(tournament) = load(db, id).await? else { return Ok(None) };
        let has_own_entry = tournament.number_of(self.account).is_some();

        let hand_over = |event: &mut Event| match event {
            Event::Entered(..) if has_own_entry => false,
            _ => event.replace_player(self.guest, self.account),
        };
        edit_events(db, tournament, hand_over).await?;

        for sql in [
            "UPDATE tournaments SET host = $3 WHERE id = $1 AND host = $2",
            "UPDATE entries SET player = $3 WHERE tournament = $1 AND player = $2
                AND NOT EXISTS (SELECT 1 FROM entries WHERE tournament = $1 AND player = $3)",
        ] {
            sqlx::query(sql).bind(id).bind(self.guest).bind(self.account).execute(&mut *db).await?;
        }
        Ok(None)
    }
}

/// Edits the events that `edit` says it has changed.
async fn edit_events(
    db: &mut AnyConnection,
    mut tournament: Tournament,
    edit: impl Fn(&mut Event) -> bool,
) -> Result<()> {
    // Like any event this is the lock, and it tells every cache to load the tournament again.
    tournament.apply(&Event::Rewritten, tournament.updated_at);
    if !append(db, &tournament, &Event::Rewritten).await? {
        return Err(Error::Conflict);
    }

    for (seq, (mut event, _)) in (1_i64..).zip(events_after(db, &tournament.id, 0).await?) {
        if edit(&mut event) {
            let sql = "UPDATE tournament_events SET event = $3 WHERE tournament = $1 AND seq = $2";
            let update = sqlx::query(sql).bind(&tournament.id).bind(seq);
            update.bind(serde_json::to_string(&event)?).execute(&mut *db).await?;
        }
    }
    Ok(())
}

struct RenameEntry<'a> {
    player: &'a str,
    old: &'a [&'a str],
    new: &'a str,
}

impl Rewrite for RenameEntry<'_> {
    async fn apply(&self, db: &mut AnyConnection, id: &str) -> Result<Option<Notice>> {
        let Some(tournament) = load(db, id).await? else { return Ok(None) };
        let has_old_name =
            |&it: &Number| self.old.contains(&tournament.entrants[it].entry.name.as_str());

        if let Some(number) = tournament.number_of(self.player).filter(has_old_name) {
            let own = &tournament.entrants[number].entry.name;
            let name = names::unlike(tournament.names().filter(|it| it != own), self.new);
            edit_events(db, tournament, |event| event.replace_name(number, &name)).await?;
        }
        Ok(None)
    }
}

struct RenameSeat<'a> {
    mark: Mark,
    name: &'a str,
}

impl Rewrite for RenameSeat<'_> {
    async fn apply(&self, db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
        let rename = |event: &mut table::Event| {
            let table::Event::Created(setup) = event else { return false };
            let Opponent::Friend(Some(second)) = &mut setup.opponent else { return false };

            let seat = if self.mark == setup.mark { &mut setup.host } else { second };
            let is_a_guest = seat.kind == Kind::Guest && !seat.is_former();
            if is_a_guest {
                seat.name = self.name.into();
            }
            is_a_guest
        };
        rewrite::edit_events(db, game, rename).await
    }
}

struct Delete;

impl Rewrite for Delete {
    async fn apply(&self, db: &mut AnyConnection, id: &str) -> Result<Option<Notice>> {
        for sql in [
            "DELETE FROM tournaments WHERE id = $1",
            "DELETE FROM tournament_events WHERE tournament = $1",
            "DELETE FROM tournament_games WHERE tournament = $1",
            "DELETE FROM entries WHERE tournament = $1",
        ] {
            sqlx::query(sql).bind(id).execute(&mut *db).await?;
        }
        Ok(None)
    }
}

struct DeleteGame;

impl Rewrite for DeleteGame {
    async fn apply(&self, db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
        delete_game(db, game).await
    }
}
