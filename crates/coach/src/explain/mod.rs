//! What the coach has to say about a move, as typed facts. The `api` crate puts them into words,
//! and `tests/audit` holds them against the board.

mod comparison;
mod line;
mod merit;
mod picture;
mod ply;
mod reason;

use ninefold_rules::{Cell, Mark, Move, Position};

pub use merit::Merit;
pub use picture::{LitLine, Picture};
pub use ply::{Bind, Ply, Sending};
pub use reason::{Habit, Reason};

use crate::{
    Evaluation, Stake, Variation,
    big_board::winning_boards,
    facts::{self, Gift, Tactic},
};
use comparison::Comparison;
use line::Line;

/// How many moves of a line are shown, unless its point comes later.
const USUAL_LINE_LENGTH: usize = 6;
/// A longer line is too much for one picture. It can still be played out.
const MAX_MOVES_DRAWN: usize = 6;

/// The one thing to say about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    Fault(Reason),
    Merit(Merit),
    /// In a lesson: it sends the opponent to another board than the one asked for.
    WrongBoard,
    /// In a lesson or a puzzle: after the reply, there is no win within the moves allowed.
    TooSlow,
}

impl Point {
    /// Only then does it help to hear why that board matters.
    pub fn is_about_owning_a_board(self) -> bool {
        use Reason::*;

        matches!(
            self,
            Self::Fault(GaveBoard | BadTrade | FreeMoveToTake | LostBoardLater)
                | Self::Fault(MissedBoard | MissedBoardLater | MissedBlock | MissedPair)
                | Self::Fault(SentToSharedBoard | SentToKeyBoard | SentToHeadStart | AllowedPair)
                | Self::Merit(Merit::Blocks | Merit::Takes | Merit::Sacrifice)
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub point: Point,
    /// Where the move is played.
    pub position: Position,
    /// The move, and as much of the play after it as shows the point.
    pub line: Vec<Move>,
    /// For a mistake: the better move, and as much of its play as shows what was missed.
    pub better_line: Vec<Move>,
    /// The board that the point is about.
    pub board: Option<Cell>,
    /// Why that board matters.
    pub stake: Option<Stake>,
    /// The cell on which the point turns, and whose line runs through it.
    pub key_cell: Option<(Mark, Move)>,
    /// The value of the position and of the move. A mistake has both or neither, and they are both
    /// proofs or both estimates.
    pub before: Option<Evaluation>,
    pub after: Option<Evaluation>,
}

impl Explanation {
    pub(crate) fn new(point: Point, position: &Position, line: &[Move]) -> Self {
        Self {
            point,
            position: *position,
            line: line.to_vec(),
            better_line: Vec::new(),
            board: None,
            stake: None,
            key_cell: None,
            before: None,
            after: None,
        }
    }

    /// About a board, and what is at stake there. Classic has no boards.
    pub(crate) fn about(self, board: Option<Cell>) -> Self {
        let at_stake = board.filter(|_| self.point.is_about_owning_a_board());
        let stake = at_stake.and_then(|board| Stake::of(&self.weighed_in(), self.mover(), board));

        Self { board, stake: stake.map(|stake| self.one_side_of(stake)), ..self }
    }

    /// Where both sides need a board, a mistake is plainer with the line of the one who gets it.
    fn one_side_of(&self, stake: Stake) -> Stake {
        use Reason::*;

        match self.reason() {
            None | Some(SentToSharedBoard) => stake,
            Some(MissedBoard | MissedBoardLater | MissedPair) => stake.for_the_mover(),
            Some(_) => stake.for_the_opponent(),
        }
    }

    pub(crate) fn turning_on(self, mark: Mark, cell: Move) -> Self {
        Self { key_cell: Some((mark, cell)), ..self }
    }

    pub fn mover(&self) -> Mark {
        self.position.turn()
    }

    pub fn reason(&self) -> Option<Reason> {
        match self.point {
            Point::Fault(reason) => Some(reason),
            _ => None,
        }
    }

    pub fn merit(&self) -> Option<Merit> {
        match self.point {
            Point::Merit(merit) => Some(merit),
            _ => None,
        }
    }

    /// What the move does on the spot. A player should hear of that, even if it is a mistake.
    pub fn tactic(&self) -> Option<Tactic> {
        facts::tactic(&self.position, self.line[0])
    }

    /// The board that the words name. For a trap, it is where the mover is cornered. There is none
    /// where the picture cannot show what the board has to do with the move.
    pub fn named_board(&self) -> Option<Cell> {
        if self.reason() == Some(Reason::MissedForcedWin) {
            return self
                .board
                .filter(|&it| winning_boards(&self.position, self.mover()).contains(it));
        }

        match self.way_into_the_trap() {
            Some(_) if self.line.len() > MAX_MOVES_DRAWN => None,
            Some(way) => self.position.after(way).forced(),
            None => self.board,
        }
    }

    /// If the point is a win some moves ahead: how many of them the winner makes.
    pub fn moves_to_the_win(&self) -> Option<usize> {
        match self.reason()? {
            Reason::ForcedToSend => Some(self.line.len() / 2),
            Reason::MissedForcedWin => Some(self.better_line.len().div_ceil(2)),
            _ => None,
        }
    }

    /// If the point is a bait: what the opponent gives back by taking it.
    pub fn prize(&self) -> Option<Gift> {
        let offer = match self.point {
            Point::Fault(Reason::MissedBait) => *self.better_line.first()?,
            Point::Merit(Merit::Bait) => self.line[0],
            _ => return None,
        };
        let (_, take) = self.key_cell?;
        facts::gift(&self.position.play_unchecked(offer), take)
    }

    /// If the point is that the move takes or blocks: what it gives away meanwhile.
    pub fn price(&self) -> Option<Gift> {
        let is_to_weigh = matches!(self.merit()?, Merit::Takes | Merit::Blocks);
        let gift = facts::gift(&self.position, self.line[0]);
        gift.filter(|_| is_to_weigh && self.position.rules().is_ultimate())
    }

    /// The moves that leave the mover only bad ones, if that is the point.
    fn way_into_the_trap(&self) -> Option<&[Move]> {
        match self.reason()? {
            Reason::NoSafeMove => self.line.get(..2),
            Reason::ForcedToSend => self.line.get(..self.line.len().checked_sub(2)?),
            _ => None,
        }
    }

    /// Where a stake is read off: after the move, or before it if the point is that it takes a board.
    fn weighed_in(&self) -> Position {
        match self.point {
            Point::Merit(Merit::Takes) => self.position,
            _ => self.position.play_unchecked(self.line[0]),
        }
    }
}

/// What is wrong with the move that was played. It does not give the better one away.
pub fn mistake(position: &Position, played: &Variation, best: &Variation) -> Explanation {
    let explanation = Comparison::new(position, played, best).plainest_reason();
    let shown = explanation.better_line.len().max(USUAL_LINE_LENGTH);
    let are_comparable = best.value.is_proven() == played.value.is_proven()
        && best.value.chances > played.value.chances;

    Explanation {
        better_line: best.moves.iter().copied().take(shown).collect(),
        before: are_comparable.then_some(best.value),
        after: are_comparable.then_some(played.value),
        ..explanation
    }
}

/// What is good about the better move, with as much of its play as shows what was missed.
pub fn remedy(position: &Position, played: &Variation, best: &Variation) -> Explanation {
    let comparison = Comparison::new(position, played, best);
    let fault = comparison.plainest_reason();
    let is_about_sending = fault.reason().and_then(Reason::habit) == Some(Habit::Sending);

    // A slight merit says less than the difference between the two moves.
    let mut praise = praise(position, best);
    if matches!(praise.merit(), Some(Merit::Sound | Merit::Centre | Merit::Pair)) {
        let harmless = merit::harmless_sending(&Line::new(position, best));
        let difference =
            comparison.safety_of_the_better().or(harmless.filter(|_| is_about_sending));
        praise = Explanation { after: praise.after, ..difference.unwrap_or(praise) };
    }

    let missed = fault.better_line;
    if missed.len() > praise.line.len() { Explanation { line: missed, ..praise } } else { praise }
}

/// What is good about the first move of a variation.
pub fn praise(position: &Position, variation: &Variation) -> Explanation {
    let explanation = merit::greatest(&Line::new(position, variation));
    Explanation { after: variation.value.is_proven().then_some(variation.value), ..explanation }
}
