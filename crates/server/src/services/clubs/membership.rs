//! Coming into a club by a code, and leaving it.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::clubs as api;
use ninefold_api::codes::{Code, CodeKind, Destination};
use ninefold_api::{Refusal, names};
use ninefold_store::{Club, Member, Store};
use ninefold_table::Kind;

use super::{access, newcomers, tasks, views};
use crate::services::clock::Clock;
use crate::services::erasure::Erasure;
use crate::services::error::Result;
use crate::services::limits::{Limits, Rate};
use crate::services::sessions::Me;
use crate::services::tournaments::log::TournamentLog;
use crate::services::{rudeness, tournaments};

const MAX_MEMBERS: usize = 200;

pub struct Membership {
    store: Store,
    tournaments: TournamentLog,
    erasure: Erasure,
    guesses: Rate,
    clock: Arc<dyn Clock>,
}

impl Membership {
    pub fn new(
        store: &Store,
        tournaments: &TournamentLog,
        erasure: &Erasure,
        limits: &Limits,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            tournaments: tournaments.clone(),
            erasure: erasure.clone(),
            guesses: limits.codes.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn mine(&self, me: Option<&Me>) -> Result<api::Clubs> {
        let Some(me) = me else { return Ok(api::Clubs { clubs: Vec::new() }) };

        let mut clubs = Vec::new();
        for place in self.store.places_of(me.id()).await? {
            let summary = |club: Club| api::ClubSummary {
                hosting: club.host == place.id,
                id: club.id,
                name: club.name,
            };
            clubs.extend(self.store.club(&place.club).await?.map(summary));
        }
        Ok(api::Clubs { clubs })
    }

    /// Says what any code leads to, and changes nothing.
    pub async fn look_up(&self, from: IpAddr, me: Option<&Me>, code: &Code) -> Result<Destination> {
        let (code, kind) = self.read(from, code)?;
        if kind == CodeKind::Tournament {
            return self.tournament_with(&code, me).await;
        }

        let (club, member) = self.club_with(&code).await?;
        let own = match me {
            Some(me) => self.store.place_in(&club.id, me.id()).await?,
            None => None,
        };
        let joined =
            own.is_some_and(|own| member.as_ref().is_none_or(|member| member.id == own.id));

        let Club { id, name, made_up_names, .. } = club;
        Ok(Destination { kind, id, name, made_up_names, member: member.map(|it| it.name), joined })
    }

    /// A club's code makes a new member, and a personal one moves that member's place here.
    pub async fn admit(
        &self,
        from: IpAddr,
        me: &Me,
        admission: &api::Admission,
    ) -> Result<api::Club> {
        let (code, _) = self.read(from, &admission.code)?;
        let (club, member) = self.club_with(&code).await?;

        let takes_another_place = member.as_ref().is_some_and(|member| member.id != club.host);
        match self.store.place_in(&club.id, me.id()).await? {
            Some(own) if own.id == club.host && takes_another_place => {
                return Err(Refusal::HostStays.into());
            }
            Some(_) => {}
            None => newcomers::check_room(&self.store, me).await?,
        }

        match member {
            Some(member) => self.move_place(&member, me).await?,
            None => self.add_member(&club, me, admission.name.as_deref()).await?,
        }
        tasks::catch_up(&self.store, me.id()).await?;
        views::view(&self.store, &club.id, me).await
    }

    pub async fn leave(&self, club: &str, me: &Me) -> Result<()> {
        let (club, place) = access::as_member(&self.store, club, me).await?;
        if place.id == club.host {
            return Err(Refusal::HostStays.into());
        }
        self.erasure.remove_member(&place).await
    }

    /// Right codes count too, or a guesser could go on once the limit is reached.
    fn read(&self, from: IpAddr, code: &Code) -> Result<(String, CodeKind)> {
        let read = code.read()?;
        self.guesses.spend(from).map_err(|_| Refusal::TooManyCodes)?;
        Ok(read)
    }

    async fn tournament_with(&self, code: &str, me: Option<&Me>) -> Result<Destination> {
        let id = self.store.tournament_with_code(code).await?.ok_or(Refusal::NoSuchCode)?;
        let tournament = self.tournaments.current(&id).await?;
        tournaments::views::member(&self.store, &tournament, me.map(Me::id)).await?;

        let (name, made_up_names) = (tournament.setup.name.clone(), tournament.setup.made_up_names);
        Ok(Destination {
            kind: CodeKind::Tournament,
            id,
            name,
            made_up_names,
            member: None,
            joined: false,
        })
    }

    /// With the member, if the code is a personal one.
    async fn club_with(&self, code: &str) -> Result<(Club, Option<Member>)> {
        let member = self.store.member_with_code(code).await?;
        let club = match &member {
            Some(member) => self.store.club(&member.club).await?,
            None => self.store.club_with_code(code).await?,
        };
        Ok((club.ok_or(Refusal::NoSuchCode)?, member))
    }

    /// A game in play comes along, since a flat battery is a common reason for the move.
    async fn move_place(&self, member: &Member, me: &Me) -> Result<()> {
        self.store.give_place(member, me.id()).await?;

        let entered = self.store.tournaments_of(&member.id, i64::MAX).await?;
        for row in entered.iter().filter(|row| row.ended_at.is_none()) {
            let tournament = self.tournaments.current(&row.id).await?;
            if let Some(number) = tournament.number_of(&member.id)
                && let Some(seat) = tournaments::seats::of(&self.store, &tournament, number).await?
            {
                self.store.hand_over_seat(&seat.game, &seat.player, me.id()).await?;
            }
        }
        Ok(())
    }

    async fn add_member(&self, club: &Club, me: &Me, typed: Option<&str>) -> Result<()> {
        let name = match names::listed_if_any(typed)? {
            _ if club.made_up_names && !me.is(Kind::Bot) => {
                newcomers::made_up_name(&self.store, &club.id, me).await?
            }
            Some(name) => name,
            None => names::listed(&me.person().name)?,
        };
        rudeness::check(&name)?;

        let member = newcomers::place(&club.id, me, name, self.clock.now());
        let is_in = self.store.add_member(&member, MAX_MEMBERS).await?;
        if is_in { Ok(()) } else { Err(Refusal::ClubIsFull { most: MAX_MEMBERS }.into()) }
    }
}
