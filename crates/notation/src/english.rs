//! The errors in English.

use std::fmt;

use ninefold_rules::{BadPosition, Outcome};

use crate::{Fault, Interpretation, NoSpelling, PositionFault, Refusal, spelling::letter};

impl std::error::Error for Refusal {}
impl std::error::Error for NoSpelling {}

impl fmt::Display for NoSpelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Classic games have no {} spelling: write them as a record.", self.0)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable { line, fault, legal_under: None } => {
                write!(f, "Line {line}: {}", describe(fault))
            }
            Self::Unreadable { line, fault, legal_under: Some(rules) } => write!(
                f,
                "Line {line}: {} If the rules were {rules}, put [Rules \"{rules}\"] above the moves.",
                describe(fault)
            ),
            Self::Ambiguous { line, one, other } => write!(
                f,
                "Line {line} can be read in two ways: as {}, or as {}. Choose a spelling.",
                sketch(one),
                sketch(other)
            ),
            Self::Empty => write!(f, "The text holds no game or position."),
            Self::Io(error) => error.fmt(f),
        }
    }
}

fn describe(fault: &Fault) -> String {
    match fault {
        Fault::LineTooLong { max_bytes } => {
            format!("A line may hold up to {} MB.", max_bytes >> 20)
        }
        Fault::UnclosedComment => "A comment opens with { and never closes.".into(),
        Fault::UnclosedTag => "A tag opens with [ and never closes.".into(),
        Fault::TooManyTags { max } => format!("A game may have up to {max} tags."),
        Fault::RepeatedTag { name } => format!("The tag {} comes twice.", quoted(name)),
        Fault::BadRulesTag { value } => format!(
            "Rules cannot be {}: choose standard, most-boards, open-boards or classic.",
            quoted(value)
        ),
        Fault::BadFirstTag { value } => {
            format!("First cannot be {}: choose x or o.", quoted(value))
        }
        Fault::BadResultTag { value } => {
            format!("Result cannot be {}: choose 1-0, 0-1, ½-½ or *.", quoted(value))
        }
        Fault::BadPosition(PositionFault::Invalid(why)) => sentence(why),
        Fault::BadPosition(PositionFault::WrongDigitCount { expected, found }) => {
            format!("Not a position: expected {expected} digits, not {found}.")
        }
        Fault::BadPosition(PositionFault::WrongResultDigit) => {
            "Impossible position: its last digit is not the result on the board.".into()
        }
        Fault::BadPosition(PositionFault::WrongBigBoard) => {
            "Impossible position: the big board does not agree with the marks.".into()
        }
        Fault::NoMove => "There is no move here.".into(),
        Fault::TextAfterGame => "The game is over, and this is not the start of another.".into(),
        Fault::MissingMoves { first_number } => {
            format!("The numbers start at {first_number}, so moves are missing.")
        }
        Fault::WrongMark { ply, turn } => format!("Move {ply} must be {}'s.", letter(*turn)),
        Fault::NotAMove { ply, word, example } => {
            format!("Move {ply}, {}, is not a move such as {example}.", quoted(word))
        }
        Fault::IllegalMove { ply, number: Some(number), word, why } => {
            format!("Move {ply} ({number}. {word}) is illegal. {why}")
        }
        Fault::IllegalMove { ply, number: None, word, why } => {
            format!("Move {ply} ({word}) is illegal. {why}")
        }
        Fault::ResultContradictsTag => "This result is not the one in the Result tag.".into(),
        Fault::ResultContradictsBoard { stated, actual } => format!(
            "The result says {}, but the board shows {}.",
            outcome(*stated),
            outcome(*actual)
        ),
    }
}

/// What is wrong with a position, as a player reads it.
pub fn sentence(fault: &BadPosition) -> String {
    let mut text = format!("{fault}.");
    text[..1].make_ascii_uppercase();
    text
}

fn sketch(game: &Interpretation) -> String {
    let moves: Vec<String> = game.moves.iter().take(4).map(ToString::to_string).collect();
    let more = if game.moves.len() > moves.len() { " …" } else { "" };
    let classic = if game.rules.is_ultimate() { "" } else { "a classic " };
    format!("{classic}{} ({}{more})", game.spelling, moves.join(" "))
}

fn outcome(outcome: Outcome) -> String {
    outcome.winner().map_or("a draw".into(), |winner| format!("a win for {}", letter(winner)))
}

/// The start of a user's text, short and safe enough to show in a message.
fn quoted(text: &str) -> String {
    let cut = text.char_indices().nth(40).map(|(end, _)| format!("{}…", &text[..end]));
    format!("{:?}", cut.as_deref().unwrap_or(text))
}
