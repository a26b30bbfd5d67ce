//! Why a move was a mistake, in words. Each sentence is built from a fact of the position or
//! of the engine's line; the tests read them back and hold them against the board.

pub mod phrases;
mod reasons;
#[cfg(test)]
mod tests;

use ninefold_rules::{Cell, CellSet, Move, Position};

use crate::{
    Evaluation, Proof, Variation, facts, forced_win::wins_at_once, variation::final_position,
};

/// How many moves of a line are shown.
const MAX_LINE_LENGTH: usize = 6;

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
            line: shortened(line).to_vec(),
            boards: board.into_iter().collect(),
            has_reason: true,
            names_the_board: false,
        }
    }

    /// With one more sentence, if there is one.
    pub(crate) fn followed_by(mut self, sentence: Option<String>) -> Self {
        if let Some(sentence) = sentence {
            self.text = format!("{} {sentence}", self.text);
        }
        self
    }
}

/// As much of a line as a player is shown.
pub fn shortened(line: &[Move]) -> &[Move] {
    &line[..line.len().min(MAX_LINE_LENGTH)]
}

/// What is wrong with the move that was played. It does not name the better one.
pub fn mistake(position: &Position, played: &Variation, best: &Variation) -> Explanation {
    let line = shortened(&played.moves);
    let reason = reasons::plainest(position, line, shortened(&best.moves));
    let explanation = reason.unwrap_or_else(|| line_alone(line));

    // Where the game ends, or could have, within a move and its reply, the result is plain to see.
    let move_and_reply = &line[..line.len().min(2)];
    let ends_the_game = final_position(position, move_and_reply).outcome().is_some();
    if ends_the_game || wins_at_once(position, best.moves[0]) {
        return explanation;
    }

    explanation.followed_by(change_of_result(position, best.value, played.value))
}

/// What is wrong with the move that was played, and what the better one does.
pub fn correction(position: &Position, played: &Variation, best: &Variation) -> Explanation {
    let mistake = mistake(position, played, best);

    let best_move = best.moves[0];
    let tactic = if mistake.names_the_board {
        phrases::tactic_in_named_board(position, best_move)
    } else {
        phrases::tactic(position, best_move)
    };
    let advice = match phrases::merit(position, best_move, tactic) {
        Some(merit) => format!("Better was {best_move}, which {merit}."),
        None => format!("Better was {best_move}."),
    };

    let later_gain = phrases::later_gain(position, shortened(&best.moves));
    mistake.followed_by(Some(advice)).followed_by(later_gain)
}

/// What is good about the first move of a variation.
pub fn praise(position: &Position, variation: &Variation) -> Explanation {
    let mv = variation.moves[0];
    let tactic = phrases::tactic(position, mv);
    let text = match phrases::merit(position, mv, tactic) {
        Some(merit) => format!("{mv} {merit}."),
        None => format!("{mv} is a good move."),
    };

    let mover = phrases::letter(position.turn());
    let result = match variation.value.proof {
        _ if position.play_unchecked(mv).outcome().is_some() => None,
        Some(Proof::Win) => {
            Some(format!("With it, {mover} can force a win{}.", phrases::within(variation.value)))
        }
        Some(Proof::Draw) => Some(format!("With it, {mover} can hold a draw.")),
        Some(Proof::Loss) | None => None,
    };

    let board = mv.board().filter(|_| facts::tactic(position, mv).is_some());
    Explanation::new(text, &[mv], board).followed_by(result)
}

/// For a mistake that none of the reasons fits.
fn line_alone(line: &[Move]) -> Explanation {
    let moves = phrases::moves(line);
    let text = format!("The trouble with {} shows only later, in the line {moves}.", line[0]);

    Explanation { has_reason: false, ..Explanation::new(text, line, None) }
}

/// What is proved about the game before the move and after it.
fn change_of_result(position: &Position, best: Evaluation, played: Evaluation) -> Option<String> {
    let (mover, opponent) = phrases::sides(position);

    let lost = best.is(Proof::Win).then(|| format!("had a forced win{}", phrases::within(best)));
    let conceded = match played.proof {
        Some(Proof::Loss) => Some(format!("can force a win{}", phrases::within(played))),
        Some(Proof::Draw) => Some("can hold a draw".into()),
        Some(Proof::Win) | None => None,
    };

    match (lost, conceded) {
        (Some(lost), Some(conceded)) => Some(format!("{mover} {lost}; now {opponent} {conceded}.")),
        (Some(lost), None) => Some(format!("{mover} {lost}.")),
        (None, Some(conceded)) => Some(format!("Now {opponent} {conceded}.")),
        (None, None) => None,
    }
}
