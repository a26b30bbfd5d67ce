//! Accounts: signing up and in, and leaving for good.

use std::net::IpAddr;

use ninefold_api::{self as api, Refusal, names};
use ninefold_store::Store;
use ninefold_table::{Kind, Person};

use super::erasure::Erasure;
use super::error::{Error, Result};
use super::limits::{Limits, Rate};
use super::passwords::Passwords;
use super::players::Players;
use super::rudeness;
use super::sessions::{Me, Sessions};
use super::shutdown::Shutdown;

pub struct Accounts {
    store: Store,
    players: Players,
    sessions: Sessions,
    passwords: Passwords,
    erasure: Erasure,
    password_rate: Rate,
    shutdown: Shutdown,
}

impl Accounts {
    pub(super) fn new(
        store: &Store,
        players: &Players,
        sessions: &Sessions,
        passwords: Passwords,
        erasure: &Erasure,
        limits: &Limits,
        shutdown: &Shutdown,
    ) -> Self {
        Self {
            store: store.clone(),
            players: players.clone(),
            sessions: sessions.clone(),
            passwords,
            erasure: erasure.clone(),
            password_rate: limits.passwords.clone(),
            shutdown: shutdown.clone(),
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
        rudeness::check(&name)?;
        if self.store.is_name_taken(&name).await? {
            return Err(Refusal::NameTaken.into());
        }
        let password = self.passwords.hash(from, &name, &new.password).await?;

        let guest = match me {
            Some(me) => me.player,
            None => self.players.add_guest(from, &name).await?,
        };
        let account = self.store.sign_up(&guest.person.id, &name, &password).await?;
        let account = account.ok_or(Refusal::HasAccount)?;

        self.store.renew_host(&account.person).await?;
        self.sessions.begin(&account).await
    }

    /// `token` is the one that the visitor has had so far.
    pub async fn sign_in(
        &self,
        from: IpAddr,
        token: Option<String>,
        given: api::SignIn,
    ) -> Result<api::Session> {
        self.password_rate.spend(from)?;

        // Names are public, so there is no harm in saying that one is unknown.
        let name = names::sought(&given.name)?;
        let mut accounts = self.store.players_named(name).await?;
        if accounts.is_empty() {
            accounts = self.store.players_who_lost(name).await?;
        }
        let account = self.passwords.identify(from, accounts, given.password).await?;

        if given.bring_games
            && let Some(token) = token
            && let Some(guest) = self.sessions.holder_of(token, api::Language::default()).await?
            && guest.is(Kind::Guest)
        {
            self.hand_over(&guest, &account.person).await?;
        }
        self.sessions.begin(&account).await
    }

    /// Gives an account all that a guest has, and signs the guest out. That comes last, so after a
    /// failure the same request finishes the work.
    async fn hand_over(&self, guest: &Me, account: &Person) -> Result<()> {
        // Entries go first, so that no tournament seats the guest once their games have gone.
        self.store.hand_over_entries(guest.id(), &account.id).await?;
        self.store.hand_over_ties(guest.id(), &account.id).await?;
        self.store.hand_over_games(guest.id(), &account.id).await?;
        self.store.hand_over_facts(guest.id(), &account.id).await?;
        self.store.hand_over_studies(guest.id(), &account.id).await?;

        self.store.renew_host(account).await?;
        self.sessions.end(guest).await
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
        self.passwords.confirm(from, me, change.password).await?;

        let password = self.passwords.hash(from, &me.person().name, &change.new_password).await?;
        Ok(self.store.set_password(me.id(), &password, &me.token_hash()).await?)
    }

    /// Deletes an account and its bots.
    pub async fn delete(&self, from: IpAddr, me: &Me, given: api::Password) -> Result<()> {
        me.require_account()?;
        self.passwords.confirm(from, me, given.password).await?;

        // In a task of its own, so that it goes on if the player hangs up.
        let (erasure, id) = (self.erasure.clone(), me.id().to_owned());
        let task = self.shutdown.spawn(async move { erasure.delete_account(&id).await });
        task.await.map_err(Error::internal)?
    }
}
