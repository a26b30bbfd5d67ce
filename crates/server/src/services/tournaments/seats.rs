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
    let own = tournament.in_play.iter().find(|it| [it.first, it.second].contains(&entrant));
    let Some(pairing) = own else { return Ok(None) };
    let Some(game) = store.load(&pairing.game).await? else { return Ok(None) };

    let mark = if pairing.first == entrant { game.setup.first } else { !game.setup.first };
    Ok(game.person(mark).map(|person| Seat { game: game.id.clone(), player: person.id.clone() }))
}
