//! A line of moves to its numbers, marks, words, notes and result, before its spelling is known.

use crate::{
    Spelling, brackets,
    results::ResultMarker,
    token::{Kind, MoveNumber},
};

/// Stands in a line where a comment was cut out. `normalize` takes it out of a user's text.
pub const COMMENT: char = '\u{feff}';

const SEPARATORS: &str = " ,;|\"'`]>→";
/// A greater number before a dot is a year or the like.
const MAX_MOVE_NUMBER: u32 = 999;

/// The tokens of a line. `last_number` is the move number that came before it, and `depth` side
/// lines are open. A comment's token has no text yet.
pub fn tokenize(line: &str, last_number: u32, depth: usize) -> Vec<Kind> {
    tokenize_spaced(&brackets::set_apart(line, depth), last_number)
}

/// Brackets around a pair of digits vanish, and others stay part of the word that they touch.
pub fn tokenize_without_side_lines(line: &str, last_number: u32) -> Vec<Kind> {
    if brackets::is_pairs(line) {
        return tokenize_spaced(&line.replace(['(', ')'], " "), last_number);
    }

    let mut tokens = tokenize_spaced(line, last_number);
    tokens.retain(|token| !token.is_bracket());
    tokens
}

/// A star before nothing but comments is a result.
pub fn without_bullet(line: &str) -> &str {
    let has_an_item = |rest: &&str| !rest.trim_matches([' ', COMMENT]).is_empty();
    line.strip_prefix("* ").filter(has_an_item).unwrap_or(line)
}

fn tokenize_spaced(line: &str, last_number: u32) -> Vec<Kind> {
    let pieces = line.split(|symbol| SEPARATORS.contains(symbol));
    let pieces: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    let mut rest = pieces.as_slice();
    let mut tokens = Vec::new();

    if let Some(number) = row_number(rest, last_number) {
        tokens.push(Kind::Number(MoveNumber { number, is_reply: false }));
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
        return tokens.push(Kind::Result(result));
    }

    match piece {
        "(" => tokens.push(Kind::OpenSideLine),
        ")" => tokens.push(Kind::CloseSideLine),
        _ if piece.starts_with(COMMENT) => tokens.push(Kind::Comment(String::new())),
        _ => {
            push_number_and_word(piece, tokens);
            tokens.extend(glyph(piece).map(|glyph| Kind::Glyph(glyph.into())));
        }
    }
}

fn push_number_and_word(piece: &str, tokens: &mut Vec<Kind>) {
    let mut word = without_annotation(piece);
    if let Some((number, rest)) = split_move_number(piece) {
        tokens.push(Kind::Number(number));
        word = without_annotation(rest);
    } else if piece.starts_with("..") {
        // The dots of a reply may stand apart from its number, or have none.
        if let Some(Kind::Number(number)) = tokens.last_mut() {
            number.is_reply = true;
        }
        let after_dots = word.trim_start_matches('.');
        if may_be_a_move(after_dots) {
            word = after_dots;
        }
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
fn split_move_number(piece: &str) -> Option<(MoveNumber, &str)> {
    let (digits, from_dot) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse().ok().filter(|&number| number <= MAX_MOVE_NUMBER)?;

    let rest = from_dot.trim_start_matches(['.', ')', ':']);
    let has_a_dot = rest.len() < from_dot.len();
    if !has_a_dot {
        return None;
    }

    let number = MoveNumber { number, is_reply: from_dot.contains("..") };

    // "5.3" is a move, but "1.5-3" is a number and a move.
    let is_a_move = |text| may_be_a_move(without_annotation(text));
    (rest.is_empty() || (is_a_move(rest) && !is_a_move(piece))).then_some((number, rest))
}

/// The `!` and `?` that a piece ends with.
fn glyph(piece: &str) -> Option<&str> {
    let glyph = &piece[piece.trim_end_matches(['!', '?']).len()..];
    (!glyph.is_empty()).then_some(glyph)
}

/// A word without the signs that judge a move or end a sentence.
fn without_annotation(word: &str) -> &str {
    word.trim_end_matches(['!', '?', '#', '+', '.', ':', '-'])
}
