//! Ids, tokens, codes, names and coins.

use ninefold_api::codes::{self, CodeKind};
use ninefold_api::{ID_LENGTH, Language, made_up_names};
use ninefold_rules::Mark;
use ninefold_table::Toss;

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// An id of 71 bits. Knowing a game's id is what lets one look at it.
pub fn id() -> String {
    secret(ID_LENGTH)
}

/// Letters and digits that no one can guess.
pub fn secret(length: usize) -> String {
    drawn_from(ALPHABET, length)
}

pub fn code(kind: CodeKind) -> String {
    drawn_from(codes::ALPHABET, kind.length())
}

pub fn name_unlike<'a>(taken: impl IntoIterator<Item = &'a str>, language: Language) -> String {
    made_up_names::unlike(&Vec::from_iter(taken), language, |below| fastrand::usize(..below))
}

fn drawn_from(alphabet: &[u8], length: usize) -> String {
    // Four bytes for each symbol, so that the remainder favours none noticeably.
    let mut words = vec![[0; 4]; length];
    getrandom::fill(words.as_flattened_mut()).expect("the system gives random bytes");

    let symbol = |word| alphabet[u32::from_le_bytes(word) as usize % alphabet.len()];
    words.into_iter().map(symbol).map(char::from).collect()
}

pub fn toss() -> Toss {
    let coin = || if fastrand::bool() { Mark::X } else { Mark::O };
    Toss { mark: coin(), first: coin() }
}
