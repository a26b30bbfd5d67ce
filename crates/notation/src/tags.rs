//! Tags, such as `[X "Ada"]`. Names of players stay exactly as they are written.

use crate::Fault;

pub const RULES: &str = "Rules";
pub const FIRST: &str = "First";
pub const POSITION: &str = "Position";
pub const RESULT: &str = "Result";

/// These are tags in any letter case, and even without quotes around their value.
const KNOWN: [&str; 9] =
    [RULES, FIRST, POSITION, RESULT, "Date", "X", "O", "Termination", "TimeControl"];
/// These would change the game if they were taken for a title, so they need no brackets.
const SETUP: [&str; 3] = [RULES, FIRST, POSITION];

const QUOTES: [char; 10] = ['"', '\'', '‘', '’', '“', '”', '„', '«', '»', '＂'];

/// A longer value ends at its first `]`, so that an unclosed quote cannot take in a whole line.
const MAX_BRACKETED_VALUE_BYTES: usize = 400;
/// In `\u{10ffff}`.
const MAX_HEX_DIGITS: usize = 6;

#[derive(Clone)]
pub struct Tag {
    pub name: String,
    pub value: String,
}

/// The tag that follows a `[`, if one does, and the text after its `]`.
pub fn parse_bracketed(text: &str) -> Result<Option<(Tag, &str)>, Fault> {
    let text = text.trim_start();
    let ends_the_name = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_';
    let (name, rest) = text.split_at(text.find(ends_the_name).unwrap_or(text.len()));
    let rest = rest.trim_start_matches([':', '=', ',', ';']).trim_start();

    let name = match canonical_name(name, &KNOWN) {
        Some(known) => known,
        None if !name.is_empty() && rest.starts_with(QUOTES) => name,
        None => return Ok(None),
    };

    let (value, rest) =
        escaped_value(rest).or_else(|| raw_value(rest)).ok_or(Fault::UnclosedTag)?;
    Ok(Some((Tag { name: name.into(), value }, rest)))
}

/// The tag in a line such as `Rules: classic`.
pub fn parse_bare(line: &str) -> Option<Tag> {
    let (name, value) = line.split_once([':', '='])?;
    let name = canonical_name(name.trim(), &SETUP)?;

    Some(Tag { name: name.into(), value: value.trim().into() })
}

fn canonical_name(name: &str, names: &[&'static str]) -> Option<&'static str> {
    names.iter().copied().find(|known| known.eq_ignore_ascii_case(name))
}

/// A value as people type it, in any quotes or none, and the text after its `]`.
fn raw_value(text: &str) -> Option<(String, &str)> {
    let (value, rest) = text.split_once(']')?;
    Some((value.trim().trim_matches(QUOTES).into(), rest))
}

/// A value as a record has it, with its escapes undone, and the text after its `"]`.
fn escaped_value(text: &str) -> Option<(String, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut value = String::new();
    let mut has_bracket = false;

    while !has_bracket || value.len() < MAX_BRACKETED_VALUE_BYTES {
        if let Some(after_quote) = rest.strip_prefix('"')
            && let Some(after_tag) = after_quote.trim_start().strip_prefix(']')
        {
            return Some((value, after_tag));
        }

        let (symbol, after) = unescape(rest).or_else(|| split_first(rest))?;
        value.push(symbol);
        has_bracket |= symbol == ']';
        rest = after;
    }
    None
}

/// The character for which a leading `\"`, `\\` or `\u{a}` stands, and the text after it.
fn unescape(text: &str) -> Option<(char, &str)> {
    let text = text.strip_prefix('\\')?;
    if text.starts_with(['"', '\\']) {
        return split_first(text);
    }

    let text = text.strip_prefix("u{")?;
    let end = text.bytes().take(MAX_HEX_DIGITS + 1).position(|byte| byte == b'}')?;
    let code_point = u32::from_str_radix(&text[..end], 16).ok()?;
    Some((char::from_u32(code_point)?, &text[end + 1..]))
}

fn split_first(text: &str) -> Option<(char, &str)> {
    let mut symbols = text.chars();
    let first = symbols.next()?;
    Some((first, symbols.as_str()))
}
