//! What a player's stream tells them, wherever they are in the page.

use ninefold_rules::{Mark, Outcome};
use ninefold_table::{self as table, OfferKind, Presence, Status};
use serde::Serialize;
use utoipa::ToSchema;

use crate::players::Player;

#[derive(Serialize, ToSchema)]
pub struct Inbox {
    /// Null once the token no longer counts, and then the stream closes.
    #[schema(required)]
    pub player: Option<Player>,
    /// The newest 20 unfinished online games, and the newest game if it is online and over.
    pub games: Vec<Brief>,
}

/// An online game, as far as it asks something of a player.
#[derive(Serialize, ToSchema)]
pub struct Brief {
    id: String,
    status: Status,
    paired: bool,
    /// The other player's name. Null while the seat is open.
    #[schema(required)]
    opponent: Option<String>,
    /// The player's own.
    mark: Mark,
    /// How many moves have been played.
    ply: usize,
    your_turn: bool,
    /// What the other player offers.
    #[schema(required)]
    offer: Option<OfferKind>,
    /// The game is aborted then, unless it gets under way.
    #[schema(required)]
    abort_at: Option<i64>,
    /// From then, the side that is not to move may claim the game.
    #[schema(required)]
    claim_at: Option<i64>,
    /// The side to move runs out of time then.
    #[schema(required)]
    flag_at: Option<i64>,
    /// Null until the game is over, and if it was aborted.
    #[schema(required)]
    result: Option<Outcome>,
}

impl Brief {
    /// None unless the game is online, and this player's.
    pub fn of(game: &table::Game, presence: &Presence, player: &str) -> Option<Self> {
        let me = game.online_seat(Some(player))?;

        Some(Self {
            id: game.id.clone(),
            status: game.status(),
            paired: game.setup.paired,
            opponent: game.name(!me),
            mark: me,
            ply: game.moves.len(),
            your_turn: game.status() == Status::Playing && game.position.turn() == me,
            offer: game.offer(presence).filter(|offer| offer.by != me).map(|offer| offer.kind),
            abort_at: game.abort_at(presence),
            claim_at: game.claim_at(presence),
            flag_at: game.flag_at(),
            result: game.ending.and_then(|ending| ending.result),
        })
    }
}
