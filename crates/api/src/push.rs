//! Web Push notices of a turn in a slow game.

use ninefold_locales::{Language, message};
use ninefold_table::Game;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::names;

#[derive(Serialize, ToSchema)]
pub struct PushKey {
    /// The server's public key, for a browser's `applicationServerKey`, in base64url.
    pub key: String,
}

/// As a browser's `PushSubscription.toJSON()` gives it.
#[derive(Deserialize, ToSchema)]
pub struct PushSubscription {
    /// A public HTTPS address, on the usual port.
    #[schema(max_length = 2000)]
    pub endpoint: String,
    pub keys: SubscriptionKeys,
}

/// In base64url.
#[derive(Deserialize, ToSchema)]
pub struct SubscriptionKeys {
    pub p256dh: String,
    pub auth: String,
}

/// What the service worker shows.
#[derive(Serialize)]
pub struct TurnNotice {
    title: String,
    body: String,
    /// The game's id.
    game: String,
}

impl TurnNotice {
    /// For the player to move. None unless this is a slow game in play.
    pub fn of(game: &Game, language: Language) -> Option<Self> {
        let days = game.move_due_at().and(game.setup.days)?;
        let opponent = names::in_a_sentence(&game.name(!game.position.turn())?)?;

        Some(Self {
            title: message("push-your-move").with("opponent", opponent).say(language),
            body: message("push-days").with("days", days).say(language),
            game: game.id.clone(),
        })
    }
}
