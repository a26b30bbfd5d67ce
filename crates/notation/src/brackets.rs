//! Telling the round brackets of side lines from those of `(4, 4)`, `1)` and `:(`.

use crate::movetext::{COMMENT, is_digits, is_surely_a_move};

/// Longer than any move, even with a glyph.
const MAX_WORD_CHARACTERS: usize = 12;

/// Whether a line is nothing but digits in brackets, such as `(4, 4) (3, 3)`.
pub fn is_pairs(line: &str) -> bool {
    let belongs = |symbol: char| symbol.is_ascii_digit() || " ,;()".contains(symbol);
    starts_with_one(line) && line.chars().all(|symbol| belongs(symbol) || symbol == COMMENT)
}

pub fn starts_with_one(line: &str) -> bool {
    line.trim_start_matches([' ', COMMENT]).starts_with('(')
}

/// Puts spaces around the brackets of side lines, of which `depth` are open as the line starts.
pub fn set_apart(line: &str, mut depth: usize) -> String {
    let mut spaced = String::with_capacity(line.len());

    for (index, symbol) in line.char_indices() {
        let after = &line[index + symbol.len_utf8()..];
        match symbol {
            '(' if !is_a_frown(&spaced, after) => {
                depth += 1;
                spaced.push_str(" ( ");
            }
            ')' if depth > 0 && !ends_a_move_number(&spaced, after) => {
                depth -= 1;
                spaced.push_str(" ) ");
            }
            _ => spaced.push(symbol),
        }
    }
    spaced
}

fn is_a_frown(before: &str, after: &str) -> bool {
    let has_eyes = matches!(last_word(before), ":" | ":-");
    has_eyes && (after.is_empty() || after.starts_with(' '))
}

/// In `2) 1-9` it does. In `(2) 9` and `(2) 2.9` the digit is a move of `classic`.
fn ends_a_move_number(before: &str, after: &str) -> bool {
    let number = last_word(before);
    if number.is_empty() || !is_digits(number) {
        return false;
    }

    let is_of_a_move = |symbol: &char| symbol.is_ascii_alphanumeric() || "-/".contains(*symbol);
    let from_word = after.trim_start_matches([' ', '.']).chars();
    let word: String = from_word.take_while(is_of_a_move).take(MAX_WORD_CHARACTERS).collect();
    is_surely_a_move(&word)
}

fn last_word(text: &str) -> &str {
    text.rsplit(' ').next().unwrap_or_default()
}
