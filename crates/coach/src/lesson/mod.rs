//! Lessons: a few positions each, with one thing to find in every position. Their words are in
//! `locales/en/lessons.ftl`.

mod basics;
mod classic;
mod goal;
mod tactics;
#[cfg(test)]
mod tests;

use ninefold_rules::{Cell, CellSet, Mark, Move, Position, Record, Rules};

use crate::{Explanation, Picture, Verdict, explain};
use goal::Goal;

pub struct Lesson {
    /// Browsers keep their progress under it: never change it.
    pub id: &'static str,
    pub steps: &'static [Step],
}

pub struct Step {
    setup: Setup,
    /// What its words say of the position. The tests hold them against it.
    claims: &'static [Claim],
    goal: Goal,
}

/// How a step's position is given, in the notation of records.
enum Setup {
    /// The moves that lead to it from the empty board.
    Moves(&'static str),
    /// A position under the standard rules.
    Ultimate(&'static str),
    Classic(&'static str),
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the tests ask whose claim it is"))]
enum Claim {
    Won(Mark, Cell),
    /// The mark has two in a row there.
    CanTake(Mark, Cell),
    /// That board would win the game for the mark.
    Needs(Mark, Cell),
    /// That board is on no line that the mark can complete.
    Useless(Mark, Cell),
}

impl Lesson {
    /// In teaching order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [basics::LESSONS, tactics::LESSONS, classic::LESSONS].into_iter().flatten()
    }
}

impl Step {
    /// The start, and the moves that lead from it to the step's position.
    pub fn setup(&self) -> Record {
        let (start, moves) = match self.setup {
            Setup::Moves(moves) => (Ok(Position::new(Rules::Standard, Mark::X)), moves),
            Setup::Ultimate(position) => (Position::parse(Rules::Standard, position), ""),
            Setup::Classic(position) => (Position::parse(Rules::Classic, position), ""),
        };
        let moves: Result<Vec<Move>, _> = moves.split_whitespace().map(str::parse).collect();

        Record {
            tags: Vec::new(),
            start: start.expect("the tests read every position"),
            moves: moves.expect("the tests read every move"),
            result: None,
        }
    }

    pub fn position(&self) -> Position {
        let Record { start, moves, .. } = self.setup();
        start.after(&moves)
    }

    /// The boards to point out. The one to take is for the learner to find.
    pub fn boards(&self) -> CellSet {
        let learner = self.position().turn();
        let claimed = self.claims.iter().filter_map(|&claim| match claim {
            Claim::CanTake(mark, _) if mark == learner => None,
            Claim::Won(_, board)
            | Claim::CanTake(_, board)
            | Claim::Needs(_, board)
            | Claim::Useless(_, board) => Some(board),
        });

        let mut boards: CellSet = claimed.collect();
        if let Goal::Send(target) = self.goal {
            boards |= target.into();
        }
        boards
    }

    /// Where a step begins from the empty board, an arrow shows the rule: from the last move, or
    /// before the first from a right one.
    pub fn picture(&self) -> Picture {
        let Setup::Moves(_) = self.setup else { return Picture::default() };
        let learner = self.position().turn();

        match self.setup().moves.last() {
            Some(&last) => Picture { arrows: vec![(!learner, last)], ..Picture::default() },
            None => {
                let example = vec![(learner, self.solution())];
                Picture { arrows: example.clone(), threats: example, ..Picture::default() }
            }
        }
    }

    /// A right move. Of several, the one in the centre board.
    pub fn solution(&self) -> Move {
        let position = self.position();
        let right: Vec<Move> =
            position.legal_moves().filter(|&mv| self.goal.is_met(&position, mv)).collect();

        let in_the_centre = right.iter().find(|mv| mv.board() == Some(Cell::Centre));
        *in_the_centre.or(right.first()).expect("the tests solve every step")
    }

    /// The answer to a legal move.
    pub fn answer(&self, mv: Move) -> Verdict {
        let position = self.position();
        if !self.goal.is_met(&position, mv) {
            let explanation = self.goal.explain_miss(&position, mv, self.solution());
            return Verdict { right: false, explanation };
        }

        let example = self.goal.example(&position, mv);
        let praise = explain::praise(&position, &example);
        Verdict { right: true, explanation: Explanation { line: example.moves, ..praise } }
    }
}
