//! Accounts: signing up and in, and leaving for good.

use std::net::IpAddr;

use ninefold_api::{self as api, Refusal, names};
use ninefold_store::Store;
use ninefold_table::{Action, Command, Kind, Person};

use super::error::Result;
use super::games::Games;
use super::limits::{Limits, Rate};
use super::passwords::{self, Passwords};
use super::players::Players;
use super::sessions::{Me, Sessions};

pub struct Accounts {
    store: Store,
    players: Players,
    sessions: Sessions,
    passwords: Passwords,
    games: Games,
    password_rate: Rate,
}

impl Accounts {
    pub(super) fn new(
        store: &Store,
        players: &Players,
        sessions: &Sessions,
        passwords: &Passwords,
        games: &Games,
        limits: &Limits,
    ) -> Self {
        Self {
            store: store.clone(),
            players: players.clone(),
            sessions: sessions.clone(),
            passwords: passwords.clone(),
            games: games.clone(),
            password_rate: limits.passwords.clone(),
        }
    }

    /// A guest becomes the account, and so keeps their games.
    pub async fn sign_up(
        &self,
        from: IpAddr,
        me: Option<Me>,
        new: api::Credentials,
    ) -> Result<api::Session> {
        self.password_rate.spend(from)?;
        let name = names::unique(&new.name)?;
        if self.store.player_named(&name).await?.is_some() {
            return Err(Refusal::NameTaken.into());
        }
        let password = passwords::hash(new.password).await?;

        let guest = match me {
            Some(me) => me.player.person,
            None => self.players.add_guest(from, None).await?,
        };
        if !self.store.sign_up(&guest.id, &name, &password).await? {
            return Err(Refusal::HasAccount.into());
        }

        self.sessions.begin(&Person { name, kind: Kind::Account, ..guest }).await
    }

    pub async fn sign_in(&self, from: IpAddr, given: api::Credentials) -> Result<api::Session> {
        self.password_rate.spend(from)?;

        // Names are public, so there is no harm in saying that one is unknown.
        let player = self.players.named(&given.name).await?;
        self.passwords.check(&player, given.password).await?;

        self.sessions.begin(&player.person).await
    }

    /// Signs out the player's other devices too.
    pub async fn change_password(
        &self,
        from: IpAddr,
        me: &Me,
        change: api::NewPassword,
    ) -> Result<()> {
        self.password_rate.spend(from)?;
        me.require_account()?;
        self.passwords.check(&me.player, change.password).await?;

        let password = passwords::hash(change.new_password).await?;
        Ok(self.store.set_password(me.id(), &password, &me.token_hash()).await?)
    }

    /// Deletes an account and its bots.
    pub async fn delete(&self, me: &Me, given: api::Password) -> Result<()> {
        me.require_account()?;
        self.passwords.check(&me.player, given.password).await?;

        for bot in self.store.bots_of(me.id()).await? {
            self.erase(&bot.person.id).await?;
        }
        self.erase(me.id()).await
    }

    async fn erase(&self, player: &str) -> Result<()> {
        for game in self.store.open_games_of(player, 0).await? {
            self.give_up(&game, player).await?;
        }
        self.games.erase_player(player).await
    }

    /// Aborts a game, or forfeits it if it is too far on. The game refuses the one that does not
    /// apply.
    async fn give_up(&self, game: &str, player: &str) -> Result<()> {
        for action in [Action::Abort, Action::Forfeit] {
            let done = self.games.run(game, Command::Act(player.into(), action)).await;

            if let Err(error) = done
                && !error.is_from_the_game()
            {
                return Err(error);
            }
        }
        Ok(())
    }
}
