use std::cmp::Ordering;

use crate::{Cell, CellSet, IllegalMove, LegalMoves, Mark, Move, Outcome, Rules};

/// A moment in a game. It is small, and playing a move gives a new one.
///
/// `classic` is held as the big board alone: a move there takes a whole "board" at once, so
/// [`owner`](Self::owner), [`won`](Self::won) and [`winning_line`](Self::winning_line) speak of
/// its cells.
///
/// ```
/// # use ninefold_rules::{Outcome, Position, Rules};
/// let position = Position::parse(Rules::Classic, "xx.oo.... x")?.play("3".parse()?)?;
/// assert_eq!(position.outcome(), Some(Outcome::X));
/// assert_eq!(position.to_string(), "xxxoo.... o");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// By board, then by mark.
    pub(crate) marks: [[CellSet; 2]; 9],
    pub(crate) won: [CellSet; 2],
    /// The boards that are not closed; none once the game is over.
    pub(crate) open: CellSet,
    pub(crate) forced: Option<Cell>,
    pub(crate) turn: Mark,
    pub(crate) rules: Rules,
    pub(crate) outcome: Option<Outcome>,
}

impl Position {
    /// The empty board, with `first` to move.
    pub fn new(rules: Rules, first: Mark) -> Self {
        Self {
            marks: Default::default(),
            won: Default::default(),
            open: CellSet::FULL,
            forced: None,
            turn: first,
            rules,
            outcome: None,
        }
    }

    /// The rules of this game.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// The board that the side to move was sent to; none for a free move or a finished game.
    #[inline]
    pub fn forced(&self) -> Option<Cell> {
        self.forced
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How a board was decided, if it has been.
    pub fn owner(&self, board: Cell) -> Option<Outcome> {
        let winner = Mark::ALL.into_iter().find(|&mark| self.won(mark).contains(board));
        winner.map(Outcome::from).or(self.empty_cells(board).is_empty().then_some(Outcome::Draw))
    }

    /// The mark in the cell that a move names.
    pub fn mark_at(&self, place: Move) -> Option<Mark> {
        let held = |mark| place.board.map_or(self.won(mark), |board| self.marks(mark, board));
        Mark::ALL.into_iter().find(|&mark| held(mark).contains(place.cell))
    }

    /// The three boards that won the game, if a line did.
    pub fn winning_line(&self) -> Option<[Cell; 3]> {
        let won = self.won(self.outcome?.winner()?);
        let mut line = CellSet::LINES.into_iter().find(|&line| won & line == line)?;
        Some([line.next()?, line.next()?, line.next()?])
    }

    /// The cells of a board that hold this mark.
    #[inline]
    pub fn marks(&self, mark: Mark, board: Cell) -> CellSet {
        self.marks[board.index()][mark as usize]
    }

    /// The cells of a board that hold no mark.
    #[inline]
    pub fn empty_cells(&self, board: Cell) -> CellSet {
        !(self.marks(Mark::X, board) | self.marks(Mark::O, board))
    }

    /// The boards that this mark has won.
    #[inline]
    pub fn won(&self, mark: Mark) -> CellSet {
        self.won[mark as usize]
    }

    /// The boards that can still be played in, now or later.
    #[inline]
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The boards that are neither won nor full; none once the game is over.
    #[inline]
    pub fn undecided(&self) -> CellSet {
        self.open & !(self.won[0] | self.won[1])
    }

    /// The boards where the side to move may play now.
    #[inline]
    pub fn playable(&self) -> CellSet {
        self.forced.map_or(self.open, CellSet::from)
    }

    /// The boards that this mark has won, or in which it still has room for a line.
    #[inline]
    pub fn winnable(&self, mark: Mark) -> CellSet {
        let has_room = |&board: &Cell| (!self.marks(!mark, board)).has_line();
        self.won(mark) | self.undecided().filter(has_room).collect()
    }

    /// Whether the game goes on although it can only end in a draw, however anyone plays.
    ///
    /// It is never wrong, but in Ultimate it looks only at which boards each mark has room to win.
    ///
    /// ```
    /// # use ninefold_rules::{Position, Rules};
    /// assert!(Position::parse(Rules::Classic, "xoxxo.ox. o")?.is_dead_draw());
    /// # Ok::<(), ninefold_rules::BadPosition>(())
    /// ```
    pub fn is_dead_draw(&self) -> bool {
        self.outcome.is_none() && !self.can_win(Mark::X) && !self.can_win(Mark::O)
    }

    fn can_win(&self, mark: Mark) -> bool {
        if !self.rules.is_ultimate() {
            return self.can_end_in(mark.into());
        }

        let winnable = self.winnable(mark);
        let can_win_more_boards = winnable.len() > self.won(!mark).len();
        winnable.has_line() || (self.rules.counts_boards() && can_win_more_boards)
    }

    fn can_end_in(&self, outcome: Outcome) -> bool {
        self.outcome == Some(outcome)
            || self.legal_moves().any(|play| self.play_unchecked(play).can_end_in(outcome))
    }

    /// Every legal move, in reading order.
    #[inline]
    pub fn legal_moves(&self) -> LegalMoves<'_> {
        LegalMoves::new(self)
    }

    /// The position after a move, or why the move cannot be played.
    ///
    /// ```
    /// # use ninefold_rules::{Mark, Position, Rules};
    /// let position = Position::new(Rules::Standard, Mark::X).play("5-3".parse()?)?;
    /// let refusal = position.play("1-1".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "You must play in the top right board.");
    /// # Ok::<(), ninefold_rules::IllegalMove>(())
    /// ```
    pub fn play(&self, play: Move) -> Result<Self, IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if play.board.is_some() != self.rules.is_ultimate() {
            Err(IllegalMove::BadMove)
        } else if self.mark_at(play).is_some() {
            Err(IllegalMove::CellTaken)
        } else if play.board.is_some_and(|board| !self.playable().contains(board)) {
            Err(IllegalMove::WrongBoard { forced: self.forced() })
        } else {
            Ok(self.play_unchecked(play))
        }
    }

    /// The position after a move that is known to be legal. Any other move gives nonsense.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, play: Move) -> Self {
        let mut next = *self;
        next.advance(play);
        next
    }

    /// Like [`play_unchecked`](Self::play_unchecked), but in place.
    #[inline(always)]
    pub fn advance(&mut self, play: Move) {
        let cell = CellSet::from(play.cell);
        if let Some(board) = play.board {
            let mine = self.marks(self.turn, board) | cell;
            let full = mine | self.marks(!self.turn, board) == CellSet::FULL;
            self.marks[board.index()][self.turn as usize] = mine;
            if mine.has_line() | full {
                self.decide(board.into(), mine.has_line(), full);
            }
        } else {
            self.decide(cell, true, true);
        }
        self.forced = play.board.and(Some(play.cell)).filter(|&board| self.open.contains(board));
        self.turn = !self.turn;
    }

    #[inline(always)]
    fn decide(&mut self, board: CellSet, line: bool, full: bool) {
        if line {
            self.won[self.turn as usize] |= board & self.undecided();
        }
        if full || !self.rules.keeps_won_boards_open() {
            self.open = self.open & !board;
        }
        self.end_if_over(self.turn);
    }

    /// Ends the game if the side that just moved has a line, or if every board is decided.
    #[inline(always)]
    pub(crate) fn end_if_over(&mut self, mover: Mark) {
        self.outcome = Some(if self.won(mover).has_line() {
            mover.into()
        } else if !self.undecided().is_empty() {
            return;
        } else {
            match (self.rules, self.won(Mark::X).len().cmp(&self.won(Mark::O).len())) {
                (Rules::MostBoards, Ordering::Greater) => Outcome::X,
                (Rules::MostBoards, Ordering::Less) => Outcome::O,
                _ => Outcome::Draw,
            }
        });
        self.open = CellSet::EMPTY;
    }

    /// The number of move sequences of exactly this length.
    ///
    /// ```
    /// # use ninefold_rules::{Mark, Position, Rules};
    /// assert_eq!(Position::new(Rules::Standard, Mark::X).perft(2), 720);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        let moves = self.legal_moves();
        match depth {
            0 => 1,
            1 => moves.len() as u64,
            2 => moves.map(|play| self.replies(play) as u64).sum(),
            _ => moves.map(|play| self.play_unchecked(play).perft(depth - 1)).sum(),
        }
    }

    /// The number of legal moves after this one. Most moves decide nothing and need not be played.
    #[inline(always)]
    fn replies(&self, play: Move) -> usize {
        let is_quiet = |board| {
            self.empty_cells(board).len() > 1
                && !self.marks(self.turn, board).completions().contains(play.cell)
        };
        match play.board {
            Some(board) if is_quiet(board) && self.open.contains(play.cell) => {
                self.empty_cells(play.cell).len() - usize::from(board == play.cell)
            }
            _ => self.play_unchecked(play).legal_moves().len(),
        }
    }
}
