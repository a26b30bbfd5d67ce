//! A hint in two steps: the idea, and then the move.

use ninefold_engine::{Engine, Stop};
use ninefold_rules::{Cell, Move, Position};

use crate::{
    explain::{self, phrases},
    facts::{self, Deed},
    letter, review,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// It does not name the move.
    pub idea: String,
    pub play: Move,
    /// What the move does.
    pub answer: String,
}

/// A hint for the side to move; none if the game is over.
pub fn hint(engine: &mut Engine, at: &Position, stop: Stop) -> Option<Hint> {
    let thought = review::thinker(engine, 30, stop).think(at);
    let play = *thought.line.first()?;
    Some(Hint { idea: idea(at, play), play, answer: explain::praise(at, &thought).text })
}

fn idea(at: &Position, play: Move) -> String {
    let (you, after) = (letter(!at.turn()), at.play_unchecked(play));
    let loses =
        |play| facts::sharpest(&at.play_unchecked(play)).is_some_and(|(_, deed)| deed == Deed::Win);
    let place = play
        .board()
        .filter(|_| facts::is_free(at))
        .map(|board| format!("Look at {}. ", phrases::board(board)));
    let idea = match facts::deed(at, play) {
        Some(Deed::Win) => "You can win the game with this move.".into(),
        Some(Deed::Take) => "You can take a board.".into(),
        Some(Deed::Fork) => "You can make two threats at once.".into(),
        Some(Deed::Block) => format!("{you} has two in a row: block it."),
        _ if at.legal_moves().len() == 1 => "You have only one move.".into(),
        _ if !loses(play) && at.legal_moves().any(loses) => {
            format!("Careful: a wrong move lets {you} win at once.")
        }
        _ if facts::is_cornered(&after) => format!("You can leave {you} with no safe move."),
        Some(Deed::Pair) => "You can get two in a row.".into(),
        None if play.board().is_none() => format!("Try {}.", kind(play.cell())),
        None if !facts::is_safe(at, play) => {
            format!("It is worth giving {you} a board or a free move here.")
        }
        None if at.legal_moves().any(|other| !facts::is_safe(at, other)) => {
            format!("Find a move that gives {you} neither a board nor a free move.")
        }
        None => format!("Think of where {you} goes next: try {}.", kind(play.cell())),
    };
    place.unwrap_or_default() + &idea
}

fn kind(cell: Cell) -> &'static str {
    match cell.number() {
        5 => "the middle cell",
        2 | 4 | 6 | 8 => "a side cell",
        _ => "a corner cell",
    }
}
