//! A line of play, and what happens in it.

use ninefold_rules::{Cell, CellSet, Mark, Move, Position};

use super::{Explanation, Point};
use crate::{
    Evaluation, Variation,
    facts::{self, Tactic},
    forced_win::wins_at_once,
    variation::replay,
};

/// A player cannot be expected to see a board change hands further ahead than this.
const HORIZON: usize = 8;

pub struct Line<'a> {
    pub start: &'a Position,
    pub moves: &'a [Move],
    pub value: Evaluation,
    pub mover: Mark,
    /// The first move.
    pub mv: Move,
    pub tactic: Option<Tactic>,
    /// The position after the first move.
    pub after: Position,
    pub reply: Option<Move>,
    pub reply_tactic: Option<Tactic>,
}

/// A move of a line, and how many moves lead up to it and include it.
#[derive(Clone, Copy)]
pub struct Event {
    pub mv: Move,
    pub plies: usize,
}

impl<'a> Line<'a> {
    pub fn new(start: &'a Position, Variation { value, moves }: &'a Variation) -> Self {
        let mv = moves[0];
        let after = start.play_unchecked(mv);
        let reply = moves.get(1).copied();

        Self {
            start,
            moves,
            value: *value,
            mover: start.turn(),
            mv,
            tactic: facts::tactic(start, mv),
            after,
            reply,
            reply_tactic: reply.and_then(|reply| facts::tactic(&after, reply)),
        }
    }

    /// A point that so many moves of this line show.
    pub fn showing(&self, point: Point, plies: usize) -> Explanation {
        Explanation::new(point, self.start, self.first(plies))
    }

    /// So many of its moves, or all if it is shorter.
    pub fn first(&self, plies: usize) -> &[Move] {
        &self.moves[..plies.min(self.moves.len())]
    }

    /// The position when the mover is to move again.
    pub fn after_reply(&self) -> Option<Position> {
        self.reply.map(|reply| self.after.play_unchecked(reply))
    }

    /// Whether the first move gives away neither a board nor a free move.
    pub fn is_safe(&self) -> bool {
        facts::is_safe(self.start, self.mv)
    }

    /// The board that the reply takes.
    pub fn gift(&self) -> Option<Cell> {
        self.reply?.board().filter(|_| self.reply_tactic >= Some(Tactic::Take))
    }

    /// For a move that is not safe: the board that the opponent may take, or none for a free move.
    pub fn offer(&self) -> Option<Cell> {
        self.after.playable().next().filter(|_| !facts::has_free_move(&self.after))
    }

    /// A reply that takes the board on offer, if each such reply gives something back.
    pub fn bait(&self) -> Option<Move> {
        let after = &self.after;
        let takes = || after.legal_moves().filter(|&mv| facts::takes_or_wins(after, mv));

        let is_poisoned =
            self.offer().is_some() && takes().all(|take| !facts::is_safe(after, take));
        takes().next().filter(|_| is_poisoned)
    }

    /// A reply that wins on the spot, whether the line has it or not.
    pub fn winning_reply(&self) -> Option<Move> {
        self.after.legal_moves().find(|&reply| wins_at_once(&self.after, reply))
    }

    /// The moves with which a mark does this, in order.
    pub fn events(&self, mark: Mark, tactic: Tactic) -> impl Iterator<Item = Event> {
        let does_it = move |position: &Position, mv| {
            position.turn() == mark && facts::tactic(position, mv) == Some(tactic)
        };

        replay(self.start, self.moves)
            .zip(1..)
            .filter(move |((position, mv), _)| does_it(position, *mv))
            .map(|((_, mv), plies)| Event { mv, plies })
    }

    /// Those of them that come before long.
    pub fn events_soon(&self, mark: Mark, tactic: Tactic) -> impl Iterator<Item = Event> {
        self.events(mark, tactic).take_while(|event| event.plies <= HORIZON)
    }

    /// After how many plies the opponent first has a free move, if that comes before long.
    pub fn plies_to_free_move(&self) -> Option<usize> {
        let mut turns = replay(self.start, self.moves).take(HORIZON);
        turns.position(|(it, _)| it.turn() != self.mover && facts::has_free_move(&it))
    }

    /// The boards that a mark takes in the whole line.
    pub fn boards_taken(&self, mark: Mark) -> CellSet {
        let takes = self.events(mark, Tactic::Take).chain(self.events(mark, Tactic::Win));
        takes.filter_map(|take| take.mv.board()).collect()
    }

    /// The move with which a mark wins by a line of boards, after the other side had only moves
    /// that lose at once.
    pub fn squeeze_by(&self, winner: Mark) -> Option<Event> {
        let win = self.events(winner, Tactic::Win).next()?;
        let (cornered, _) = replay(self.start, self.moves).nth(win.plies.checked_sub(2)?)?;
        let (last, _) = replay(self.start, self.moves).nth(win.plies - 1)?;

        let is_by_a_line = last.play_unchecked(win.mv).winning_line().is_some();
        let had_no_way_out = cornered.legal_moves().all(|mv| facts::loses_at_once(&cornered, mv));
        (self.start.rules().is_ultimate() && is_by_a_line && had_no_way_out).then_some(win)
    }
}
