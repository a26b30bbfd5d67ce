//! Clubs.

pub mod access;
pub mod desk;
pub mod membership;
pub mod mistakes;
pub mod tasks;
pub mod views;
