//! A line of moves to its numbers, words and result; or the finding that it is a title.

use ninefold_rules::Outcome;

use crate::{Spelling, tokens::Kind};

pub const RESULTS: [(&str, Option<Outcome>); 9] = [
    ("*", None),
    ("1-0", Some(Outcome::X)),
    ("0-1", Some(Outcome::O)),
    ("½-½", Some(Outcome::Draw)),
    ("1/2-1/2", Some(Outcome::Draw)),
    ("0.5-0.5", Some(Outcome::Draw)),
    ("½", Some(Outcome::Draw)),
    ("1:0", Some(Outcome::X)),
    ("0:1", Some(Outcome::O)),
];

pub fn result(word: &str) -> Option<Option<Outcome>> {
    RESULTS.iter().find(|(text, _)| *text == word).map(|&(_, result)| result)
}

/// The tokens of a line. `last_number` is the move number that came before it.
pub fn split(line: &str, last_number: u32) -> Vec<Kind> {
    // A label may stand before the moves, as in "Game 2: 5-5 5-1".
    if let Some((label, moves)) = line.rsplit_once(": ")
        && is_title(&tokens(label, 0))
        && let moves = tokens(moves, last_number)
        && words(&moves).filter(|word| is_surely_a_move(word)).count() >= 2
        && words(&moves).all(may_be_a_move)
    {
        return [Kind::Title(label.into())].into_iter().chain(moves).collect();
    }
    let tokens = tokens(line, last_number);
    if is_title(&tokens) { vec![Kind::Title(line.into())] } else { tokens }
}

fn tokens(line: &str, last_number: u32) -> Vec<Kind> {
    let line = line.strip_prefix("* ").unwrap_or(line);
    // Brackets around a pair of digits are harmless. Around a side line, they must not vanish.
    let only_digits =
        line.chars().all(|symbol| symbol.is_ascii_digit() || " ,;()".contains(symbol));
    let pairs = only_digits && line.starts_with('(');
    let separates = |symbol| " ,;|\"'`]>→".contains(symbol) || pairs && "()".contains(symbol);
    let pieces: Vec<&str> = line.split(separates).filter(|piece| !piece.is_empty()).collect();
    let (mut rest, mut tokens) = (&pieces[..], Vec::new());
    // A table's first column counts its rows without a dot.
    if let [first, second, ..] = rest
        && let Ok(number) = first.parse()
        && (number == 1 || number == last_number + 1)
        && is_surely_a_move(second)
    {
        tokens.push(Kind::Number(number));
        rest = &rest[1..];
    }
    loop {
        rest = match rest {
            [] => return tokens,
            [board, joint @ ("-" | "/"), cell, rest @ ..]
                if let joined = [*board, joint, cell].concat()
                    && (may_be_a_move(&joined) || result(&joined).is_some()) =>
            {
                push(&joined, &mut tokens);
                rest
            }
            [piece, rest @ ..] => {
                push(piece, &mut tokens);
                rest
            }
        }
    }
}

fn push(mut piece: &str, tokens: &mut Vec<Kind>) {
    if let Some(result) = result(piece.trim_end_matches('.')) {
        return tokens.push(Kind::Result(result));
    }
    let (digits, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
    let after = rest.trim_start_matches(['.', ')', ':']);
    // "5.3" is a move, but "1.5-3" is a number and a move.
    if let Ok(number @ ..1000) = digits.parse()
        && after.len() < rest.len()
        && (after.is_empty() || may_be_a_move(bare(after)) && !may_be_a_move(bare(piece)))
    {
        tokens.push(Kind::Number(number));
        piece = after;
    }
    let word = bare(piece);
    if let Ok(mark) = word.parse() {
        tokens.push(Kind::Mark(mark));
    } else if word.contains(|symbol: char| symbol.is_alphanumeric() || symbol.is_control())
        && !word.starts_with('$')
    {
        tokens.push(Kind::Word(word.into()));
    }
}

/// A word without the signs that judge a move or end a sentence.
fn bare(word: &str) -> &str {
    word.trim_end_matches(['!', '?', '#', '+', '.', ':', '-'])
}

fn words(tokens: &[Kind]) -> impl Iterator<Item = &str> {
    tokens
        .iter()
        .filter_map(|token| if let Kind::Word(word) = token { Some(&word[..]) } else { None })
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn may_be_a_move(word: &str) -> bool {
    matches!(word.len(), 1 | 2) && is_number(word)
        || Spelling::ALL.iter().any(|spelling| spelling.read(word).is_some())
}

fn is_surely_a_move(word: &str) -> bool {
    !is_number(word) && may_be_a_move(word)
}

/// Prose is a title. A line of moves with a slip in it is not: it must be refused, not skipped.
fn is_title(tokens: &[Kind]) -> bool {
    let (moves, others): (Vec<&str>, Vec<&str>) =
        words(tokens).partition(|word| may_be_a_move(word));
    let is_plainly_a_move = |word| is_surely_a_move(word) && !is_letters(word);
    let has_a_numbered_move = tokens
        .windows(2)
        .any(|pair| matches!(pair, [Kind::Number(_), Kind::Word(word)] if is_surely_a_move(word)));
    if has_a_numbered_move || words(tokens).next().is_some_and(is_plainly_a_move) {
        return false;
    }
    // Such as "Al v Ed", or the heads of a table's columns.
    let is_short_words = tokens.len() > 1
        && words(tokens).all(is_letters)
        && (moves.is_empty() || moves.len() < others.len());
    let long_moves = moves.iter().filter(|word| word.len() > 1).count();
    let is_mostly_prose = long_moves <= others.len() && moves.len() <= 2 * others.len();
    is_short_words && tokens.iter().all(|token| matches!(token, Kind::Word(_) | Kind::Mark(_)))
        || is_mostly_prose && others.into_iter().any(is_prose)
}

fn is_letters(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
}

/// Whether a word is too unlike any move to be a slip: a longer word, a foreign one, or a date.
fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|symbol| symbol.is_alphabetic()).count();
    let is_year = |part: &str| part.len() == 4 && is_number(part) && part.starts_with("20");
    letters >= 3 && !word.contains('/')
        || letters > 0 && !word.is_ascii()
        || word.split(['-', '/', '.']).any(is_year)
}
