//! Tournaments: what a host and a player ask, and what they are shown.

mod requests;
mod results;
mod view;

pub use requests::{Extent, NewName, NewTournament, TournamentExtension};
pub use results::results;
pub use view::{Tournament, TournamentSummary, Tournaments};
