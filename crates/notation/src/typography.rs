//! Undoes what word processors, web pages and wide keyboards do to plain characters.

/// Unicode's full-width forms are in the order of ASCII, this far above it.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

pub fn normalize(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '‐'..='―' | '−' => plain.push('-'),
            '‘'..='‟' | '«' | '»' => plain.push('"'),
            '…' => plain.push_str("..."),
            '、' => plain.push(','),
            '！'..='～' => plain.extend(char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET)),
            // DOS's end of file, the soft hyphen, and the characters that have no width.
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ if symbol.is_whitespace() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    plain
}
