//! What hosts, players and spectators ask of tournaments.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::codes::CodeKind;
use ninefold_api::tournaments::{self as api, Extent};
use ninefold_api::{Invitation, Language, Named, Refusal, names};
use ninefold_store::{Member, Recorded, Store};
use ninefold_table::{self as table, Action, Kind, Rating};
use ninefold_tournament::{Change, Command, Control, Entry, Number, Tournament};

use super::director::Director;
use super::feed::TournamentFeed;
use super::{seats, views};
use crate::services::clock::Clock;
use crate::services::clubs::access;
use crate::services::error::{Error, Result};
use crate::services::games::Games;
use crate::services::limits::{Limits, Rate};
use crate::services::sessions::Me;
use crate::services::{invitations, random, rudeness};

/// That are not over.
const MAX_HOSTED: usize = 20;
const LISTED: i64 = 50;

pub struct Tournaments {
    store: Store,
    director: Director,
    games: Games,
    creations: Rate,
    clock: Arc<dyn Clock>,
}

impl Tournaments {
    pub fn new(
        store: &Store,
        director: &Director,
        games: &Games,
        limits: &Limits,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            director: director.clone(),
            games: games.clone(),
            creations: limits.creations.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn create(
        &self,
        from: IpAddr,
        me: &Me,
        new: &api::NewTournament,
    ) -> Result<api::Tournament> {
        me.require_good_standing()?;
        self.creations.spend(from)?;

        // It goes round again only if the code is taken.
        loop {
            let host = match &new.club {
                Some(club) => access::as_host(&self.store, club, me).await?.host,
                None => me.id().into(),
            };
            if self.store.count_hosted(&host).await? >= MAX_HOSTED {
                return Err(Refusal::TooManyTournaments { most: MAX_HOSTED }.into());
            }

            let setup = new.setup(&host, random::code(CodeKind::Tournament))?;
            rudeness::check(&setup.name)?;

            let change = Change::create(random::id(), setup, self.clock.now());
            if let Recorded::Stored = self.store.record(&change, Vec::new(), None).await? {
                return Ok(api::Tournament::of(&change.tournament, Some(&host), Extent::default()));
            }
        }
    }

    pub async fn mine(&self, me: Option<&Me>) -> Result<api::Tournaments> {
        let mut rows = Vec::new();
        if let Some(me) = me {
            rows.extend(self.store.tournaments_open_to(me.id()).await?);
            rows.extend(self.store.tournaments_of(me.id(), LISTED).await?);
        }
        Ok(api::Tournaments { tournaments: views::summaries(rows) })
    }

    pub async fn show(&self, id: &str, me: Option<&Me>, extent: Extent) -> Result<api::Tournament> {
        let tournament = self.director.settle(id).await?;
        views::view(&self.store, &tournament, me.map(Me::id), extent).await
    }

    pub async fn follow(
        &self,
        id: &str,
        me: Option<&Me>,
        extent: Extent,
    ) -> Result<TournamentFeed> {
        self.visible(id, me).await?;
        Ok(TournamentFeed::new(
            &self.store,
            self.director.log.watch(id).await?,
            me.map(Me::id),
            extent,
        ))
    }

    /// `site` is the address at which others reach this server.
    pub async fn invitation(&self, id: &str, me: Option<&Me>, site: &str) -> Result<Invitation> {
        self.visible(id, me).await?;
        invitations::to(format!("{site}/tournament/{id}"))
    }

    /// The standings as CSV. It begins with the mark by which a spreadsheet knows UTF-8.
    pub async fn results(&self, id: &str, me: Option<&Me>, language: Language) -> Result<Vec<u8>> {
        let rows = api::results(&*self.visible(id, me).await?, language);

        let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
        rows.iter().try_for_each(|row| file.write_record(row)).map_err(Error::internal)?;
        file.into_inner().map_err(Error::internal)
    }

    pub async fn join(&self, id: &str, me: &Me, named: &Named) -> Result<api::Tournament> {
        me.require_good_standing()?;
        let tournament = self.director.log.current(id).await?;

        let (player, name) = match views::member(&self.store, &tournament, Some(me.id())).await? {
            Some(member) => (member.id, member.name),
            None if tournament.setup.made_up_names && !me.is(Kind::Bot) => {
                (me.id().into(), random::name_unlike(tournament.names(), me.language))
            }
            None => (me.id().into(), own_name(me, named)?),
        };

        // An opponent's tie-break would give away the rating behind another name.
        let is_own_name = tournament.setup.club.is_none() && name == me.person().name;
        let rating = if is_own_name { me.person().rating } else { Rating::NEW.rounded() };

        let entry = Entry { player: player.clone(), name, rating, is_bot: me.is(Kind::Bot) };
        self.answer(id, &player, Command::Enter(entry)).await
    }

    pub async fn leave(&self, id: &str, me: &Me) -> Result<api::Tournament> {
        let (_, player) = self.identify(id, me).await?;
        self.answer(id, &player, Command::Leave(player.clone())).await
    }

    pub async fn control(&self, id: &str, me: &Me, control: Control) -> Result<api::Tournament> {
        self.host(id, me, |_| Ok(control)).await
    }

    pub async fn extend(
        &self,
        id: &str,
        me: &Me,
        more: &api::TournamentExtension,
    ) -> Result<api::Tournament> {
        self.host(id, me, |tournament| Ok(more.control(tournament.setup.format)?)).await
    }

    /// Their game in play is forfeited, so that it holds up no one.
    pub async fn remove(&self, id: &str, me: &Me, number: Number) -> Result<api::Tournament> {
        self.control(id, me, Control::Remove(number)).await?;

        let tournament = self.director.log.current(id).await?;
        if let Some(seat) = seats::of(&self.store, &tournament, number).await? {
            self.games.end(&seat.game, &seat.player, &[Action::Forfeit(None)]).await?;
        }
        self.show(id, Some(me), Extent::default()).await
    }

    /// Their games get the new name too, or the wall would go on showing the old.
    pub async fn rename(
        &self,
        id: &str,
        me: &Me,
        number: Number,
        new: &api::NewName,
    ) -> Result<api::Tournament> {
        let before = self.director.log.current(id).await?;
        let name = new.name()?.unwrap_or_else(|| random::name_unlike(before.names(), me.language));

        if let Some(member) = self.member_behind(&before, number, me).await? {
            rudeness::check(&name)?;
            self.store.rename_member(&member, &name).await?;
            return self.show(id, Some(me), Extent::default()).await;
        }

        let rename =
            |_: &Tournament| rudeness::check(&name).map(|()| Control::Rename(number, name.clone()));
        let answer = self.host(id, me, rename).await?;

        self.store.rename_in_games(id, number, &name).await?;
        Ok(answer)
    }

    /// The member who is this entrant, if the tournament is in a club that the player hosts. A
    /// member has one name in all of the club.
    async fn member_behind(
        &self,
        tournament: &Tournament,
        number: Number,
        me: &Me,
    ) -> Result<Option<Member>> {
        let place = views::member(&self.store, tournament, Some(me.id())).await?;
        let host = place.filter(|it| it.id == tournament.setup.host);
        let (Some(host), Some(entrant)) = (host, tournament.entrants.get(number)) else {
            return Ok(None);
        };

        let members = self.store.members(&host.club).await?;
        Ok(members.into_iter().find(|it| it.id == entrant.entry.player))
    }

    async fn host(
        &self,
        id: &str,
        me: &Me,
        control: impl FnOnce(&Tournament) -> Result<Control>,
    ) -> Result<api::Tournament> {
        let (tournament, player) = self.identify(id, me).await?;
        self.answer(id, &player, Command::Control(player.clone(), control(&tournament)?)).await
    }

    /// Shows the tournament once the command, and any pairing that it leads to, is on disk.
    async fn answer(&self, id: &str, viewer: &str, command: Command) -> Result<api::Tournament> {
        self.director.run(id, command).await?;
        let tournament = self.director.settle(id).await?;

        Ok(api::Tournament::of(&tournament, Some(viewer), Extent::default()))
    }

    /// The tournament, and the id by which it knows this player.
    async fn identify(&self, id: &str, me: &Me) -> Result<(Arc<Tournament>, String)> {
        let tournament = self.director.log.current(id).await?;
        let member = views::member(&self.store, &tournament, Some(me.id())).await?;

        Ok((tournament, member.map_or(me.id().into(), |member| member.id)))
    }

    async fn visible(&self, id: &str, me: Option<&Me>) -> Result<Arc<Tournament>> {
        let tournament = self.director.settle(id).await?;
        views::member(&self.store, &tournament, me.map(Me::id)).await?;
        Ok(tournament)
    }
}

/// A guest may enter under any name. An account keeps its own.
fn own_name(me: &Me, named: &Named) -> Result<String> {
    let table::Person { name, .. } = rudeness::check_guest(named.seated(me.person())?)?;
    Ok(names::listed(&name)?)
}
