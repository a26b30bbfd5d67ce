//! Tournaments. `requests` answers people, `director` does what falls due, and both go through
//! `log`.

pub mod cache;
pub mod director;
pub mod feed;
pub mod log;
pub mod requests;
pub mod seats;
pub mod views;
