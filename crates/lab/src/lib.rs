//! Engine protocols, matches and training.
//!
//! This crate is internal to Ninefold: any release may change it.

mod lines;
pub mod ugi;
