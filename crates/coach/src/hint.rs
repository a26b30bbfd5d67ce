//! A hint in two steps: the idea, and then the move.

use ninefold_engine::{Engine, Stop};
use ninefold_rules::{Cell, Move, Position};

use crate::{
    explain::{self, phrases},
    facts::{self, Tactic},
    forced_win::wins_within,
    searcher::Searcher,
};

/// A hint is searched as deeply as each move in the review of a game of this length.
const AS_IN_A_GAME_OF: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// It does not name the move.
    pub idea: String,
    pub mv: Move,
    /// What the move does.
    pub answer: String,
}

/// A hint for the side to move; none if the game is over.
pub fn hint(engine: &mut Engine, position: &Position, stop: Stop) -> Option<Hint> {
    let best = Searcher::for_game(engine, AS_IN_A_GAME_OF, stop).best_variation(position);
    let mv = *best.moves.first()?;

    let idea = match mv.board() {
        Some(board) if facts::has_free_move(position) => {
            format!("Look at {}. {}", phrases::board(board), idea(position, mv))
        }
        _ => idea(position, mv),
    };
    Some(Hint { idea, mv, answer: explain::praise(position, &best).text })
}

fn idea(position: &Position, mv: Move) -> String {
    let opponent = phrases::letter(!position.turn());
    let after = position.play_unchecked(mv);
    let loses_at_once = |mv| wins_within(&position.play_unchecked(mv), 1);

    match facts::tactic(position, mv) {
        Some(Tactic::Win) => "You can win the game with this move.".into(),
        Some(Tactic::Take) => "You can take a board.".into(),
        Some(Tactic::Fork) => "You can make two threats at once.".into(),
        Some(Tactic::Block) => format!("{opponent} has two in a row: block it."),
        _ if position.legal_moves().len() == 1 => "You have only one move.".into(),
        _ if !loses_at_once(mv) && position.legal_moves().any(loses_at_once) => {
            format!("Careful: a wrong move lets {opponent} win at once.")
        }
        _ if facts::has_no_safe_move(&after) => {
            format!("You can leave {opponent} with no safe move.")
        }
        Some(Tactic::Pair) => "You can get two in a row.".into(),
        None => quiet_idea(position, mv),
    }
}

/// The idea of a move that has no tactic.
fn quiet_idea(position: &Position, mv: Move) -> String {
    let opponent = phrases::letter(!position.turn());
    let cell = kind_of(mv.cell());

    if mv.board().is_none() {
        format!("Try {cell}.")
    } else if !facts::is_safe(position, mv) {
        format!("It is worth giving {opponent} a board or a free move here.")
    } else if position.legal_moves().any(|other| !facts::is_safe(position, other)) {
        format!("Find a move that gives {opponent} neither a board nor a free move.")
    } else {
        format!("Think of where {opponent} goes next: try {cell}.")
    }
}

fn kind_of(cell: Cell) -> &'static str {
    match cell {
        Cell::Centre => "the centre cell",
        Cell::Top | Cell::Left | Cell::Right | Cell::Bottom => "a side cell",
        Cell::TopLeft | Cell::TopRight | Cell::BottomLeft | Cell::BottomRight => "a corner cell",
    }
}
