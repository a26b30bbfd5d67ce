//! Why a move was a mistake, in words. Each sentence is built from a fact of the position or
//! of the engine's line; the tests read them back and hold them against the board.

mod fault;
pub mod phrases;
#[cfg(test)]
mod tests;

use ninefold_rules::{Cell, CellSet, Move, Position};

use crate::{
    Evaluation, Proof,
    facts::{self, Deed},
    letter,
    thought::Thought,
};
use fault::Case;

/// How many moves of a line are shown.
const SHOWN: usize = 6;

/// Words about a move, and what to show with them.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub text: String,
    /// The move, and the play after it that the text speaks of.
    pub line: Vec<Move>,
    /// The boards that the text is about.
    pub boards: CellSet,
    /// Whether the text gives a reason, and not only a line or a result.
    pub has_reason: bool,
    /// Whether the text has named the board that the better move is in.
    names_the_board: bool,
}

impl Explanation {
    pub(crate) fn new(text: String, line: &[Move], board: Option<Cell>) -> Self {
        Self {
            text,
            line: shown(line),
            boards: board.into_iter().collect(),
            has_reason: true,
            names_the_board: false,
        }
    }
}

pub fn shown(line: &[Move]) -> Vec<Move> {
    line[..line.len().min(SHOWN)].to_vec()
}

/// What is wrong with the move that was played. It does not name the better one.
pub fn mistake(at: &Position, played: &Thought, best: &Thought) -> Explanation {
    let (line, better) = (shown(&played.line), shown(&best.line));
    let fault = Case::new(at, &line, &better).fault();
    let is_decisive = facts::steps(at, &line)
        .take(2)
        .any(|(at, play)| at.play_unchecked(play).outcome().is_some());
    let takes_win = facts::deed(at, better[0]) == Some(Deed::Win);
    let result = result(at, best.value, played.value).filter(|_| !is_decisive && !takes_win);
    let mut explanation = fault.unwrap_or_else(|| {
        let text = format!(
            "The trouble with {} shows only later, in the line {}.",
            line[0],
            phrases::spelled(&line)
        );
        Explanation { has_reason: false, ..Explanation::new(text, &line, None) }
    });
    explanation.text.extend(result.map(|result| format!(" {result}")));
    explanation
}

/// What is proved about the game before the move and after it.
fn result(at: &Position, before: Evaluation, after: Evaluation) -> Option<String> {
    let (me, you) = (letter(at.turn()), letter(!at.turn()));
    let had = format!("{me} had a forced win{}", phrases::within(before));
    Some(match (before.is(Proof::Win), after.proof) {
        (true, Some(Proof::Loss)) => {
            format!("{had}; now {you} can force a win{}.", phrases::within(after))
        }
        (true, Some(Proof::Draw)) => format!("{had}; now {you} can hold a draw."),
        (true, _) => format!("{had}."),
        (false, Some(Proof::Loss)) => {
            format!("Now {you} can force a win{}.", phrases::within(after))
        }
        (false, Some(Proof::Draw)) => format!("Now {you} can hold a draw."),
        (false, _) => return None,
    })
}

/// What is wrong with the move that was played, and what the better one does.
pub fn correction(at: &Position, played: &Thought, best: &Thought) -> Explanation {
    let (mistake, play) = (mistake(at, played, best), best.line[0]);
    let deed = phrases::deed(at, play, mistake.names_the_board);
    let merit =
        phrases::merit(at, play, deed).map(|merit| format!(", which {merit}")).unwrap_or_default();
    let text = format!(
        "{} Better was {play}{merit}.{}",
        mistake.text,
        phrases::sequel(at, &shown(&best.line))
    );
    Explanation { text, ..mistake }
}

/// What is good about a move.
pub fn praise(at: &Position, thought: &Thought) -> Explanation {
    let (play, me, value) = (thought.line[0], letter(at.turn()), thought.value);
    let merit =
        phrases::merit(at, play, phrases::deed(at, play, false)).unwrap_or("is a good move".into());
    let result = match value.proof.filter(|_| at.play_unchecked(play).outcome().is_none()) {
        Some(Proof::Win) => format!(" With it, {me} can force a win{}.", phrases::within(value)),
        Some(Proof::Draw) => format!(" With it, {me} can hold a draw."),
        _ => String::new(),
    };
    let board = play.board().filter(|_| facts::deed(at, play).is_some());
    Explanation::new(format!("{play} {merit}.{result}"), &[play], board)
}
