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
    /// The boards that each mark has won.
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
        match Mark::ALL.into_iter().find(|&mark| self.won(mark).contains(board)) {
            Some(winner) => Some(winner.into()),
            None if self.empty_cells(board).is_empty() => Some(Outcome::Draw),
            None => None,
        }
    }

    /// The mark in the cell that a move names.
    pub fn mark_at(&self, place: Move) -> Option<Mark> {
        let held = |mark| match place.board {
            Some(board) => self.marks(mark, board),
            None => self.won(mark),
        };
        Mark::ALL.into_iter().find(|&mark| held(mark).contains(place.cell))
    }

    /// The three boards that won the game, if a line did.
    pub fn winning_line(&self) -> Option<[Cell; 3]> {
        let winner = self.outcome?.winner()?;
        let won = self.won(winner);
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

    /// In Ultimate, the empty cells of the open boards: no game from here is longer. For Ninefold's
    /// own crates.
    #[doc(hidden)]
    #[inline]
    pub fn open_cells(&self) -> usize {
        self.open.map(|board| self.empty_cells(board).len()).sum()
    }

    /// The boards that are neither won nor full; none once the game is over.
    #[inline]
    pub fn undecided(&self) -> CellSet {
        self.open & !(self.won(Mark::X) | self.won(Mark::O))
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
            || self.legal_moves().any(|mv| self.play_unchecked(mv).can_end_in(outcome))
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
    pub fn play(&self, mv: Move) -> Result<Self, IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if mv.board.is_some() != self.rules.is_ultimate() {
            Err(IllegalMove::BadMove)
        } else if self.mark_at(mv).is_some() {
            Err(IllegalMove::CellTaken)
        } else if mv.board.is_some_and(|board| !self.playable().contains(board)) {
            Err(IllegalMove::WrongBoard { forced: self.forced() })
        } else {
            Ok(self.play_unchecked(mv))
        }
    }

    /// The position after a move that is known to be legal. Any other move gives nonsense.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, mv: Move) -> Self {
        let mut next = *self;
        next.advance(mv);
        next
    }

    /// Like [`play_unchecked`](Self::play_unchecked), but in place.
    #[inline(always)]
    pub fn advance(&mut self, mv: Move) {
        match mv.board {
            Some(board) => self.place_mark(board, mv.cell),
            None => self.take_classic_cell(mv.cell),
        }

        let is_forced = mv.board.is_some() && self.open.contains(mv.cell);
        self.forced = is_forced.then_some(mv.cell);
        self.turn = !self.turn;
    }

    /// The position after moves that are known to be legal. For Ninefold's own crates.
    #[doc(hidden)]
    #[must_use]
    pub fn after(&self, moves: &[Move]) -> Self {
        moves.iter().fold(*self, |position, &mv| position.play_unchecked(mv))
    }

    /// The same position, but the move must be made in this open board. For Ninefold's solver.
    #[doc(hidden)]
    #[inline(always)]
    #[must_use]
    pub fn sent_to(self, board: Cell) -> Self {
        Self { forced: Some(board), ..self }
    }

    /// Puts the mover's mark in a small board, and settles what that decides.
    #[inline(always)]
    fn place_mark(&mut self, board: Cell, cell: Cell) {
        let mine = self.marks(self.turn, board) | cell.into();
        self.marks[board.index()][self.turn as usize] = mine;

        let has_line = mine.has_line();
        let is_full = mine | self.marks(!self.turn, board) == CellSet::FULL;
        if !has_line && !is_full {
            return;
        }

        if has_line {
            // A board that stays open after it is won remains its first winner's.
            self.won[self.turn as usize] |= self.undecided() & board.into();
        }
        if is_full || !self.rules.keeps_won_boards_open() {
            self.close(board);
        }
        self.end_if_over(self.turn);
    }

    #[inline(always)]
    fn take_classic_cell(&mut self, cell: Cell) {
        self.won[self.turn as usize] |= self.undecided() & cell.into();
        self.close(cell);
        self.end_if_over(self.turn);
    }

    #[inline(always)]
    pub(crate) fn close(&mut self, board: Cell) {
        self.open = self.open & !CellSet::from(board);
    }

    /// Ends the game if the side that just moved has a line, or if every board is decided.
    #[inline(always)]
    pub(crate) fn end_if_over(&mut self, mover: Mark) {
        if self.won(mover).has_line() {
            self.end(mover.into());
        } else if self.undecided().is_empty() {
            self.end(self.outcome_without_line());
        }
    }

    #[inline(always)]
    fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.open = CellSet::EMPTY;
    }

    #[inline(always)]
    fn outcome_without_line(&self) -> Outcome {
        if !self.rules.counts_boards() {
            return Outcome::Draw;
        }

        match self.won(Mark::X).len().cmp(&self.won(Mark::O).len()) {
            Ordering::Greater => Outcome::X,
            Ordering::Less => Outcome::O,
            Ordering::Equal => Outcome::Draw,
        }
    }
}
