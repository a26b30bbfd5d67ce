//! Clubs.

pub mod access;
pub mod hosting;
pub mod membership;
pub mod mistakes;
mod newcomers;
pub mod tasks;
pub mod views;
