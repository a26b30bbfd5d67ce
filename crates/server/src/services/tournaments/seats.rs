//! An entrant's game in play, which goes where their entry goes.

use ninefold_store::Store;
use ninefold_tournament::{Number, Tournament};

use crate::services::error::Result;

pub struct Seat {
    pub game: String,
    /// Whoever held the entry as the game was paired.
    pub player: String,
}

pub async fn of(store: &Store, tournament: &Tournament, entrant: Number) -> Result<Option<Seat>> {
    let own = tournament.in_play.iter().find_map(|it| Some((&it.game, it.mark_of(entrant)?)));
    let Some((id, mark)) = own else { return Ok(None) };
    let Some(game) = store.load(id).await? else { return Ok(None) };

    Ok(game.person(mark).map(|person| Seat { game: game.id.clone(), player: person.id.clone() }))
}
