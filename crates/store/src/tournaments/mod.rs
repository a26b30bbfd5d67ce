//! Tournaments: their events, and the tables that find them.

mod edit;
mod find;
mod games;
mod log;

pub use find::TournamentRow;
pub(crate) use games::queue_reports;
pub use log::Recorded;
