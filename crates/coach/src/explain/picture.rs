//! What the board shows with an explanation, once its move is played.

use ninefold_rules::{Cell, CellSet, Mark, Move};

use super::{Explanation, MAX_MOVES_DRAWN, Merit, Point, Reason};
use crate::{big_board::best_line_through, variation::replay};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// The boards to look at. If there are any, the others are dimmed.
    pub focus: CellSet,
    /// From each of these cells, an arrow leads to the board that it points to.
    pub arrows: Vec<(Mark, Move)>,
    pub lines: Vec<LitLine>,
    /// Empty cells, and the mark that would go there, in the order of play.
    pub threats: Vec<(Mark, Move)>,
}

/// Three places in a row that a mark has, or is after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LitLine {
    pub mark: Mark,
    /// The small board whose cells they are. None for the big board, and in `classic`.
    pub board: Option<Cell>,
    pub places: CellSet,
}

impl Explanation {
    pub fn picture(&self) -> Picture {
        let arrows = [self.bait().or_else(|| self.arrow()), self.step_into_the_trap()];
        let arrows: Vec<_> = arrows.into_iter().flatten().collect();
        let threats = self.bait().map_or_else(|| self.threats(), |bait| vec![bait]);
        let big_lines = self.winning_line().map_or_else(|| self.lines_at_stake(), |it| vec![it]);
        let small_lines = if self.drawn_line() == self.line {
            self.lines_through_the_key_cell()
        } else {
            Vec::new()
        };

        let played_in = threats.iter().map(|(_, mv)| mv.board()).chain([self.line[0].board()]);
        let pointed_at = arrows.iter().map(|(_, mv)| mv.cell());
        let boards = played_in.chain([self.board, self.named_board()]).flatten().chain(pointed_at);
        let on_lines = big_lines.iter().flat_map(|line| line.places);

        Picture {
            focus: boards.chain(on_lines).collect(),
            arrows,
            lines: [big_lines, small_lines].concat(),
            threats,
        }
    }

    fn drawn_line(&self) -> &[Move] {
        match (self.reason(), self.line.len()) {
            (Some(Reason::NoSafeMove), 2..) => &self.line[..2],
            (_, ..=MAX_MOVES_DRAWN) => &self.line,
            _ => &self.line[..1],
        }
    }

    /// The opponent's cell in a board that is offered, which is bad for where it points.
    fn bait(&self) -> Option<(Mark, Move)> {
        let is_bait = [Point::Fault(Reason::MissedBait), Point::Merit(Merit::Bait)];
        self.key_cell.filter(|_| is_bait.contains(&self.point))
    }

    /// The opponent's move that corners the mover, if it is drawn and leads to another board.
    fn step_into_the_trap(&self) -> Option<(Mark, Move)> {
        let way = self.way_into_the_trap().filter(|way| way.len() <= self.drawn_line().len())?;
        let step = *way.last()?;
        (step.board() != Some(step.cell())).then_some((!self.mover(), step))
    }

    /// There is none where the play stays in one board, or the point is in the move's own. A lesson
    /// on sending always has one.
    fn arrow(&self) -> Option<(Mark, Move)> {
        let mv = self.line[0];
        let goes_on = self.position.play_unchecked(mv).outcome().is_none();
        let leads_away = mv.board().is_some_and(|board| board != mv.cell());
        let is_about_sending = self.line.len() > 1 || self.board.is_none_or(|it| it == mv.cell());

        let helps = self.point == Point::WrongBoard || (leads_away && is_about_sending);
        (goes_on && helps).then_some((self.mover(), mv))
    }

    /// The rest of the line, if the words speak of it.
    fn threats(&self) -> Vec<(Mark, Move)> {
        let is_spoken_of = self.key_cell.is_some()
            || matches!(self.reason(), None | Some(Reason::NoSafeMove | Reason::FreeMoveLater));
        if !is_spoken_of {
            return Vec::new();
        }

        let to_come = replay(&self.position, self.drawn_line()).skip(1);
        to_come.map(|(position, mv)| (position.turn(), mv)).collect()
    }

    /// Where the point is a win, the line of boards that it ends with.
    fn winning_line(&self) -> Option<LitLine> {
        use Reason::*;

        let moves = match self.point {
            Point::Fault(SentToWin | FreeMoveToWin | ForcedToSend) => &self.line,
            Point::Merit(Merit::ForcesWin) => &self.line,
            Point::Fault(MissedWin | MissedForcedWin) => &self.better_line,
            _ => return None,
        };

        let end = self.position.after(moves);
        let places = end.winning_line().filter(|_| self.board.is_some())?.into_iter().collect();
        Some(LitLine { mark: end.outcome()?.winner()?, board: None, places })
    }

    fn lines_at_stake(&self) -> Vec<LitLine> {
        let (Some(board), Some(stake)) = (self.board, self.stake) else { return Vec::new() };
        let position = self.weighed_in();

        let line_of = |mark| {
            let places = best_line_through(&position, mark, board)?;
            Some(LitLine { mark, board: None, places })
        };
        stake.sides(self.mover()).into_iter().filter_map(line_of).collect()
    }

    /// Each line that the key cell completes, or both of a fork, or else one that it builds on.
    fn lines_through_the_key_cell(&self) -> Vec<LitLine> {
        let Some((mark, cell)) = self.key_cell else { return Vec::new() };
        let played_there = replay(&self.position, &self.line).find(|&(_, mv)| mv == cell);
        let position = played_there.map_or(self.position, |(position, _)| position);

        let cells_of = |mark| match cell.board() {
            Some(board) => position.marks(mark, board),
            None => position.won(mark),
        };
        let lines_holding = |count| {
            let is_open = move |line: CellSet| (line & cells_of(!mark)).is_empty();
            let holds = move |line: CellSet| (line & cells_of(mark)).len() == count;
            let lines = CellSet::LINES.into_iter().filter(|line| line.contains(cell.cell()));
            lines.filter(|&line| is_open(line) && holds(line)).collect::<Vec<_>>()
        };

        let mut lines = lines_holding(2);
        if lines.is_empty() {
            lines = lines_holding(1);
            lines.truncate(if cell.board().is_some() { 1 } else { 2 });
        }
        lines.into_iter().map(|places| LitLine { mark, board: cell.board(), places }).collect()
    }
}
