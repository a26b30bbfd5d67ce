//! A book as bytes. Every player's device fetches it, so it holds no position: they follow from the
//! moves, in the order of a depth-first walk from the empty board.
//!
//! After the empty board's value come three parts of one length, with a byte for each reply. Numbers
//! of one kind compress better when they stand together.
//!
//! | Part | A byte holds |
//! | --- | --- |
//! | moves | Twice the move's place among the legal moves that are left, and one if it is the last reply |
//! | losses | The steps by which it is worse than the reply before |
//! | walks | One if the walk goes on there |
//!
//! By minimax, a position's value follows from that of the move which led to it.

use std::collections::{HashMap, HashSet};

use ninefold_rules::{Mark, Position, Rules};

use super::{Book, Reply};

/// Chances are kept in this many steps from 0 to 100.
const STEPS: u8 = 200;

pub fn write(book: &Book) -> Vec<u8> {
    let start = Position::new(book.rules, Mark::X);
    let value = to_steps(book.replies[&start][0].chances);

    let mut writer = Writer {
        book,
        seen: HashSet::new(),
        moves: Vec::new(),
        losses: Vec::new(),
        walks: Vec::new(),
    };
    writer.walk(start, value);
    [vec![value], writer.moves, writer.losses, writer.walks].concat()
}

/// None if the bytes are no book.
pub fn read(rules: Rules, bytes: &[u8]) -> Option<Book> {
    let (&value, parts) = bytes.split_first()?;
    let count = parts.len() / 3;
    let mut triples = (0..count).map(|index| [0, 1, 2].map(|part| parts[part * count + index]));

    let mut book = Book { rules, replies: HashMap::new() };
    read_position(&mut book, Position::new(rules, Mark::X), value, &mut triples)?;
    (triples.next().is_none() && parts.len() == 3 * count).then_some(book)
}

struct Writer<'a> {
    book: &'a Book,
    seen: HashSet<Position>,
    moves: Vec<u8>,
    losses: Vec<u8>,
    walks: Vec<u8>,
}

impl Writer<'_> {
    fn walk(&mut self, position: Position, mut value: u8) {
        let replies = &self.book.replies[&position];
        let mut moves_left: Vec<_> = position.legal_moves().collect();

        for (index, reply) in replies.iter().enumerate() {
            let place = moves_left.iter().take_while(|&&mv| mv != reply.mv).count();
            moves_left.remove(place);
            self.moves.push(2 * place as u8 + u8::from(index + 1 == replies.len()));

            let loss = value.saturating_sub(to_steps(reply.chances));
            value -= loss;
            self.losses.push(loss);

            let next = position.play_unchecked(reply.mv).canonical();
            let goes_on = self.book.replies.contains_key(&next) && self.seen.insert(next);
            self.walks.push(goes_on.into());

            if goes_on {
                self.walk(next, STEPS - value);
            }
        }
    }
}

fn read_position(
    book: &mut Book,
    position: Position,
    mut value: u8,
    triples: &mut impl Iterator<Item = [u8; 3]>,
) -> Option<()> {
    let mut moves_left: Vec<_> = position.legal_moves().collect();
    let mut replies = Vec::new();

    loop {
        let [move_byte, loss, walk_byte] = triples.next()?;
        let (place, is_last) = (usize::from(move_byte / 2), move_byte % 2 == 1);

        let mv = *moves_left.get(place)?;
        moves_left.remove(place);
        value = value.checked_sub(loss)?;
        replies.push(Reply { mv, chances: 100.0 * f64::from(value) / f64::from(STEPS) });

        if walk_byte == 1 {
            let next = position.play_unchecked(mv).canonical();
            read_position(book, next, STEPS.checked_sub(value)?, triples)?;
        }
        if is_last {
            book.replies.insert(position, replies);
            return Some(());
        }
    }
}

fn to_steps(chances: f64) -> u8 {
    (chances / 100.0 * f64::from(STEPS)).round() as u8
}
