use std::fmt::{self, Write};

use crate::{Mark, Move, Outcome, Position, Rules};

/// A game as it is saved: tags, a blank line, numbered moves and the result.
///
/// In a tag's value, `"` and `\` get a backslash before them, and a character that is not
/// printed, such as a line break, is written as `\u{a}`.
///
/// ```
/// # use ninefold_rules::{Mark, Position, Record, Rules};
/// let record = Record {
///     tags: vec![("X".into(), "Ada".into())],
///     start: Position::new(Rules::Standard, Mark::O),
///     moves: vec!["5-5".parse()?, "5-1".parse()?, "1-9".parse()?],
///     result: None,
/// };
/// let text = "[X \"Ada\"]\n[First \"o\"]\n[Result \"*\"]\n\n1. 5-5 5-1 2. 1-9 *\n";
/// assert_eq!(record.to_string(), text);
/// # Ok::<(), ninefold_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Names and values. `Rules`, `First`, `Position` and `Result` come from the other fields.
    pub tags: Vec<(String, String)>,
    /// The position before the first move.
    pub start: Position,
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// How the game ended, on the board or otherwise.
    pub result: Option<Outcome>,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, first) = (self.start.rules(), self.start.turn());
        let result = match self.result {
            Some(Outcome::X) => "1-0",
            Some(Outcome::O) => "0-1",
            Some(Outcome::Draw) => "½-½",
            None => "*",
        };

        for (name, value) in &self.tags {
            write_tag(f, name, value)?;
        }
        if rules != Rules::default() {
            write_tag(f, "Rules", rules)?;
        }
        if self.start != Position::new(rules, first) {
            write_tag(f, "Position", self.start)?;
        } else if first != Mark::X {
            write_tag(f, "First", first)?;
        }
        write_tag(f, "Result", result)?;
        writeln!(f)?;

        for (ply, mv) in self.moves.iter().enumerate() {
            if ply % 2 == 0 {
                write!(f, "{}. ", ply / 2 + 1)?;
            }
            write!(f, "{mv} ")?;
        }
        writeln!(f, "{result}")
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: impl ToString) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for symbol in value.to_string().chars() {
        if symbol.is_control() || matches!(symbol, '\u{2028}' | '\u{2029}') {
            write!(f, "{}", symbol.escape_unicode())?;
        } else if matches!(symbol, '"' | '\\') {
            write!(f, "\\{symbol}")?;
        } else {
            f.write_char(symbol)?;
        }
    }
    writeln!(f, "\"]")
}
