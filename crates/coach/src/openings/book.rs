//! The opening book: the best replies in the positions that good play reaches, with their chances.

use std::{collections::HashMap, sync::OnceLock};

use ninefold_rules::{Mark, Move, Position, Rules};

use super::book_file;

/// A move that the book knows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reply {
    pub mv: Move,
    /// An estimate of the mover's, from 0 to 100.
    pub chances: f64,
}

/// The book of one rule set.
#[derive(Debug, PartialEq)]
pub struct Book {
    pub(super) rules: Rules,
    /// By canonical position, the best first. Of moves that mirror each other there is one.
    pub(super) replies: HashMap<Position, Vec<Reply>>,
}

impl Book {
    /// The book inside this binary, unpacked when it is first asked for. `classic` has none.
    pub fn shipped(rules: Rules) -> Option<&'static Self> {
        static BOOKS: [OnceLock<Book>; 3] = [const { OnceLock::new() }; 3];
        let (book, bytes): (_, &[u8]) = match rules {
            Rules::Standard => (&BOOKS[0], include_bytes!("standard.bin")),
            Rules::MostBoards => (&BOOKS[1], include_bytes!("most-boards.bin")),
            Rules::OpenBoards => (&BOOKS[2], include_bytes!("open-boards.bin")),
            Rules::Classic => return None,
        };

        Some(book.get_or_init(|| Self::from_bytes(rules, bytes).expect("a shipped book is whole")))
    }

    /// From each canonical position's moves, the best first, with their chances from 0 to 1.
    pub fn new(rules: Rules, found: HashMap<Position, Vec<(Move, f32)>>) -> Self {
        let reply = |(mv, chances)| Reply { mv, chances: 100.0 * f64::from(chances) };
        let replies = found
            .into_iter()
            .map(|(position, moves)| (position, moves.into_iter().map(reply).collect()));

        Self { rules, replies: replies.collect() }
    }

    pub fn from_bytes(rules: Rules, bytes: &[u8]) -> Option<Self> {
        book_file::read(rules, bytes)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        book_file::write(self)
    }

    /// How many positions it has replies for, counting those that mirror each other once.
    pub fn positions(&self) -> usize {
        self.replies.len()
    }

    /// What it knows after these legal moves from the empty board, the best first.
    pub fn replies(&self, moves: &[Move]) -> Vec<Reply> {
        let start = Position::new(self.rules, Mark::X);
        let position = moves.iter().fold(start, |position, &mv| position.play_unchecked(mv));
        let canonical = position.canonical();

        let mut replies = Vec::new();
        for known in self.replies.get(&canonical).into_iter().flatten() {
            let leads_to = canonical.play_unchecked(known.mv).canonical();
            let is_alike = |&mv: &Move| position.play_unchecked(mv).canonical() == leads_to;
            replies
                .extend(position.legal_moves().filter(is_alike).map(|mv| Reply { mv, ..*known }));
        }
        replies
    }
}
