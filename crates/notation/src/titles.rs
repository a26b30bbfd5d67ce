//! Telling a title from a line of moves. A title is skipped, so a line of moves with a slip in it
//! must never pass for one: it has to be refused.

use crate::{
    movetext::{self, is_digits, is_surely_a_move, may_be_a_move},
    token::Kind,
};

/// Whether a line is prose. `last_number` is the move number that came before it.
pub fn is_title(line: &str, last_number: u32) -> bool {
    let line = movetext::without_bullet(line);
    let mut tokens = movetext::tokenize_without_side_lines(line, last_number);
    tokens.retain(|token| !token.is_remark());

    is_prose_line(&tokens)
}

/// Whether a line has words, each of which may be a move.
pub fn is_only_moves(tokens: &[Kind]) -> bool {
    words(tokens).next().is_some() && words(tokens).all(may_be_a_move)
}

fn is_prose_line(tokens: &[Kind]) -> bool {
    if has_a_numbered_move(tokens) || starts_with_a_move(tokens) {
        return false;
    }

    let (moves, others): (Vec<&str>, Vec<&str>) =
        words(tokens).partition(|word| may_be_a_move(word));

    // Such as "Al v Ed", or the heads of a spreadsheet's columns.
    let is_only_names = tokens.len() > 1 && tokens.iter().all(could_be_a_name);
    if is_only_names && (moves.is_empty() || moves.len() < others.len()) {
        return true;
    }

    // A single digit is common in a title, so it counts for less than a longer move.
    let long_moves = moves.iter().filter(|word| word.len() > 1).count();
    let has_few_moves = long_moves <= others.len() && moves.len() <= 2 * others.len();
    has_few_moves && others.into_iter().any(is_prose)
}

/// The label and the moves of a line such as "Game 2: 5-5 5-1".
pub fn split_label(line: &str, last_number: u32) -> Option<(&str, &str)> {
    let (label, rest) = line.rsplit_once(": ")?;
    if !is_title(label, 0) {
        return None;
    }

    let tokens = movetext::tokenize(rest, last_number, 0);
    let sure_moves = words(&tokens).filter(|word| is_surely_a_move(word)).count();

    (sure_moves >= 2 && is_only_moves(&tokens)).then_some((label, rest))
}

fn words(tokens: &[Kind]) -> impl Iterator<Item = &str> {
    tokens.iter().filter_map(Kind::as_word)
}

fn has_a_numbered_move(tokens: &[Kind]) -> bool {
    tokens
        .windows(2)
        .any(|pair| matches!(pair, [Kind::Number(_), Kind::Word(word)] if is_surely_a_move(word)))
}

/// Two letters do not count: "Ed" is a move in the spelling `letters`, but also a name.
fn starts_with_a_move(tokens: &[Kind]) -> bool {
    words(tokens).next().is_some_and(|word| is_surely_a_move(word) && !is_letters(word))
}

fn could_be_a_name(token: &Kind) -> bool {
    matches!(token, Kind::Mark(_)) || token.as_word().is_some_and(is_letters)
}

fn is_letters(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
}

/// Whether a word is too unlike any move to be a slip.
fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|symbol| symbol.is_alphabetic()).count();
    let is_long = letters >= 3 && !word.contains('/');
    let is_beyond_ascii = letters > 0 && !word.is_ascii();

    let is_year = |part: &str| part.len() == 4 && is_digits(part) && part.starts_with("20");
    let is_a_date = word.split(['-', '/', '.']).any(is_year);

    is_long || is_beyond_ascii || is_a_date
}
