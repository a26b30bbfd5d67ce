//! Puzzles: positions from the engine's games that have exactly one right move at each step.

mod collection;
mod defence;
mod id;
mod kind;
mod line;
mod mine;
mod proof;
mod rating;
mod strong_move;
mod theme;
mod win;

use ninefold_engine::{Engine, Score, Stop};
use ninefold_rules::{Move, Position};

pub use collection::Wanted;
pub use kind::Kind;
pub use mine::mine;
pub use proof::Flaw;
pub use rating::PuzzleRating;
pub use theme::Theme;

use crate::{
    Explanation, Habit, Merit, Point, Reason, Variation, explain, forced_win::wins_at_once,
    searcher::Searcher,
};

/// A failed try is searched as deeply as each move in the review of a game of this length.
const AS_IN_A_GAME_OF: usize = 30;
const TRY_AND_REPLY: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The same for puzzles that are alike under symmetry, and in every release.
    pub id: String,
    pub kind: Kind,
    pub start: Position,
    /// Both sides' moves. The side to move makes the first and the last.
    pub solution: Vec<Move>,
    /// How many moves ahead one has to look: the length of a win, the slowest loss after a wrong
    /// defence, or the depth from which the search keeps to a strong move.
    pub depth: usize,
    /// Only a win has any.
    pub themes: Vec<Theme>,
    pub rating: u16,
}

/// What comes of a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is right, and this is the opponent's reply.
    Reply(Move),
    Solved,
    Failed,
}

impl Puzzle {
    fn of_a_win(start: Position, solution: Vec<Move>) -> Self {
        let depth = solution.len().div_ceil(2);
        let themes = Theme::of(&start, &solution);
        let rating = rating::of_a_win(&start, &solution, &themes);

        Self { id: id::of(&start), kind: Kind::Win, start, solution, depth, themes, rating }
    }

    fn of_one_move(kind: Kind, start: Position, mv: Move, depth: usize) -> Self {
        let id = id::of(&start);
        let rating = rating::of_one_move(kind, &start, mv, depth);

        Self { id, kind, start, solution: vec![mv], depth, themes: Vec::new(), rating }
    }

    /// How many moves the player makes.
    pub fn moves_to_find(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// The position after some moves, if they are the solution's and leave the player to move.
    pub fn position_after(&self, moves: &[Move]) -> Option<Position> {
        let is_players_turn = moves.len().is_multiple_of(2);
        let is_on_track = is_players_turn && self.solution.starts_with(moves);

        is_on_track.then(|| self.start.after(moves))
    }

    /// Judges a legal move in the position after `ply` moves of the solution.
    pub fn attempt(&self, position: &Position, ply: usize, mv: Move) -> Progress {
        if wins_at_once(position, mv) {
            return Progress::Solved;
        }

        match self.solution[ply..] {
            [right] if right == mv => Progress::Solved,
            [right, reply, ..] if right == mv => Progress::Reply(reply),
            _ => Progress::Failed,
        }
    }

    /// Why such a move failed. Its line has the reply, unless the move ended the game.
    pub fn refute(
        &self,
        engine: &mut Engine,
        position: &Position,
        ply: usize,
        mv: Move,
        stop: Stop,
    ) -> Explanation {
        let mut searcher = Searcher::for_game(engine, AS_IN_A_GAME_OF, stop);
        let played = searcher.variation_of(position, mv);

        let rest = self.solution[ply..].to_vec();
        let best = if self.kind == Kind::Win {
            let moves_to_win = rest.len().div_ceil(2) as u8;
            Variation { value: Score::WinIn(moves_to_win).into(), moves: rest }
        } else {
            searcher.variation_of(position, rest[0])
        };

        let mut explanation = explain::mistake(position, &played, &best);

        // What the solution would have done is no answer to a try, and would give it away.
        let habit = explanation.reason().and_then(Reason::habit);
        let tells_of_the_solution = matches!(habit, None | Some(Habit::Traps | Habit::Sacrifices));
        if self.kind == Kind::Win && tells_of_the_solution {
            explanation = Explanation::new(Point::TooSlow, position, &[mv]);
        }

        if explanation.line.len() < TRY_AND_REPLY {
            explanation.line = played.moves.into_iter().take(TRY_AND_REPLY).collect();
        }
        explanation
    }

    /// What a strong move does on the spot, if that is worth telling. The other kinds speak for
    /// themselves by their result.
    pub fn praise(&self) -> Option<Explanation> {
        if self.kind != Kind::StrongMove {
            return None;
        }

        let unproven = Variation { value: Score::Estimate(0).into(), moves: self.solution.clone() };
        let praise = explain::praise(&self.start, &unproven);
        let is_vague = matches!(praise.merit(), Some(Merit::Sound | Merit::PaysThePrice));
        (!is_vague).then_some(praise)
    }
}
