//! Engine protocols, matches and training.
//!
//! This crate is internal to Ninefold: any release may change it.

pub mod arena;
pub mod bench;
pub mod book;
pub mod bot;
mod clock;
pub mod codingame;
mod duel;
mod files;
mod lines;
mod memory;
mod progress;
pub mod solve;
pub mod train;
pub mod tune;
pub mod ugi;
mod workers;

/// The default size of the engine's transposition table.
const HASH_MEGABYTES: usize = 16;
