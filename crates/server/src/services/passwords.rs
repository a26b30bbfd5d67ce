//! Hashing and checking passwords, with Argon2id.

use std::net::IpAddr;
use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use ninefold_api::Refusal;
use ninefold_store::{Player, Store};
use ninefold_table::Millis;
use unicode_normalization::UnicodeNormalization;
use zxcvbn::{Score, zxcvbn};

use super::clock::Clock;
use super::error::{Error, Result};
use super::limits::household;
use super::players::account_named;
use super::random;
use super::sessions::{self, Me};
use super::worker_pool::{Lane, WorkerPool};

const MIN_LENGTH: usize = 8;
const MAX_LENGTH: usize = 200;
const RESET_LENGTH: usize = 16;
/// One source may try this many wrong passwords for an account in a window, on all servers together.
const ATTEMPTS: i64 = 10;
/// Past this many from all sources, each gets one try. That is enough for the account's owner.
const ATTEMPTS_IN_ALL: i64 = 100;
const WINDOW: Millis = 5 * 60_000;
/// A hash takes 19 MiB and a core.
const MAX_THREADS: usize = 2;
const NICENESS: i32 = 5;

#[derive(Clone)]
pub struct Passwords {
    hashers: WorkerPool<()>,
    store: Store,
    clock: Arc<dyn Clock>,
}

impl Passwords {
    pub(super) fn new(store: &Store, clock: &Arc<dyn Clock>) -> Self {
        let hashers = WorkerPool::start(MAX_THREADS, 1, NICENESS, || ());
        Self { hashers, store: store.clone(), clock: clock.clone() }
    }

    /// The hash of a new password for the account of this name.
    pub(super) async fn hash(&self, from: IpAddr, name: &str, typed: &str) -> Result<String> {
        let (name, password) = (name.to_owned(), typed.nfc().collect::<String>());
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&password.chars().count()) {
            return Err(Refusal::BadPassword { least: MIN_LENGTH, most: MAX_LENGTH }.into());
        }

        let check_and_hash = move || match zxcvbn(&password, &[&name, "ninefold"]).score() {
            Score::Zero => Err(Refusal::GuessablePassword.into()),
            _ => hash(&password),
        };
        self.hashers.ask(Lane::long(from), move |(), _| check_and_hash()).await?
    }

    /// The one whose password this is, of the accounts that share a name.
    pub(super) async fn identify(
        &self,
        from: IpAddr,
        accounts: Vec<Player>,
        typed: String,
    ) -> Result<Player> {
        self.check(from, &household(from).to_string(), accounts, typed).await
    }

    /// A device that is signed in has its own count of tries, which no one else can use up.
    pub(super) async fn confirm(&self, from: IpAddr, me: &Me, typed: String) -> Result<()> {
        self.check(from, &me.token, vec![me.player.clone()], typed).await.map(|_| ())
    }

    async fn check(
        &self,
        from: IpAddr,
        source: &str,
        accounts: Vec<Player>,
        typed: String,
    ) -> Result<Player> {
        let id = accounts.first().ok_or(Refusal::NoSuchPlayer)?.person.id.clone();
        let source = sessions::hash(&format!("{id} {source}"));

        let tries = self.store.count_attempt(&id, &source, WINDOW, self.clock.now()).await?;
        let allowed = if tries.in_all > ATTEMPTS_IN_ALL { 1 } else { ATTEMPTS };
        if tries.from_this_source > allowed {
            return Err(Refusal::TooManyAttempts.into());
        }

        let find = move || accounts.into_iter().find(|account| has_password(account, &typed));
        let found = self.hashers.ask(Lane::quick(from), move |(), _| find()).await?;
        let account = found.ok_or(Refusal::WrongPassword)?;

        self.store.clear_attempts(&id, &source).await?;
        Ok(account)
    }
}

fn hash(password: &str) -> Result<String> {
    let hash = Argon2::default().hash_password(password.as_bytes());
    Ok(hash.map_err(Error::internal)?.to_string())
}

/// Passwords are hashed in composed form, but format 1 hashed them as they were typed.
fn has_password(account: &Player, typed: &str) -> bool {
    let Some(Ok(stored)) = account.password.as_deref().map(PasswordHash::new) else { return false };

    let mut forms: Vec<String> = vec![typed.nfc().collect(), typed.into(), typed.nfd().collect()];
    forms.dedup();
    forms.iter().any(|form| Argon2::default().verify_password(form.as_bytes(), &stored).is_ok())
}

/// Gives an account a new, random password, and signs it out everywhere. None if there is no
/// account of that name.
pub async fn reset_password(store: &Store, name: &str) -> Result<Option<String>> {
    let Some(account) = account_named(store, name).await? else { return Ok(None) };

    let password = random::secret(RESET_LENGTH);
    store.set_password(&account.person.id, &hash(&password)?, "").await?;
    Ok(Some(password))
}
