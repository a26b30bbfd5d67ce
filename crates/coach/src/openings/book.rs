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
        let position = Position::new(self.rules, Mark::X).after(moves);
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

#[cfg(test)]
mod tests {
    use ninefold_rules::Symmetry;

    use super::*;

    fn books() -> impl Iterator<Item = &'static Book> {
        Rules::ALL.into_iter().filter_map(Book::shipped)
    }

    #[test]
    fn each_ultimate_rule_set_has_a_whole_book_that_reads_as_it_is_written() {
        assert_eq!(books().count(), 3);
        for book in books() {
            let bytes = book.to_bytes();

            assert!(book.positions() >= 20_000);
            assert!(Book::from_bytes(book.rules, &bytes).as_ref() == Some(book));
            assert!(Book::from_bytes(book.rules, &bytes[..bytes.len() - 2]).is_none());
        }
    }

    #[test]
    fn a_move_is_worth_what_the_best_reply_leaves() {
        for book in books() {
            for (position, replies) in &book.replies {
                assert!(replies.is_sorted_by(|one, next| one.chances >= next.chances));

                for reply in replies {
                    let next = position.play(reply.mv).unwrap().canonical();
                    let Some(answers) = book.replies.get(&next) else { continue };
                    assert_eq!(reply.chances, 100.0 - answers[0].chances, "{position}");
                }
            }
        }
    }

    #[test]
    fn it_knows_all_of_the_first_moves_and_each_line_from_every_side() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (book, symmetry) in books().flat_map(|book| Symmetry::ALL.map(|each| (book, each))) {
            let (mut moves, mut mirrored) = (Vec::new(), Vec::new());

            while let Some(reply) = rng.choice(book.replies(&moves)) {
                let image = Reply { mv: symmetry.of_move(reply.mv), ..reply };
                assert!(book.replies(&mirrored).contains(&image));

                let legal = Position::new(book.rules, Mark::X).after(&moves).legal_moves().len();
                assert!(moves.len() >= 3 || book.replies(&moves).len() == legal);

                moves.push(reply.mv);
                mirrored.push(image.mv);
            }
            assert!(moves.len() >= 4);
        }
    }
}
