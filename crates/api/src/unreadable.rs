//! Why `notation` could not read a text, in the sentences of `locales/en/notation.ftl`.

use ninefold_locales::{Message, message};
use ninefold_notation::{Fault, Interpretation, PositionFault, ReadError};
use ninefold_rules::Flaw;

use crate::names::letter;
use crate::refusal::Refusal;

/// How much of a user's text a message repeats.
const MAX_QUOTED_CHARACTERS: usize = 40;
/// Enough to tell two interpretations apart.
const MAX_SHOWN_MOVES: usize = 4;
const MEGABYTE: usize = 1 << 20;

pub fn word(error: &ReadError) -> Message {
    match error {
        ReadError::Unreadable { line, fault, legal_under } => {
            let sentence = match legal_under {
                None => message("notation-line"),
                Some(rules) => {
                    message("notation-line-other-rules").with("rules", rules.to_string())
                }
            };
            sentence.with("line", line).with("why", word_fault(fault))
        }
        ReadError::Ambiguous { line, one, other } => message("notation-ambiguous")
            .with("line", line)
            .with("one", one.spelling.name())
            .with("oneKind", kind(one))
            .with("oneMoves", first_moves(one))
            .with("other", other.spelling.name())
            .with("otherKind", kind(other))
            .with("otherMoves", first_moves(other)),
        ReadError::Empty => message("notation-empty"),
        ReadError::Io(cause) => message("notation-io").with("cause", cause.to_string()),
    }
}

fn word_fault(fault: &Fault) -> Message {
    use Fault::*;

    match fault {
        LineTooLong { max_bytes } => {
            message("notation-line-too-long").with("megabytes", max_bytes / MEGABYTE)
        }
        UnclosedComment => message("notation-unclosed-comment"),
        UnclosedSideLine => message("notation-unclosed-side-line"),
        SideLineWithoutMove => message("notation-side-line-without-move"),
        SideLinesTooDeep { max } => message("notation-side-lines-too-deep").with("most", max),
        NotesTooLong { max_bytes } => {
            message("notation-notes-too-long").with("megabytes", max_bytes / MEGABYTE)
        }
        InSideLine(fault) => message("notation-in-side-line").with("why", word_fault(fault)),
        StoredGame { .. } => message("notation-stored-game"),
        StoredStudy => message("notation-stored-study"),

        UnclosedTag => message("notation-unclosed-tag"),
        TooManyTags { max } => message("notation-too-many-tags").with("most", max),
        RepeatedTag { name } => message("notation-repeated-tag").with("name", quoted(name)),
        BadRulesTag { value } => message("notation-bad-rules").with("value", quoted(value)),
        BadFirstTag { value } => message("notation-bad-first").with("value", quoted(value)),
        BadResultTag { value } => message("notation-bad-result").with("value", quoted(value)),

        BadPosition(PositionFault::Invalid(why)) => word_flaw(why),
        BadPosition(PositionFault::WrongDigitCount { expected, found }) => {
            message("notation-wrong-digit-count").with("expected", expected).with("found", found)
        }
        BadPosition(PositionFault::WrongResultDigit) => message("notation-wrong-result-digit"),
        BadPosition(PositionFault::WrongBigBoard) => message("notation-wrong-big-board"),
        BadDrawing => message("notation-bad-drawing"),

        NoMove => message("notation-no-move"),
        TextAfterGame => message("notation-text-after-game"),
        RestOfBadGame => message("notation-rest-of-bad-game"),
        MissingMoves { first_number } => {
            message("notation-missing-moves").with("number", first_number)
        }
        WrongMark { ply, turn } => {
            message("notation-wrong-mark").with("ply", ply).with("turn", turn.to_string())
        }
        NotAMove { ply, word, example } => message("notation-not-a-move")
            .with("ply", ply)
            .with("word", quoted(word))
            .with("example", example.clone()),
        IllegalMove { ply, number, word, why } => message("notation-illegal-move")
            .with("ply", ply)
            .with("word", numbered(*number, word))
            .with("why", Refusal::Move(*why).sentence()),

        ResultContradictsTag => message("notation-result-contradicts-tag"),
        ResultContradictsBoard { stated, actual } => message("notation-result-contradicts-board")
            .with("stated", stated.to_string())
            .with("actual", actual.to_string()),
    }
}

pub fn word_flaw(flaw: &Flaw) -> Message {
    use Flaw::*;

    match flaw {
        ClassicFields => message("position-classic-fields"),
        Fields => message("position-fields"),
        Turn => message("position-turn"),
        Boards => message("position-boards"),
        Cells => message("position-cells"),
        Owners => message("position-owners"),
        Forced => message("position-forced"),

        Counts { x, o, turn } => {
            message("position-counts").with("x", x).with("o", o).with("turn", letter(*turn))
        }
        GameWentOn => message("position-game-went-on"),
        BoardWentOn(board) => message("position-board-went-on").with("board", board.number()),
        TwoWinners(board) => message("position-two-winners").with("board", board.number()),
        NeedsOwners(board) => message("position-needs-owners").with("board", board.number()),
        OtherOwners(owners) => message("position-other-owners").with("owners", owners.clone()),
        ForcedIsClosed(board) => message("position-forced-is-closed").with("board", board.number()),
    }
}

/// The start of a user's text, in quotes, and with escapes for what a terminal would act on.
pub fn quoted(text: &str) -> String {
    let mut start: String = text.chars().take(MAX_QUOTED_CHARACTERS).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    format!("{start:?}")
}

/// A move with the number that stands before it in the text, by which the user can find it.
fn numbered(number: Option<u32>, word: &str) -> String {
    match number {
        Some(number) => format!("{number}. {word}"),
        None => word.into(),
    }
}

fn kind(game: &Interpretation) -> &'static str {
    if game.rules.is_ultimate() { "ultimate" } else { "classic" }
}

fn first_moves(game: &Interpretation) -> String {
    let mut moves: Vec<String> =
        game.moves.iter().take(MAX_SHOWN_MOVES).map(ToString::to_string).collect();
    if moves.len() < game.moves.len() {
        moves.push("…".into());
    }
    moves.join(" ")
}
