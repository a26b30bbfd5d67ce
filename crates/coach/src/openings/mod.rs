//! What is known of the first moves of a game.

mod book;
mod book_file;
mod motif;

pub use book::{Book, Reply};
pub use motif::Motif;
