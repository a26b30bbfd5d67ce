//! Bots. Each token that an account makes is a bot with a name and a rating of its own.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::{self as api, DAY, Refusal, names};
use ninefold_store::Store;
use ninefold_table::{Kind, Millis, Person};

use super::clock::Clock;
use super::error::Result;
use super::limits::{Limits, Rate};
use super::players::Players;
use super::random;
use super::sessions::{Me, Sessions};

const MAX_BOTS: usize = 20;
const MAX_GAMES: usize = 8;
/// Only games begun this recently keep a bot busy, since a challenger may leave and never return.
const BUSY_WITH_A_GAME: Millis = 10 * 60_000;
/// A bot is online for this long after it asked for its games.
const ONLINE: Millis = 15_000;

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
        self.creations.spend(from)?;
        let name = names::unique(&new.name)?;

        let bot = match self.store.player_named(&name).await? {
            Some(bot) if bot.owner.as_deref() == Some(me.id()) => bot.person,
            _ => self.add_bot(me, &name).await?,
        };

        self.store.remove_tokens_of(&bot.id).await?;
        self.sessions.begin(&bot).await
    }

    pub async fn revoke_token(&self, me: &Me, name: &str) -> Result<()> {
        let bot = self.players.named(name).await?;
        if bot.owner.as_deref() != Some(me.id()) {
            return Err(Refusal::NotYourBot.into());
        }

        self.store.remove_tokens_of(&bot.person.id).await?;
        Ok(self.store.set_seen(&bot.person.id, 0).await?)
    }

    pub async fn online(&self) -> Result<api::Players> {
        let bots = self.store.bots_seen_since(self.clock.now() - ONLINE).await?;
        Ok(api::Players { players: bots.iter().map(|bot| api::Player::of(&bot.person)).collect() })
    }

    /// Notes that a bot is online, and returns the ids of its unfinished games of the last day.
    pub(super) async fn check_in(&self, me: &Me) -> Result<Vec<String>> {
        if !me.is(Kind::Bot) {
            return Err(Refusal::BotsOnly.into());
        }

        // A bot asks every second or two, and not each time is worth a write.
        let now = self.clock.now();
        if me.player.seen_at < now - ONLINE / 3 {
            self.store.set_seen(me.id(), now).await?;
        }

        Ok(self.store.open_games_of(me.id(), now - DAY).await?)
    }

    /// The bot of this name, if it can take another game.
    pub(super) async fn available(&self, name: &str, challenger: &Me) -> Result<Person> {
        let bot = self.players.named(name).await?;
        if bot.person.kind != Kind::Bot || bot.person.id == challenger.id() {
            return Err(Refusal::NoSuchBot.into());
        }

        let now = self.clock.now();
        if bot.seen_at < now - ONLINE {
            return Err(Refusal::BotOffline.into());
        }

        let games = self.store.open_games_of(&bot.person.id, now - BUSY_WITH_A_GAME).await?;
        if games.len() >= MAX_GAMES {
            return Err(Refusal::BotBusy.into());
        }
        Ok(bot.person)
    }

    async fn add_bot(&self, owner: &Me, name: &str) -> Result<Person> {
        if self.store.bots_of(owner.id()).await?.len() >= MAX_BOTS {
            return Err(Refusal::TooManyBots { most: MAX_BOTS }.into());
        }

        let now = self.clock.now();
        let bot = self.store.add_player(&random::id(), name, Some(owner.id()), now).await?;
        Ok(bot.person)
    }
}
