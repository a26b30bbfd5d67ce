//! Tags, such as `[X "Ada"]`. Names of players stay exactly as they are written.

const KNOWN: [&str; 9] =
    ["Rules", "First", "Position", "Result", "Date", "X", "O", "Termination", "TimeControl"];
const QUOTES: [char; 10] = ['"', '\'', '‘', '’', '“', '”', '„', '«', '»', '＂'];

/// In bytes. A longer value is taken as it stands, up to the first `]`.
const LONGEST_ESCAPED_VALUE: usize = 400;

pub struct Tag {
    pub name: String,
    pub value: String,
}

pub struct Unclosed;

fn known(name: &str, among: &[&'static str]) -> Option<&'static str> {
    among.iter().copied().find(|known| known.eq_ignore_ascii_case(name))
}

/// The tag that follows a `[`, if one does, and the text after its `]`.
pub fn bracketed(text: &str) -> Result<Option<(Tag, &str)>, Unclosed> {
    let text = text.trim_start();
    let in_name = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
    let (name, rest) = text.split_at(text.find(|symbol| !in_name(symbol)).unwrap_or(text.len()));
    let (known, rest) =
        (known(name, &KNOWN), rest.trim_start_matches([':', '=', ',', ';']).trim_start());
    let (value, rest) = match rest.strip_prefix('"') {
        _ if name.is_empty() || known.is_none() && !rest.starts_with(QUOTES) => return Ok(None),
        Some(rest) if let Some(read) = escaped(rest) => read,
        _ => {
            let (value, rest) = rest.split_once(']').ok_or(Unclosed)?;
            (value.trim().trim_matches(QUOTES).into(), rest)
        }
    };
    Ok(Some((Tag { name: known.unwrap_or(name).into(), value }, rest)))
}

/// A line such as `Rules: classic`, which would change the game if it were taken for a title.
pub fn typed(line: &str) -> Option<Tag> {
    let (name, value) = line.split_once([':', '='])?;
    Some(Tag { name: known(name.trim(), &KNOWN[..3])?.into(), value: value.trim().into() })
}

/// A value up to its closing `"]`, with its escapes undone, and the text after it.
fn escaped(mut text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    while value.len() < LONGEST_ESCAPED_VALUE {
        let symbol = text.chars().next()?;
        text = &text[symbol.len_utf8()..];
        let (symbol, rest) = match symbol {
            '"' if let Some(rest) = text.trim_start().strip_prefix(']') => {
                return Some((value, rest));
            }
            '\\' => escape(text).unwrap_or((symbol, text)),
            _ => (symbol, text),
        };
        value.push(symbol);
        text = rest;
    }
    None
}

fn escape(text: &str) -> Option<(char, &str)> {
    if let Some(rest) = text.strip_prefix(['"', '\\']) {
        return Some((text.chars().next()?, rest));
    }
    let text = text.strip_prefix("u{")?;
    let end = text.bytes().take(7).position(|byte| byte == b'}')?;
    Some((char::from_u32(u32::from_str_radix(&text[..end], 16).ok()?)?, &text[end + 1..]))
}
