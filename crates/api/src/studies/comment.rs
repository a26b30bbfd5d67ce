//! Notes as a comment in a record: `{Take the centre. [%arrows 5-5>5-1 1-1>1-1]}`.

use super::chapter::{CellArrow, Notes};

const ARROWS: &str = "[%arrows";
/// What in a person's text would pass for a comment's start or end, for arrows, or for an escape.
const ESCAPES: [(&str, &str); 4] =
    [("&#", "&#38;#"), ("{", "&#123;"), ("}", "&#125;"), ("[%", "&#91;%")];

impl Notes {
    /// None if there is nothing to say.
    pub(super) fn to_comment(&self) -> Option<String> {
        let mut comment = self.comment.clone();
        for (plain, escaped) in ESCAPES {
            comment = comment.replace(plain, escaped);
        }

        if !self.arrows.is_empty() {
            let arrows = self.arrows.iter().map(|CellArrow { from, to }| format!(" {from}>{to}"));
            comment = format!("{comment} {ARROWS}{}]", arrows.collect::<String>());
        }
        Some(comment.trim().to_owned()).filter(|comment| !comment.is_empty())
    }

    /// Adds a record's comment: its arrows, and its text on a line of its own.
    pub(super) fn add_comment(&mut self, comment: &str) {
        let (mut text, arrows) = split_off_arrows(comment).unwrap_or((comment.into(), Vec::new()));
        for (plain, escaped) in ESCAPES.into_iter().rev() {
            text = text.replace(escaped, plain);
        }

        let text = text.trim();
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
        self.arrows.extend(arrows);
    }
}

/// None unless the comment has arrows that can all be read. Others stay in its text, to be seen.
fn split_off_arrows(comment: &str) -> Option<(String, Vec<CellArrow>)> {
    let (before, rest) = comment.split_once(ARROWS)?;
    let (list, after) = rest.split_once(']')?;

    let arrows = list.split_whitespace().map(read_arrow).collect::<Option<_>>()?;
    Some((format!("{}{after}", before.trim_end()), arrows))
}

fn read_arrow(word: &str) -> Option<CellArrow> {
    let (from, to) = word.trim_end_matches(',').split_once('>')?;
    Some(CellArrow { from: from.parse().ok()?, to: to.parse().ok()? })
}
