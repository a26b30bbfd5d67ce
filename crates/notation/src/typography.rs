//! Undoes what word processors, web pages, and Arabic and Chinese keyboards do to plain characters.

/// Unicode's full-width forms are in the order of ASCII, this far above it.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
/// The stroke that stretches an Arabic word, which is often typed for a dash.
const TATWEEL: char = '\u{640}';

pub fn normalize(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    // One key gives a Chinese dash as two.
    for symbol in text.replace("——", "-").chars() {
        match symbol {
            '‐'..='―' | '−' | TATWEEL => plain.push('-'),
            '‘'..='‟' | '«' | '»' => plain.push('"'),
            '…' => plain.push_str("..."),
            '、' | '\u{60c}' => plain.push(','),
            '。' | '\u{66b}' | '\u{6d4}' => plain.push('.'),
            '\u{61b}' => plain.push(';'),
            '\u{61f}' => plain.push('?'),
            // Arabic digits, and then their Persian forms. Each row begins at a multiple of 16.
            '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => {
                plain.extend(char::from_digit(symbol as u32 % 16, 10));
            }
            '！'..='～' => plain.extend(char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET)),
            // DOS's end of file, the soft hyphen, and the characters that have no width.
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            // The marks of direction that text brings along from a right-to-left page.
            '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ if symbol.is_whitespace() => plain.push(' '),
            _ => plain.push(symbol),
        }
    }
    plain
}

/// Gives a line the brackets of tags and comments that a Chinese keyboard has made wide. A line
/// that has plain ones is left alone, as the wide ones may then be part of a name or a comment.
pub fn narrow_brackets(line: &str) -> String {
    if line.contains(['[', '{']) {
        return line.into();
    }

    let is_tag = line.trim_start().starts_with(['【', '［']);
    let narrow = |symbol| match symbol {
        '【' | '［' if is_tag => '[',
        '】' | '］' if is_tag => ']',
        '｛' => '{',
        '｝' => '}',
        _ => symbol,
    };
    line.chars().map(narrow).collect()
}
