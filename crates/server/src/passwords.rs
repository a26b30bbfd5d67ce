//! Hashing and checking passwords, with Argon2id.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use ninefold_store::{Player, Store};
use ninefold_table::Millis;
use tokio::sync::Semaphore;

use crate::problem::{Problem, Result};
use crate::{chance, now};

/// An account takes this many wrong passwords in a window, on all servers together.
const ATTEMPTS: i64 = 10;
const WINDOW: Millis = 5 * 60_000;

/// A hash takes 19 MiB and a core.
static HASHERS: Semaphore = Semaphore::const_new(2);

async fn hashing<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let permit = HASHERS.acquire().await.map_err(Problem::internal)?;
    let task = tokio::task::spawn_blocking(move || (work(), drop(permit)).0);
    task.await.map_err(Problem::internal)
}

pub async fn hash(password: String) -> Result<String> {
    if !(8..=200).contains(&password.chars().count()) {
        return Err(Problem::new(422, "bad_password", "A password needs 8 to 200 characters."));
    }
    let hash = hashing(move || Argon2::default().hash_password(password.as_bytes())).await?;
    Ok(hash.map_err(Problem::internal)?.to_string())
}

fn wrong() -> Problem {
    Problem::new(401, "wrong_password", "That password is wrong.")
}

pub async fn check(store: &Store, player: &Player, password: String) -> Result<()> {
    let hash = PasswordHash::new(player.password.as_ref().ok_or_else(wrong)?)
        .map_err(Problem::internal)?;
    if !store.count_attempt(&player.person.id, ATTEMPTS, WINDOW, now()).await? {
        return Err(Problem::new(
            429,
            "too_many_attempts",
            "Too many wrong passwords. Try again in five minutes.",
        ));
    }
    hashing(move || Argon2::default().verify_password(password.as_bytes(), &hash))
        .await?
        .map_err(|_| wrong())?;
    Ok(store.clear_attempts(&player.person.id).await?)
}

/// Gives an account a new, random password, and signs it out everywhere.
pub async fn reset_password(
    store: &Store,
    name: &str,
) -> std::result::Result<String, impl std::error::Error + Send + Sync + use<>> {
    let account = store.player_named(name).await?.filter(|player| player.password.is_some());
    let account = account
        .ok_or_else(|| Problem::not_found(&format!("there is no account named {name:?}")))?;
    let password = chance::secret(16);
    store.set_password(&account.person.id, &hash(password.clone()).await?, "").await?;
    Ok::<_, Problem>(password)
}
