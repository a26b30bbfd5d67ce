//! Engine protocols, matches and training.
//!
//! This crate is internal to Ninefold: any release may change it.

pub mod arena;
pub mod bench;
pub mod bot;
mod clock;
pub mod codingame;
mod lines;
mod progress;
mod solve;
mod symmetry;
pub mod train;
pub mod ugi;
mod workers;

pub use solve::solve;

/// The default size of the engine's transposition table.
const HASH_MEGABYTES: usize = 16;
