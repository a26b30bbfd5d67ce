//! Tournaments. `desk` answers requests, `director` does what falls due, and both go through `log`.

pub mod cache;
pub mod desk;
pub mod director;
pub mod feed;
pub mod log;
pub mod seats;
pub mod views;
