//! The API, answered on a player's device. `modules/` makes two WebAssembly modules of it.
//!
//! It stores nothing: the page hands in what it has kept, the time and chance, and keeps what comes
//! out. `web/src/backend/device` is the other side of each function here.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod coach;
pub mod games;
mod job;
mod languages;
pub mod progress;
mod request;

pub use coach::Coach;
pub use languages::Languages;
pub use ninefold_api::Language;
