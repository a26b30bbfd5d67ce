//! Ids, tokens and coins.

use ninefold_rules::Mark;
use ninefold_table::Toss;

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const ID_LENGTH: usize = 12;

/// An id of 71 bits. Knowing a game's id is what lets one look at it.
pub fn id() -> String {
    secret(ID_LENGTH)
}

pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Letters and digits that no one can guess.
pub fn secret(length: usize) -> String {
    let mut bytes = vec![0; 4 * length];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    let (words, _) = bytes.as_chunks();
    words
        .iter()
        .map(|word| char::from(ALPHABET[u32::from_le_bytes(*word) as usize % ALPHABET.len()]))
        .collect()
}

pub fn toss() -> Toss {
    let coin = || if fastrand::bool() { Mark::X } else { Mark::O };
    Toss { mark: coin(), first: coin() }
}
