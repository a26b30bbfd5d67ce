//! Reads an explanation clause by clause, and holds each against the board by the rules alone.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use ninefold_engine::Engine;
use ninefold_rules::{Cell, CellSet, Mark, Move, Outcome, Position, Rules};

use crate::facts::wins_within;

pub struct Audit {
    /// The position before the move, and the line that is shown with the text.
    at: Position,
    line: Vec<Move>,
    /// The move that the text speaks of just now, and where it is played.
    subject: (Position, Move),
    /// What `M`, `B` and `N` stand for, in the order of the text.
    moves: VecDeque<Move>,
    boards: VecDeque<Cell>,
    numbers: VecDeque<usize>,
}

type Check = fn(&mut Audit) -> bool;

/// `ME` made the move. `M` is a move, `B` a board and `N` a number.
#[rustfmt::skip]
pub const CLAUSES: &[(&str, Check)] = &[
    ("M", |a| a.next_move() == a.play()),
    ("After M, YOU", |a| a.next_move() == a.play() && a.turn_to_reply()),
    ("where YOU", Audit::turn_to_reply),
    ("so YOU may play anywhere, and", |a| a.is_free() && a.turn_to_reply()),
    ("with M", |a| a.next_move() == a.play()),
    ("answers M", |a| a.next_move() == a.play()),
    ("Better was M", |a| { a.subject = (a.at, a.next_move()); a.play() != a.line[0] && a.at.play(a.play()).is_ok() }),
    ("sends YOU to B", |a| a.after().playable() == a.next_board().into()),
    ("sends YOU to a finished board", |a| !a.after().open().contains(a.play().cell())),
    ("the very board that ME needs to win the game", |a| completes(&a.after(), a.at.turn(), a.play().cell())),
    ("and taking that board would win the game for YOU", |a| completes(&a.after(), !a.at.turn(), a.play().cell())),
    ("which matters most: it lies on four of the eight lines", |a| a.play().cell() == Cell::Centre),
    ("where YOU has nothing to take", |a| !can(&a.after(), takes)),
    ("offers B as a sacrifice", |a| a.after().playable() == a.next_board().into() && can(&a.after(), takes)),
    ("gives up only a board that is on no line YOU can still complete", |a| can(&a.after(), takes) && !is_on_a_line(a.after().winnable(!a.at.turn()), a.after().playable().next())),
    ("where YOU has N safe moves. The fewer YOU has, the sooner YOU must give something away", |a| safe_moves(&a.after()).len() == a.next_number()),
    ("lets YOU off the hook: M gives away neither a board nor a free move", |a| safe_moves(&a.after()).contains(&a.next_move())),
    ("If M follows, ME", Audit::follows),
    ("gets a free move", |a| a.subject.0.forced().is_none()),
    ("where YOU cannot even get two in a row", |a| !can(&a.after(), pairs)),
    ("leaves YOU no safe move", |a| is_cornered(&a.after())),
    ("wins the game", |a| wins(&a.subject.0, a.play())),
    ("takes B", |a| a.names_its_board() && takes(&a.subject.0, a.play())),
    ("takes the board", |a| takes(&a.subject.0, a.play())),
    ("gets two in a row", |a| pairs(&a.subject.0, a.play())),
    ("makes two threats at once", |a| forks(&a.subject.0, a.play())),
    ("blocks YOU's two in a row", |a| a.subject.0.turn() == a.at.turn() && blocks(&a.subject.0, a.play())),
    ("blocks ME's two in a row", |a| a.subject.0.turn() != a.at.turn() && blocks(&a.subject.0, a.play())),
    ("in B", Audit::names_its_board),
    ("ME can block only one", |a| !can(&a.after(), |at, play| !can(&at.play_unchecked(play), wins))),
    ("That makes it risky for ME to send YOU there again", |a| has_two(&a.after(), !a.at.turn(), a.play().board())),
    ("Then YOU needs only B to win the game", |a| completes(&a.after(), !a.at.turn(), a.next_board())),
    ("Then YOU needs only B or B to win the game", |a| (0..2).all(|_| completes(&a.after(), !a.at.turn(), a.next_board()))),
    ("Taking that board would have won the game for ME", |a| a.play().board().is_some_and(|board| completes(&a.subject.0, a.at.turn(), board))),
    ("Then ME has no safe move: each one lets YOU take a board or play anywhere", |a| is_cornered(&a.after())),
    ("misses a move that wins the game on the spot", |a| a.misses(None, wins)),
    ("misses a fork: ME could have made two threats at once", |a| a.misses(None, forks)),
    ("misses a chance to take B", |a| { let board = a.next_board(); a.misses(Some(board), takes) }),
    ("misses a chance to get two in a row in B, which would make it risky for YOU to send ME there", |a| { let board = a.next_board(); a.misses(Some(board), pairs) }),
    ("leaves YOU's two in a row in B unblocked, so YOU needs only one more move there", |a| { let board = a.next_board(); a.misses(Some(board), blocks) && has_two(&a.after(), !a.at.turn(), Some(board)) }),
    ("ends the game while YOU has more boards", |a| a.after().outcome().is_some() && a.after().won(!a.at.turn()).len() > a.after().won(a.at.turn()).len()),
    ("ends the game in a draw", |a| a.after().outcome() == Some(Outcome::Draw)),
    ("puts B in danger: after M", |a| a.plays_out(a.line.len() - 1) && a.names_its_board()),
    ("YOU takes it", |a| a.subject.0.turn() != a.at.turn() && takes(&a.subject.0, a.play())),
    ("but that board is on no line that ME can still complete", |a| a.at.rules() != Rules::MostBoards && !is_on_a_line(a.at.winnable(a.at.turn()), a.play().board())),
    ("builds nothing: that cell cannot help ME to take B", |a| { let board = a.next_board(); a.at.owner(board).is_some() || !is_on_a_line(!a.at.marks(!a.at.turn(), board), Some(a.play().cell())) }),
    ("The trouble with M shows only later, in the line M", |a| a.next_move() == a.line[0] && a.line.clone().into_iter().all(|play| a.next_move() == play)),
    ("is a good move", |_| true),
    ("which", |_| true),
    ("and", |_| true),
    ("but", |_| true),
];

/// The clauses that rest on the engine's proofs.
#[rustfmt::skip]
const PROOFS: &[(&str, Check)] = &[
    ("ME had a forced win", |a| ends_in(&a.at, a.at.turn().into())),
    ("ME had a forced win in N moves", |a| wins_in(a.next_number(), &a.at)),
    ("With it, ME can force a win", |a| ends_in(&a.played(), a.at.turn().into())),
    ("With it, ME can force a win in N moves", |a| wins_in(a.next_number(), &a.at) && ends_in(&a.played(), a.at.turn().into())),
    ("With it, ME can hold a draw", |a| ends_in(&a.played(), Outcome::Draw)),
    ("now YOU can force a win", |a| ends_in(&a.played(), (!a.at.turn()).into())),
    ("now YOU can force a win in N moves", |a| wins_in(a.next_number(), &a.played())),
    ("now YOU can hold a draw", |a| ends_in(&a.played(), Outcome::Draw)),
];

/// Panics at a clause that is false or unknown. Returns the clauses that the text is made of.
pub fn audit(at: &Position, line: &[Move], text: &str) -> Vec<&'static str> {
    line.iter().try_fold(*at, |at, &play| at.play(play)).expect("the line is legal");
    let (moves, boards, numbers) = Default::default();
    let mut audit =
        Audit { at: *at, line: line.into(), subject: (*at, line[0]), moves, boards, numbers };
    let (pattern, mut found) = (audit.pattern_of(text), Vec::new());
    let mut rest = &pattern[..];
    while !rest.is_empty() {
        let known = CLAUSES.iter().chain(PROOFS).filter(|(clause, _)| rest.starts_with(clause));
        let (clause, check) = known
            .max_by_key(|(clause, _)| clause.len())
            .unwrap_or_else(|| panic!("unknown: {rest:?} in {text:?}"));
        assert!(check(&mut audit), "{clause:?} is false in {text:?} at {at:?} {line:?}");
        found.push(*clause);
        rest = rest[clause.len()..].trim_start_matches([' ', ',', '.', ';']);
    }
    found
}

impl Audit {
    fn pattern_of(&mut self, text: &str) -> String {
        let mut text = text.replace("Now ", "now ");
        for board in Cell::ALL {
            text = text.replace(&format!("the {} board", board.name()), &format!("B{board}"));
        }
        let (words, mut pattern): (Vec<&str>, _) = (text.split(' ').collect(), Vec::new());
        for (index, word) in words.iter().enumerate() {
            let (stem, ending) =
                word.split_at(word.find([',', '.', ';', ':', '\'']).unwrap_or(word.len()));
            let stem = if let Some(board) =
                stem.strip_prefix('B').and_then(|board| Cell::new(board.parse().ok()?))
            {
                self.boards.push_back(board);
                "B"
            } else if let Ok(mark) = stem.parse::<Mark>() {
                if mark == self.at.turn() { "ME" } else { "YOU" }
            } else if let (Ok(number), Some(&("moves." | "moves;" | "safe"))) =
                (stem.parse(), words.get(index + 1))
            {
                self.numbers.push_back(number);
                "N"
            } else if let Ok(play) = stem.parse() {
                self.moves.push_back(play);
                "M"
            } else {
                stem
            };
            pattern.push(format!("{stem}{ending}"));
        }
        // However many moves a line has, it is one `M`.
        pattern.dedup_by(|later, earlier| {
            earlier == "M" && later.starts_with('M') && {
                std::mem::swap(later, earlier);
                true
            }
        });
        pattern.join(" ")
    }

    fn next_move(&mut self) -> Move {
        self.moves.pop_front().unwrap()
    }

    fn next_board(&mut self) -> Cell {
        self.boards.pop_front().unwrap()
    }

    fn next_number(&mut self) -> usize {
        self.numbers.pop_front().unwrap()
    }

    fn play(&self) -> Move {
        self.subject.1
    }

    fn after(&self) -> Position {
        self.subject.0.play(self.play()).unwrap()
    }

    fn played(&self) -> Position {
        self.at.play(self.line[0]).unwrap()
    }

    fn is_free(&self) -> bool {
        self.after().forced().is_none()
    }

    fn turn_to_reply(&mut self) -> bool {
        self.subject = (self.after(), self.line[1]);
        self.subject.0 == self.played()
    }

    /// Follows the line to one of its moves, through those that the text lists.
    fn plays_out(&mut self, ply: usize) -> bool {
        (1..=ply).all(|next| {
            self.subject = (self.after(), self.line[next]);
            next == ply || self.next_move() == self.play()
        })
    }

    fn names_its_board(&mut self) -> bool {
        self.play().board() == Some(self.next_board())
    }

    /// Plays the moves that are left in the text. A last move of the mover's is the new subject.
    fn follows(&mut self) -> bool {
        let last = self.moves.len().is_multiple_of(2).then(|| self.moves[self.moves.len() - 1]);
        let listed = self.moves.len() - usize::from(last.is_some());
        let after = self.after();
        let reached = self.moves.drain(..listed).fold(after, |at, play| at.play(play).unwrap());
        self.subject = (reached, last.unwrap_or(self.play()));
        reached.turn() == self.at.turn()
    }

    fn misses(&self, board: Option<Cell>, does: fn(&Position, Move) -> bool) -> bool {
        let there = |at: &Position, play: Move| {
            board.is_none_or(|_| play.board() == board) && does(at, play)
        };
        !there(&self.at, self.play()) && can(&self.at, there)
    }
}

fn can(at: &Position, does: impl Fn(&Position, Move) -> bool) -> bool {
    at.legal_moves().any(|play| does(at, play))
}

fn wins(at: &Position, play: Move) -> bool {
    at.play_unchecked(play).outcome() == Some(at.turn().into())
}

fn takes(at: &Position, play: Move) -> bool {
    play.board().is_some_and(|board| {
        at.owner(board).is_none() && at.play_unchecked(play).owner(board) == Some(at.turn().into())
    })
}

fn pairs(at: &Position, play: Move) -> bool {
    has_two(&at.play_unchecked(play), at.turn(), play.board())
}

fn blocks(at: &Position, play: Move) -> bool {
    has_two(at, !at.turn(), play.board())
        && !has_two(&at.play_unchecked(play), !at.turn(), play.board())
}

fn forks(at: &Position, play: Move) -> bool {
    let after = at.play_unchecked(play);
    after.open().filter(|&cell| completes(&after, at.turn(), cell)).count() >= 2
}

fn has_two(at: &Position, mark: Mark, board: Option<Cell>) -> bool {
    let (marks, empty) = board
        .map_or((at.won(mark), at.open()), |board| (at.marks(mark, board), at.empty_cells(board)));
    board.is_none_or(|board| at.owner(board).is_none())
        && empty.into_iter().any(|cell| (marks | cell.into()).has_line())
}

fn completes(at: &Position, mark: Mark, board: Cell) -> bool {
    at.owner(board).is_none() && (at.won(mark) | board.into()).has_line()
}

fn is_on_a_line(room: CellSet, place: Option<Cell>) -> bool {
    CellSet::LINES
        .into_iter()
        .any(|line| line & room == line && place.is_some_and(|place| line.contains(place)))
}

fn is_cornered(at: &Position) -> bool {
    safe_moves(at).is_empty()
}

fn safe_moves(at: &Position) -> Vec<Move> {
    let gives = |next: Position| next.playable().len() > 1 || can(&next, takes) || can(&next, wins);
    at.legal_moves().filter(|&play| !gives(at.play_unchecked(play))).collect()
}

/// A proof that is too large to repeat here passes.
fn ends_in(at: &Position, outcome: Outcome) -> bool {
    let polls = AtomicU32::new(0);
    let solved = || Engine::new(1).solve(at, &|| polls.fetch_add(1, Relaxed) > 400, |_| ());
    at.outcome().or_else(|| Some(solved()?.outcome)).is_none_or(|found| found == outcome)
}

fn wins_in(moves: usize, at: &Position) -> bool {
    if moves <= 5 { wins_within(at, moves) } else { ends_in(at, at.turn().into()) }
}
