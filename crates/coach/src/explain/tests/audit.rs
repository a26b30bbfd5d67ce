//! Reads an explanation clause by clause, and holds each against the board.

use std::collections::VecDeque;

use ninefold_rules::{Cell, Mark, Move, Position};

use super::clauses::{CLAUSES, PROOFS, can};
use crate::explain::phrases;

pub struct Audit {
    /// The position before the move, and the line that is shown with the text.
    pub start: Position,
    pub line: Vec<Move>,
    /// The move that the current clause speaks of, and where it is played.
    pub mv: Move,
    pub before: Position,
    /// What `M`, `B` and `N` stand for, in the order of the text.
    moves: VecDeque<Move>,
    boards: VecDeque<Cell>,
    numbers: VecDeque<usize>,
}

/// Panics at a clause that is false or unknown. Returns the clauses that the text is made of.
pub fn audit(start: &Position, line: &[Move], text: &str) -> Vec<&'static str> {
    line.iter().try_fold(*start, |position, &mv| position.play(mv)).expect("the line is legal");

    let mut audit = Audit::new(start, line);
    let pattern = audit.pattern_of(text);

    let mut found = Vec::new();
    let mut rest = pattern.as_str();
    while !rest.is_empty() {
        let matching = CLAUSES.iter().chain(PROOFS).filter(|(clause, _)| rest.starts_with(clause));
        let Some((clause, check)) = matching.max_by_key(|(clause, _)| clause.len()) else {
            panic!("unknown: {rest:?} in {text:?}");
        };
        assert!(check(&mut audit), "{clause:?} is false in {text:?} at {start:?} {line:?}");

        found.push(*clause);
        rest = rest[clause.len()..].trim_start_matches([' ', ',', '.', ';']);
    }
    found
}

impl Audit {
    fn new(start: &Position, line: &[Move]) -> Self {
        Self {
            start: *start,
            line: line.into(),
            mv: line[0],
            before: *start,
            moves: VecDeque::new(),
            boards: VecDeque::new(),
            numbers: VecDeque::new(),
        }
    }

    /// The text with placeholders for its marks, moves, boards and numbers.
    fn pattern_of(&mut self, text: &str) -> String {
        let mut text = text.replace("Now ", "now ");
        for board in Cell::ALL {
            text = text.replace(&phrases::board(board), &format!("B{board}"));
        }

        let words: Vec<&str> = text.split(' ').collect();
        let mut pattern: Vec<String> = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let stem_length = word.find([',', '.', ';', ':', '\'']).unwrap_or(word.len());
            let (stem, ending) = word.split_at(stem_length);
            let stem = self.placeholder(stem, words.get(index + 1).copied());

            // However many moves a line has, it is one `M`.
            if stem == "M" && pattern.last().is_some_and(|last| last == "M") {
                pattern.pop();
            }
            pattern.push(format!("{stem}{ending}"));
        }
        pattern.join(" ")
    }

    /// The placeholder for a word, whose value is kept; or else the word itself.
    fn placeholder<'a>(&mut self, word: &'a str, next_word: Option<&str>) -> &'a str {
        let board = word.strip_prefix('B').and_then(|number| Cell::new(number.parse().ok()?));
        let is_a_count = matches!(next_word, Some("moves." | "moves;" | "safe"));

        if let Some(board) = board {
            self.boards.push_back(board);
            "B"
        } else if let Ok(mark) = word.parse::<Mark>() {
            if mark == self.start.turn() { "ME" } else { "YOU" }
        } else if is_a_count && let Ok(number) = word.parse() {
            self.numbers.push_back(number);
            "N"
        } else if let Ok(mv) = word.parse() {
            self.moves.push_back(mv);
            "M"
        } else {
            word
        }
    }

    pub fn next_move(&mut self) -> Move {
        self.moves.pop_front().unwrap()
    }

    pub fn next_board(&mut self) -> Cell {
        self.boards.pop_front().unwrap()
    }

    pub fn next_number(&mut self) -> usize {
        self.numbers.pop_front().unwrap()
    }

    /// The position after the move that the current clause speaks of.
    pub fn after(&self) -> Position {
        self.before.play(self.mv).unwrap()
    }

    /// The position after the move that was played.
    pub fn played(&self) -> Position {
        self.start.play(self.line[0]).unwrap()
    }

    pub fn is_free(&self) -> bool {
        self.after().forced().is_none()
    }

    fn step_to(&mut self, mv: Move) {
        self.before = self.after();
        self.mv = mv;
    }

    pub fn turn_to_reply(&mut self) -> bool {
        self.step_to(self.line[1]);
        self.before == self.played()
    }

    /// Follows the line to one of its moves, through those that the text lists.
    pub fn plays_out(&mut self, ply: usize) -> bool {
        (1..=ply).all(|next| {
            self.step_to(self.line[next]);
            next == ply || self.next_move() == self.mv
        })
    }

    pub fn names_its_board(&mut self) -> bool {
        self.mv.board() == Some(self.next_board())
    }

    /// Plays the moves that are left in the text. A last move of the mover's is spoken of next.
    pub fn follows(&mut self) -> bool {
        let ends_with_the_mover = self.moves.len().is_multiple_of(2);
        let listed = self.moves.len() - usize::from(ends_with_the_mover);

        self.before = self.after();
        for mv in self.moves.drain(..listed) {
            self.before = self.before.play(mv).unwrap();
        }
        if let Some(&last) = self.moves.front() {
            self.mv = last;
        }

        self.before.turn() == self.start.turn()
    }

    /// Whether another move does something, in this board if one is named, and this move does not.
    pub fn misses(&self, board: Option<Cell>, does: fn(&Position, Move) -> bool) -> bool {
        let does_there = |position: &Position, mv: Move| {
            (board.is_none() || mv.board() == board) && does(position, mv)
        };
        !does_there(&self.start, self.mv) && can(&self.start, does_there)
    }
}
