//! Text for people. It stands in the Fluent files beside this one, a folder for each language,
//! which the page reads too.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod language;
mod message;

pub use language::{ENGLISH_TEXT, Language};
pub use message::{Argument, Message, message};
