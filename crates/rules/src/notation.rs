//! Positions as text. A text becomes a position only if a game could hold it.

use std::fmt::{self, Write};

use crate::{BadPosition, Cell, CellSet, Flaw, Mark, Move, Outcome, Position, Rules};

/// The places of X and of O in one 3×3 grid.
type Grid = [CellSet; 2];

/// The words of a position's text.
struct Fields<'a> {
    cells: &'a str,
    turn: &'a str,
    forced: &'a str,
    owners: Option<&'a str>,
}

impl<'a> Fields<'a> {
    fn split(rules: Rules, text: &'a str) -> Result<Self, Flaw> {
        let words: Vec<&str> = text.split_whitespace().collect();
        if !rules.is_ultimate() {
            return match words[..] {
                [cells, turn] => Ok(Self { cells, turn, forced: "-", owners: None }),
                _ => Err(Flaw::ClassicFields),
            };
        }

        match words[..] {
            [cells, turn, forced] => Ok(Self { cells, turn, forced, owners: None }),
            [cells, turn, forced, owners] if rules.keeps_won_boards_open() => {
                Ok(Self { cells, turn, forced, owners: Some(owners) })
            }
            _ => Err(Flaw::Fields),
        }
    }
}

impl Position {
    /// Reads what [`Display`](fmt::Display) writes: nine boards joined by `/`, the side to move,
    /// and the forced board or `-`. `open-boards` adds the nine owners, which may be left out
    /// unless a board holds lines of both marks. `classic` is nine cells and the side to move.
    ///
    /// ```
    /// # use ninefold_rules::{Position, Rules};
    /// let refusal = Position::parse(Rules::Classic, "xx....... o").unwrap_err();
    /// assert!(refusal.to_string().contains("X has 2 marks and O has 0"));
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Self, BadPosition> {
        Ok(Self::read(rules, text)?)
    }

    /// The same, with a reason that can be translated. Any release may change it.
    #[doc(hidden)]
    pub fn read(rules: Rules, text: &str) -> Result<Self, Flaw> {
        let text = text.to_ascii_lowercase();
        let fields = Fields::split(rules, &text)?;
        let turn = fields.turn.parse().map_err(|_| Flaw::Turn)?;

        let mut position = Self::new(rules, turn);
        if rules.is_ultimate() {
            position.read_boards(fields.cells, fields.owners)?;
        } else {
            position.read_classic_cells(fields.cells)?;
        }

        if position.won(turn).has_line() || !could_stop_at(position.won(!turn)) {
            return Err(Flaw::GameWentOn);
        }
        position.end_if_over(!turn);

        position.forced = position.read_forced(fields.forced)?;
        Ok(position)
    }

    fn read_classic_cells(&mut self, cells: &str) -> Result<(), Flaw> {
        let [x, o] = read_grid(cells)?;
        self.won = [x, o];
        self.open = !(x | o);
        check_counts(&[self.won], self.turn)
    }

    fn read_boards(&mut self, cells: &str, owners: Option<&str>) -> Result<(), Flaw> {
        let grids = cells.split('/').map(read_grid).collect::<Result<Vec<_>, _>>()?;
        self.marks = grids.try_into().map_err(|_| Flaw::Boards)?;
        check_counts(&self.marks, self.turn)?;

        let stated = owners.map(read_owners).transpose()?;
        for board in Cell::ALL {
            let winner = self.winner_of(board, stated)?;
            if let Some(winner) = winner {
                self.won[winner as usize] |= board.into();
            }

            let is_closed_by_win = winner.is_some() && !self.rules.keeps_won_boards_open();
            if is_closed_by_win || self.empty_cells(board).is_empty() {
                self.close(board);
            }
        }

        if owners.is_some_and(|owners| owners != self.owners()) {
            return Err(Flaw::OtherOwners(self.owners()));
        }
        Ok(())
    }

    /// Who won a board. If both marks have a line in it, only the stated owners can tell.
    fn winner_of(&self, board: Cell, stated: Option<Grid>) -> Result<Option<Mark>, Flaw> {
        let stays_open = self.rules.keeps_won_boards_open();
        let marks = self.marks[board.index()];
        if !stays_open && !marks.into_iter().all(could_stop_at) {
            return Err(Flaw::BoardWentOn(board));
        }

        match marks.map(CellSet::has_line) {
            [false, false] => Ok(None),
            [true, false] => Ok(Some(Mark::X)),
            [false, true] => Ok(Some(Mark::O)),
            [true, true] => match stated {
                Some([x, _]) if x.contains(board) => Ok(Some(Mark::X)),
                Some(_) => Ok(Some(Mark::O)),
                None if stays_open => Err(Flaw::NeedsOwners(board)),
                None => Err(Flaw::TwoWinners(board)),
            },
        }
    }

    fn read_forced(&self, text: &str) -> Result<Option<Cell>, Flaw> {
        if text == "-" {
            return Ok(None);
        }

        let Some(board) = text.parse().ok().and_then(Cell::new) else {
            return Err(Flaw::Forced);
        };
        if !self.open.contains(board) {
            return Err(Flaw::ForcedIsClosed(board));
        }
        Ok(Some(board))
    }

    fn owners(&self) -> String {
        Cell::ALL.into_iter().map(|board| symbol(self.owner(board))).collect()
    }
}

fn read_grid(text: &str) -> Result<Grid, Flaw> {
    if text.len() != 9 || !text.chars().all(|symbol| "xo.".contains(symbol)) {
        return Err(Flaw::Cells);
    }

    let cells_with = |symbol| {
        Cell::ALL.into_iter().filter(|cell| text.as_bytes()[cell.index()] == symbol).collect()
    };
    Ok([cells_with(b'x'), cells_with(b'o')])
}

/// The boards that are said to be X's and O's. A drawn board is no one's.
fn read_owners(text: &str) -> Result<Grid, Flaw> {
    read_grid(&text.replace('=', ".")).map_err(|_| Flaw::Owners)
}

/// The sides take turns, so the one that has just moved has as many marks, or one more.
fn check_counts(grids: &[Grid], turn: Mark) -> Result<(), Flaw> {
    let count = |mark: Mark| grids.iter().map(|grid| grid[mark as usize].len()).sum::<usize>();
    let (mover, opponent) = (count(turn), count(!turn));
    if opponent == mover || opponent == mover + 1 {
        return Ok(());
    }

    let [x, o] = Mark::ALL.map(count);
    Err(Flaw::Counts { x, o, turn })
}

/// Whether one last mark could have made every line that the set holds.
fn could_stop_at(marks: CellSet) -> bool {
    Cell::ALL.into_iter().any(|last| !(marks & !CellSet::from(last)).has_line())
}

fn symbol(holder: Option<Outcome>) -> char {
    match holder {
        Some(Outcome::X) => 'x',
        Some(Outcome::O) => 'o',
        Some(Outcome::Draw) => '=',
        None => '.',
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.rules.is_ultimate() {
            return write!(f, "{} {}", self.owners(), self.turn);
        }

        for board in Cell::ALL {
            for cell in Cell::ALL {
                let mark = self.mark_at(Move::new(board, cell));
                f.write_char(symbol(mark.map(Outcome::from)))?;
            }
            f.write_char(if board == Cell::BottomRight { ' ' } else { '/' })?;
        }

        match self.forced() {
            Some(board) => write!(f, "{} {board}", self.turn)?,
            None => write!(f, "{} -", self.turn)?,
        }

        if self.rules.keeps_won_boards_open() {
            write!(f, " {}", self.owners())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.rules)
    }
}
