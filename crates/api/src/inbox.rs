//! What a player's stream tells them, wherever they are in the page.

use ninefold_rules::{Mark, Outcome, Rules};
use ninefold_table::{self as table, OfferKind, Presence, Status, TimeControl};
use serde::Serialize;
use utoipa::ToSchema;

use crate::players::Player;

#[derive(Serialize, ToSchema)]
pub struct Inbox {
    /// Null once the token no longer counts, and then the stream closes.
    #[schema(required)]
    pub player: Option<Player>,
    /// The newest 20 unfinished online games, and the newest game if it is online and over.
    pub games: Vec<InboxGame>,
    /// The newest 10 that are open.
    pub challenges: Vec<Challenge>,
}

/// A game whose open seat is kept for this player. Joining it accepts, and cancelling it declines.
#[derive(Clone, Serialize, ToSchema)]
pub struct Challenge {
    /// The game's id.
    game: String,
    from: Player,
    rules: Rules,
    #[schema(required)]
    clock: Option<TimeControl>,
    #[schema(required)]
    days: Option<u8>,
}

impl Challenge {
    pub fn of(table::Game { id, setup, .. }: &table::Game) -> Self {
        Self {
            game: id.clone(),
            from: Player::of(&setup.host),
            rules: setup.rules,
            clock: setup.clock,
            days: setup.days,
        }
    }
}

/// An online game, as far as it asks something of a player.
#[derive(Serialize, ToSchema)]
pub struct InboxGame {
    id: String,
    status: Status,
    paired: bool,
    /// The id of the tournament that paired it.
    #[schema(required)]
    tournament: Option<String>,
    /// In a slow game: the days that each move may take.
    #[schema(required)]
    days: Option<u8>,
    /// The other player's name. Null while the seat is open.
    #[schema(required)]
    opponent: Option<String>,
    /// The name of whoever was challenged to it.
    #[schema(required)]
    invited: Option<String>,
    /// They said no.
    challenge_declined: bool,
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
    /// The side to move runs out of time then, by their clock.
    #[schema(required)]
    flag_at: Option<i64>,
    /// Null until the game is over, and if it was aborted.
    #[schema(required)]
    result: Option<Outcome>,
}

impl InboxGame {
    /// None unless the game is online, and this player's.
    pub fn of(game: &table::Game, presence: &Presence, player: &str) -> Option<Self> {
        let me = game.online_seat(Some(player))?;

        Some(Self {
            id: game.id.clone(),
            status: game.status(),
            paired: game.setup.paired,
            tournament: game.setup.tournament.clone(),
            days: game.setup.days,
            opponent: game.name(!me),
            invited: game.setup.invited.as_ref().map(|invited| invited.name.clone()),
            challenge_declined: game.is_declined,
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
