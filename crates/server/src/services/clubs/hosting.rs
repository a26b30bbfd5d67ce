//! What a club's host does.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::clubs as api;
use ninefold_api::codes::CodeKind;
use ninefold_api::tournaments::NewName;
use ninefold_api::{Invitation, Refusal, names};
use ninefold_store::{Club, Store};

use super::{access, newcomers, views};
use crate::services::clock::Clock;
use crate::services::erasure::Erasure;
use crate::services::error::Result;
use crate::services::limits::{Limits, Rate};
use crate::services::sessions::Me;
use crate::services::{invitations, random, rudeness};

pub struct Clubs {
    store: Store,
    erasure: Erasure,
    creations: Rate,
    clock: Arc<dyn Clock>,
}

impl Clubs {
    pub fn new(store: &Store, erasure: &Erasure, limits: &Limits, clock: &Arc<dyn Clock>) -> Self {
        Self {
            store: store.clone(),
            erasure: erasure.clone(),
            creations: limits.creations.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn create(&self, from: IpAddr, me: &Me, new: &api::NewClub) -> Result<api::Club> {
        let name = names::listed(&new.name)?;
        let host_name = match names::listed_if_any(new.host_name.as_deref())? {
            Some(typed) => typed,
            None => names::listed(&me.person().name)?,
        };

        rudeness::check(&name)?;
        rudeness::check(&host_name)?;
        newcomers::check_room(&self.store, me).await?;
        self.creations.spend(from)?;

        let now = self.clock.now();
        let host = newcomers::place(&random::id(), me, host_name, now);
        let club = Club {
            id: host.club.clone(),
            name,
            code: random::code(CodeKind::Club),
            host: host.id.clone(),
            made_up_names: new.made_up_names,
            season_since: now,
        };

        self.store.add_club(&club, &host).await?;
        self.show(&club.id, me).await
    }

    pub async fn show(&self, id: &str, me: &Me) -> Result<api::Club> {
        views::view(&self.store, id, me).await
    }

    /// `site` is the address at which others reach this server.
    pub async fn invitation(&self, id: &str, me: &Me, site: &str) -> Result<Invitation> {
        let club = access::as_host(&self.store, id, me).await?;
        invitations::to(format!("{site}/join/{}", club.code))
    }

    pub async fn renew_code(&self, id: &str, me: &Me) -> Result<api::Club> {
        access::as_host(&self.store, id, me).await?;
        self.store.set_club_code(id, &random::code(CodeKind::Club)).await?;
        self.show(id, me).await
    }

    pub async fn begin_season(&self, id: &str, me: &Me) -> Result<api::Club> {
        access::as_host(&self.store, id, me).await?;
        self.store.begin_season(id, self.clock.now()).await?;
        self.show(id, me).await
    }

    pub async fn delete(&self, id: &str, me: &Me) -> Result<()> {
        self.erasure.delete_club(&access::as_host(&self.store, id, me).await?).await
    }

    pub async fn rename_member(
        &self,
        id: &str,
        member: &str,
        me: &Me,
        new: &NewName,
    ) -> Result<api::Club> {
        let (_, member) = access::member_of_own(&self.store, id, member, me).await?;
        let name = match new.name()? {
            Some(name) => name,
            None => newcomers::made_up_name(&self.store, id, me).await?,
        };
        rudeness::check(&name)?;

        self.store.rename_member(&member, &name).await?;
        self.show(id, me).await
    }

    pub async fn renew_member_code(&self, id: &str, member: &str, me: &Me) -> Result<api::Club> {
        let (_, member) = access::member_of_own(&self.store, id, member, me).await?;
        self.store.set_member_code(&member.id, &random::code(CodeKind::Member)).await?;
        self.show(id, me).await
    }

    pub async fn remove_member(&self, id: &str, member: &str, me: &Me) -> Result<api::Club> {
        let (club, member) = access::member_of_own(&self.store, id, member, me).await?;
        if member.id == club.host {
            return Err(Refusal::HostStays.into());
        }

        self.erasure.remove_member(&member).await?;
        self.show(id, me).await
    }
}
