//! A line of moves to its numbers, marks, words and result, before its spelling is known.

use crate::{Spelling, lexer::Kind, results::ResultMarker};

const SEPARATORS: &str = " ,;|\"'`]>→";
/// A greater number before a dot is a year or the like.
const MAX_MOVE_NUMBER: u32 = 999;

/// The tokens of a line. `last_number` is the move number that came before it.
pub fn tokenize(line: &str, last_number: u32) -> Vec<Kind> {
    let pieces = split(line);
    let mut rest = pieces.as_slice();
    let mut tokens = Vec::new();

    if let Some(number) = row_number(rest, last_number) {
        tokens.push(Kind::Number(number));
        rest = &rest[1..];
    }

    while let Some(piece) = rest.first() {
        if let Some(joined) = join_spaced_move(rest) {
            push_piece(&joined, &mut tokens);
            rest = &rest[3..];
        } else {
            push_piece(piece, &mut tokens);
            rest = &rest[1..];
        }
    }
    tokens
}

/// Whether some spelling has this word as a move, or as half of one.
pub fn may_be_a_move(word: &str) -> bool {
    let is_a_short_number = matches!(word.len(), 1 | 2) && is_digits(word);
    is_a_short_number || Spelling::ALL.iter().any(|spelling| spelling.read(word).is_some())
}

/// Digits alone may be any number, but `5-3` or `f6` is meant as a move.
pub fn is_surely_a_move(word: &str) -> bool {
    !is_digits(word) && may_be_a_move(word)
}

pub fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn split(line: &str) -> Vec<&str> {
    let without_bullet = line.strip_prefix("* ").unwrap_or(line);

    // Brackets around a pair of digits are harmless. Around a side line, they must not vanish.
    let belongs_in_pairs = |symbol: char| symbol.is_ascii_digit() || " ,;()".contains(symbol);
    let is_pairs = without_bullet.starts_with('(') && without_bullet.chars().all(belongs_in_pairs);
    let separates = |symbol| SEPARATORS.contains(symbol) || (is_pairs && "()".contains(symbol));

    without_bullet.split(separates).filter(|piece| !piece.is_empty()).collect()
}

/// A spreadsheet's first column counts its rows, without a dot.
fn row_number(pieces: &[&str], last_number: u32) -> Option<u32> {
    let [first, second, ..] = pieces else { return None };
    let number = first.parse().ok()?;

    let is_in_sequence = number == 1 || number == last_number + 1;
    (is_in_sequence && is_surely_a_move(second)).then_some(number)
}

/// The first three pieces as one, if they are a move or a result typed with spaces: `5 - 3`.
fn join_spaced_move(pieces: &[&str]) -> Option<String> {
    let [board, joint @ ("-" | "/"), cell, ..] = *pieces else { return None };
    let joined = [board, joint, cell].concat();

    (may_be_a_move(&joined) || ResultMarker::parse(&joined).is_some()).then_some(joined)
}

fn push_piece(piece: &str, tokens: &mut Vec<Kind>) {
    if let Some(result) = ResultMarker::parse(piece.trim_end_matches('.')) {
        tokens.push(Kind::Result(result));
        return;
    }

    let mut word = without_annotation(piece);
    if let Some((number, rest)) = split_move_number(piece) {
        tokens.push(Kind::Number(number));
        word = without_annotation(rest);
    }

    // Punctuation says nothing, and `$1` is a comment on the move before it, as in chess files.
    let has_content = word.contains(|symbol: char| symbol.is_alphanumeric() || symbol.is_control());
    if let Ok(mark) = word.parse() {
        tokens.push(Kind::Mark(mark));
    } else if has_content && !word.starts_with('$') {
        tokens.push(Kind::Word(word.into()));
    }
}

/// The number that a piece such as `1.` or `1.5-3` starts with, and what follows its dot.
fn split_move_number(piece: &str) -> Option<(u32, &str)> {
    let (digits, from_dot) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse().ok().filter(|&number| number <= MAX_MOVE_NUMBER)?;

    let rest = from_dot.trim_start_matches(['.', ')', ':']);
    let has_a_dot = rest.len() < from_dot.len();
    if !has_a_dot {
        return None;
    }

    // "5.3" is a move, but "1.5-3" is a number and a move.
    let is_a_move = |text| may_be_a_move(without_annotation(text));
    (rest.is_empty() || (is_a_move(rest) && !is_a_move(piece))).then_some((number, rest))
}

/// A word without the signs that judge a move or end a sentence.
fn without_annotation(word: &str) -> &str {
    word.trim_end_matches(['!', '?', '#', '+', '.', ':', '-'])
}
