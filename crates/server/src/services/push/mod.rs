//! Web Push: telling a player who has asked for it of their turn in a slow game.

pub mod address;
mod message;
pub mod network;
pub mod sender;
