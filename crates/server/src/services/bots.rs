//! Bots. Each token that an account makes is a bot with a name and a rating of its own.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::{self as api, Refusal, names};
use ninefold_store::{Player, Store};
use ninefold_table::{BOT_ONLINE, DAY, Kind, Person};

use super::clock::Clock;
use super::error::Result;
use super::limits::{Limits, Rate};
use super::players::Players;
use super::sessions::{Me, Sessions};
use super::{random, rudeness};

const MAX_BOTS: usize = 20;

#[derive(Clone)]
pub struct Bots {
    store: Store,
    players: Players,
    sessions: Sessions,
    creations: Rate,
    clock: Arc<dyn Clock>,
}

impl Bots {
    pub(super) fn new(
        store: &Store,
        players: &Players,
        sessions: &Sessions,
        limits: &Limits,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            players: players.clone(),
            sessions: sessions.clone(),
            creations: limits.creations.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn tokens(&self, me: &Me) -> Result<api::Tokens> {
        me.require_account()?;
        let tokens = self.store.bot_tokens(me.id()).await?;

        let tokens = tokens.into_iter().map(|(name, created_at)| api::Token { name, created_at });
        Ok(api::Tokens { tokens: tokens.collect() })
    }

    /// Makes a bot, or replaces the token of the player's bot of this name.
    pub async fn make_token(
        &self,
        from: IpAddr,
        me: &Me,
        new: &api::NewToken,
    ) -> Result<api::Session> {
        me.require_account()?;
        me.require_good_standing()?;
        self.creations.spend(from)?;

        let bot = match self.own_bot(me, &new.name).await? {
            Some(bot) => bot,
            None => self.add_bot(me, &names::unique(&new.name)?).await?,
        };
        self.sessions.begin(&bot).await
    }

    pub async fn revoke_token(&self, me: &Me, name: &str) -> Result<()> {
        let bot = self.own_bot(me, name).await?.ok_or(Refusal::NotYourBot)?.person;

        self.store.remove_tokens_of(&bot.id).await?;
        Ok(self.store.set_seen(&bot.id, 0).await?)
    }

    pub async fn online(&self) -> Result<api::Players> {
        let bots = self.store.bots_seen_since(self.clock.now() - BOT_ONLINE).await?;
        Ok(api::Players { players: bots.iter().map(|bot| api::Player::of(&bot.person)).collect() })
    }

    /// Notes that a bot is online, and returns the ids of its unfinished games of the last day.
    pub(super) async fn check_in(&self, me: &Me) -> Result<Vec<String>> {
        if !me.is(Kind::Bot) {
            return Err(Refusal::BotsOnly.into());
        }

        // A bot asks every second or two, and not each time is worth a write.
        let now = self.clock.now();
        if me.player.seen_at < now - BOT_ONLINE / 3 {
            self.store.set_seen(me.id(), now).await?;
        }

        Ok(self.store.open_games_of(me.id(), now - DAY).await?)
    }

    /// The bot of this name. The gate decides whether it can take another game.
    pub(super) async fn to_challenge(&self, name: &str, challenger: &Me) -> Result<Person> {
        let bot = self.players.named(name).await?.person;
        if bot.kind != Kind::Bot || bot.id == challenger.id() {
            return Err(Refusal::NoSuchBot.into());
        }
        Ok(bot)
    }

    async fn own_bot(&self, owner: &Me, name: &str) -> Result<Option<Player>> {
        let Ok(name) = names::sought(name) else { return Ok(None) };

        let mut bots = self.store.players_named(name).await?.into_iter();
        Ok(bots.find(|bot| bot.person.owner.as_deref() == Some(owner.id())))
    }

    async fn add_bot(&self, owner: &Me, name: &str) -> Result<Player> {
        rudeness::check(name)?;

        let now = self.clock.now();
        let bot = self.store.add_bot(&random::id(), name, owner.id(), MAX_BOTS, now).await?;
        Ok(bot.ok_or(Refusal::TooManyBots { most: MAX_BOTS })?)
    }
}
