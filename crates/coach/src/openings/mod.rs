//! What is known of the first moves of a game.

mod book;
mod book_file;

pub use book::{Book, Reply};
