//! Guests, profiles and the leaderboard.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::{self as api, Language, Refusal, made_up_names, names};
use ninefold_store::{Player, Store};
use ninefold_table::Kind;

use super::clock::Clock;
use super::error::Result;
use super::limits::{Limits, Rate};
use super::sessions::{Me, Sessions, own_view};
use super::{random, rudeness};

const LEADERS: i64 = 50;

#[derive(Clone)]
pub struct Players {
    store: Store,
    sessions: Sessions,
    creations: Rate,
    clock: Arc<dyn Clock>,
}

impl Players {
    pub(super) fn new(
        store: &Store,
        sessions: &Sessions,
        limits: &Limits,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            sessions: sessions.clone(),
            creations: limits.creations.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn begin_as_guest(
        &self,
        from: IpAddr,
        named: &api::Named,
        language: Language,
    ) -> Result<api::Session> {
        let typed = named.name()?;
        if let Some(name) = &typed {
            rudeness::check(name)?;
        }

        let name =
            typed.unwrap_or_else(|| made_up_names::guest(fastrand::u16(100..1000), language));
        let guest = self.add_guest(from, &name).await?;
        self.sessions.begin(&guest).await
    }

    pub async fn rename_guest(&self, me: &Me, named: &api::Named) -> Result<api::Player> {
        if !me.is(Kind::Guest) {
            return Err(Refusal::AccountKeepsName.into());
        }
        let Some(name) = named.name()? else { return Ok(me.as_seen_by_self()) };

        rudeness::check(&name)?;
        if self.store.has_lost_name(me.id(), &name).await? {
            return Err(Refusal::NameIsRude.into());
        }
        self.store.rename_guest(me.id(), &name).await?;

        let mut renamed = me.player.clone();
        renamed.person.name = name;
        Ok(own_view(&renamed))
    }

    pub async fn profile(&self, name: &str) -> Result<api::Profile> {
        let person = self.named(name).await?.person;
        let history = self.store.rating_history(&person.id).await?;

        let ratings = history.into_iter().map(|(at, rating)| api::RatingPoint { at, rating });
        Ok(api::Profile { player: api::Player::of(&person), ratings: ratings.collect() })
    }

    pub async fn leaderboard(&self) -> Result<api::Leaderboard> {
        let leaders = self.store.leaders(LEADERS).await?;

        let players = leaders.iter().map(|leader| api::Leader {
            player: api::Player::of(&leader.person),
            games: leader.rated_games,
        });
        Ok(api::Leaderboard { players: players.collect() })
    }

    /// The account or bot of this name.
    pub(super) async fn named(&self, name: &str) -> Result<Player> {
        let players = self.store.players_named(names::sought(name)?).await?;
        Ok(players.into_iter().next().ok_or(Refusal::NoSuchPlayer)?)
    }

    pub(super) async fn add_guest(&self, from: IpAddr, name: &str) -> Result<Player> {
        self.creations.spend(from)?;
        Ok(self.store.add_guest(&random::id(), name, self.clock.now()).await?)
    }
}

/// The account of this name, for a command at the terminal.
pub(super) async fn account_named(store: &Store, name: &str) -> Result<Option<Player>> {
    let Ok(name) = names::sought(name) else { return Ok(None) };

    let players = store.players_named(name).await?;
    Ok(players.into_iter().find(|player| player.person.kind == Kind::Account))
}
