//! Positions as text. A text becomes a position only if a game could hold it.

use std::fmt::{self, Write};

use crate::{Cell, CellSet, Mark, Move, Outcome, Position, Rules};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPosition {
    /// It is not written as a position is.
    #[error("not a position: {0}")]
    Malformed(String),
    /// No game could reach it.
    #[error("impossible position: {0}")]
    Impossible(String),
}

use BadPosition::{Impossible, Malformed};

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
        let text = text.to_ascii_lowercase();
        let fields: Vec<&str> = text.split_whitespace().collect();
        let (cells, turn, forced, owners) = match (rules, &fields[..]) {
            (Rules::Classic, &[cells, turn]) => (cells, turn, "-", None),
            (Rules::Classic, _) => return Err(malformed("nine cells and the side to move")),
            (Rules::OpenBoards, &[cells, turn, forced, owners]) => {
                (cells, turn, forced, Some(owners))
            }
            (_, &[cells, turn, forced]) => (cells, turn, forced, None),
            _ => return Err(malformed("nine boards, the side to move, and the forced board or -")),
        };
        let turn = turn.parse().map_err(|_| malformed("x or o as the side to move"))?;
        let mut position = Self::new(rules, turn);
        if !rules.is_ultimate() {
            position.won = grid(cells)?;
            position.open = !(position.won[0] | position.won[1]);
            check_counts(&[position.won], turn)?;
        } else {
            let grids = cells.split('/').map(grid).collect::<Result<Vec<_>, _>>()?;
            position.marks = grids.try_into().map_err(|_| malformed("nine boards joined by /"))?;
            check_counts(&position.marks, turn)?;
            position.settle_boards(owners)?;
        }
        if position.won(turn).has_line() || !could_stop_at(position.won(!turn)) {
            return Err(Impossible("play went on after the game was won".into()));
        }
        position.end_if_over(!turn);
        position.send_to(forced)?;
        Ok(position)
    }

    fn settle_boards(&mut self, owners: Option<&str>) -> Result<(), BadPosition> {
        let stays_open = self.rules.keeps_won_boards_open();
        let stated = owners.map(|owners| grid(&owners.replace('=', "."))).transpose();
        let stated = stated.map_err(|_| malformed("nine owners, each x, o, = or ."))?;
        for board in Cell::ALL {
            let impossible = |why| Err(Impossible(format!("board {board} {why}")));
            let marks = self.marks[board.index()];
            let winner = match (marks.map(CellSet::has_line), stated) {
                _ if !stays_open && !marks.into_iter().all(could_stop_at) => {
                    return impossible("was played in after it was won");
                }
                ([false, false], _) => None,
                ([true, false], _) => Some(Mark::X),
                ([false, true], _) => Some(Mark::O),
                (_, Some([x, _])) => Some(if x.contains(board) { Mark::X } else { Mark::O }),
                _ if stays_open => return impossible("holds lines of both marks: add the owners"),
                _ => return impossible("holds lines of both marks"),
            };
            if let Some(winner) = winner {
                self.won[winner as usize] |= board.into();
            }
            if self.empty_cells(board).is_empty() || (winner.is_some() && !stays_open) {
                self.open = self.open & !CellSet::from(board);
            }
        }
        match owners {
            Some(owners) if owners != self.owners() => {
                Err(Impossible(format!("the marks give the owners {}", self.owners())))
            }
            _ => Ok(()),
        }
    }

    fn send_to(&mut self, forced: &str) -> Result<(), BadPosition> {
        if forced == "-" {
            return Ok(());
        }
        let board = forced.parse().ok().and_then(Cell::new);
        let board = board.ok_or_else(|| malformed("1 to 9 or - as the forced board"))?;
        if !self.open.contains(board) {
            return Err(Impossible(format!("board {board} is closed, so the forced board is -")));
        }
        self.forced = Some(board);
        Ok(())
    }

    fn owners(&self) -> String {
        Cell::ALL.into_iter().map(|board| symbol(self.owner(board))).collect()
    }
}

fn malformed(expected: &str) -> BadPosition {
    Malformed(format!("expected {expected}"))
}

/// The cells of X and of O.
fn grid(text: &str) -> Result<[CellSet; 2], BadPosition> {
    if text.len() != 9 || !text.chars().all(|symbol| "xo.".contains(symbol)) {
        return Err(malformed("nine cells to a board, each x, o or ."));
    }
    let cells =
        |mark| Cell::ALL.into_iter().filter(move |cell| text.as_bytes()[cell.index()] == mark);
    Ok([cells(b'x').collect(), cells(b'o').collect()])
}

fn check_counts(grids: &[[CellSet; 2]], turn: Mark) -> Result<(), BadPosition> {
    let [x, o] = [0, 1].map(|mark| grids.iter().map(|grid| grid[mark].len()).sum::<usize>());
    let (mover, waiter, name) = if turn == Mark::X { (x, o, 'X') } else { (o, x, 'O') };
    if waiter == mover || waiter == mover + 1 {
        return Ok(());
    }
    Err(Impossible(format!("X has {x} marks and O has {o}, so it cannot be {name}'s turn")))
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
                f.write_char(symbol(self.mark_at(Move::new(board, cell)).map(Outcome::from)))?;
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
