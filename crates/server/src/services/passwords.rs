//! Hashing and checking passwords, with Argon2id.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use ninefold_api::Refusal;
use ninefold_store::{Player, Store};
use ninefold_table::Millis;
use tokio::sync::Semaphore;

use super::clock::Clock;
use super::error::{Error, Result};
use super::random;

const MIN_LENGTH: usize = 8;
const MAX_LENGTH: usize = 200;
const RESET_LENGTH: usize = 16;
/// An account takes this many wrong passwords in a window, on all servers together.
const ATTEMPTS: i64 = 10;
const WINDOW: Millis = 5 * 60_000;

/// A hash takes 19 MiB and a core.
static HASHERS: Semaphore = Semaphore::const_new(2);

#[derive(Clone)]
pub struct Passwords {
    store: Store,
    clock: Arc<dyn Clock>,
}

impl Passwords {
    pub(super) fn new(store: &Store, clock: &Arc<dyn Clock>) -> Self {
        Self { store: store.clone(), clock: clock.clone() }
    }

    pub(super) async fn check(&self, player: &Player, password: String) -> Result<()> {
        let id = &player.person.id;
        let stored = player.password.as_ref().ok_or(Refusal::WrongPassword)?;
        let stored = PasswordHash::new(stored).map_err(Error::internal)?;

        if !self.store.count_attempt(id, ATTEMPTS, WINDOW, self.clock.now()).await? {
            return Err(Refusal::TooManyAttempts.into());
        }

        let verify = move || Argon2::default().verify_password(password.as_bytes(), &stored);
        on_a_hasher(verify).await?.map_err(|_| Refusal::WrongPassword)?;

        Ok(self.store.clear_attempts(id).await?)
    }
}

pub(super) async fn hash(password: String) -> Result<String> {
    if !(MIN_LENGTH..=MAX_LENGTH).contains(&password.chars().count()) {
        return Err(Refusal::BadPassword { least: MIN_LENGTH, most: MAX_LENGTH }.into());
    }

    let hash = on_a_hasher(move || Argon2::default().hash_password(password.as_bytes())).await?;
    Ok(hash.map_err(Error::internal)?.to_string())
}

/// Gives an account a new, random password, and signs it out everywhere. None if there is no
/// account of that name.
pub async fn reset_password(store: &Store, name: &str) -> Result<Option<String>> {
    let player = store.player_named(name).await?;
    let Some(account) = player.filter(|player| player.password.is_some()) else { return Ok(None) };

    let password = random::secret(RESET_LENGTH);
    store.set_password(&account.person.id, &hash(password.clone()).await?, "").await?;
    Ok(Some(password))
}

async fn on_a_hasher<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let permit = HASHERS.acquire().await.map_err(Error::internal)?;

    let task = tokio::task::spawn_blocking(move || {
        // The work goes on if the visitor hangs up, so it is the work that holds the permit.
        let _permit = permit;
        work()
    });
    task.await.map_err(Error::internal)
}
