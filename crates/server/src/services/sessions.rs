//! Who is asking: the holder of a token.

use std::sync::Arc;

use ninefold_api::{self as api, Language, Refusal};
use ninefold_store::{Player, Store};
use ninefold_table::{self as table, Action, Command, DAY, Kind, Person};
use sha2::{Digest, Sha256};

use super::clock::Clock;
use super::error::Result;
use super::random;
use super::snapshot::{GameJson, Snapshot};

const TOKEN_LENGTH: usize = 40;

/// The player who makes a request.
pub struct Me {
    pub(super) player: Player,
    pub token: String,
    /// The one that the request asks for.
    pub language: Language,
}

impl Me {
    pub fn id(&self) -> &str {
        &self.player.person.id
    }

    pub fn person(&self) -> &Person {
        &self.player.person
    }

    pub(super) fn is(&self, kind: Kind) -> bool {
        self.player.person.kind == kind
    }

    pub(super) fn require_account(&self) -> Result<()> {
        if self.is(Kind::Account) { Ok(()) } else { Err(Refusal::NoAccount.into()) }
    }

    pub(super) fn require_moderator(&self) -> Result<()> {
        self.require_good_standing()?;
        if self.player.is_moderator { Ok(()) } else { Err(Refusal::NotAModerator.into()) }
    }

    pub(super) fn require_good_standing(&self) -> Result<()> {
        if self.player.is_suspended { Err(table::Refusal::Suspended.into()) } else { Ok(()) }
    }

    pub fn as_seen_by_self(&self) -> api::Player {
        own_view(&self.player)
    }

    pub(super) fn command(&self, action: Action) -> Command {
        Command::Act(self.id().into(), action)
    }

    pub(super) fn view(&self, game: &Snapshot) -> GameJson {
        game.view(Some(self.id()))
    }

    pub(super) fn token_hash(&self) -> String {
        hash(&self.token)
    }
}

#[derive(Clone)]
pub struct Sessions {
    store: Store,
    clock: Arc<dyn Clock>,
}

impl Sessions {
    pub(super) fn new(store: &Store, clock: &Arc<dyn Clock>) -> Self {
        Self { store: store.clone(), clock: clock.clone() }
    }

    pub async fn holder_of(&self, token: String, language: Language) -> Result<Option<Me>> {
        let hash = hash(&token);
        let Some(holder) = self.store.token_holder(&hash).await? else { return Ok(None) };

        // The cleanup needs this only to the day. After a failure the next request tries again.
        let (store, now) = (self.store.clone(), self.clock.now());
        if holder.used_at < now - DAY {
            tokio::spawn(async move { store.note_use_of_token(&hash, now).await });
        }
        Ok(Some(Me { player: holder.player, token, language }))
    }

    pub(super) async fn begin(&self, player: &Player) -> Result<api::Session> {
        let token = random::secret(TOKEN_LENGTH);
        self.store.add_token(&hash(&token), &player.person.id, self.clock.now()).await?;

        Ok(api::Session { token, player: own_view(player) })
    }

    pub async fn end(&self, me: &Me) -> Result<()> {
        Ok(self.store.remove_token(&me.token_hash(), me.id()).await?)
    }
}

/// A player as they see themselves.
pub(super) fn own_view(player: &Player) -> api::Player {
    api::Player::own(&player.person, player.is_moderator, player.is_suspended)
}

/// Tokens are long and random, so a fast hash keeps them safe in the database.
pub(super) fn hash(token: &str) -> String {
    Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect()
}
