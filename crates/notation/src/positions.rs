//! The three ways to write a position: the record's, that of `letters` and that of `index`.

use std::ops::Range;

use ninefold_rules::{Cell, Flaw, Move, Outcome, Position, Rules};

use crate::{PositionFault, Spelling, movetext::is_digits, spelling::letter};

/// How each form shows a cell or a board that is open, X's, O's or drawn.
type Symbols = [char; 4];
const RECORD_SYMBOLS: Symbols = ['.', 'x', 'o', '='];
const LETTERS_SYMBOLS: Symbols = ['.', 'X', 'O', '#'];
const INDEX_SYMBOLS: Symbols = ['0', '1', '2', '3'];

/// `letters` is the side to move, the big board and the cells: `X;@....O...;` and nine boards.
const LETTERS_LENGTH: usize = 101;
const FORCED_BOARD: char = '@';

/// `index` is the digits of the 81 cells, and then these.
const INDEX_OWNERS: Range<usize> = 81..90;
const INDEX_TURN: Range<usize> = 90..91;
const INDEX_FORCED: usize = 91;
const INDEX_LENGTH: usize = 93;
const INDEX_FREE_MOVE: usize = 9;

/// Whether a line is meant as a position, be it a right one or not.
pub fn looks_like_one(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    looks_like_record(&line) || looks_like_letters(&line) || looks_like_index(&line)
}

fn looks_like_record(line: &str) -> bool {
    let cells = line.bytes().take_while(|byte| b"xo./".contains(byte)).count();
    let is_a_dotted_line = line.bytes().all(|byte| byte == b'.');

    cells >= 9 && !is_a_dotted_line
}

fn looks_like_letters(line: &str) -> bool {
    let has_a_side = line.starts_with("x;") || line.starts_with("o;");
    let has_boards = line.matches('/').count() >= 4 && line.contains('.');

    has_a_side && (has_boards || line.len() == LETTERS_LENGTH)
}

fn looks_like_index(line: &str) -> bool {
    line.len() >= INDEX_OWNERS.start && is_digits(line)
}

/// Where no rules are named, the position's shape tells `classic` and `open-boards`.
pub fn read(text: &str, rules: Option<Rules>) -> Result<Position, PositionFault> {
    let text = text.trim().to_ascii_lowercase();
    let fields: Vec<&str> = text.split([' ', ',', ';']).filter(|field| !field.is_empty()).collect();

    match fields[..] {
        [turn @ ("x" | "o"), big_board, cells] => {
            read_letters(turn, big_board, cells, rules.unwrap_or_default())
        }
        [digits] if looks_like_index(digits) => read_index(digits, rules.unwrap_or_default()),
        _ => {
            let rules = rules.unwrap_or_else(|| rules_by_shape(&fields));
            Ok(Position::read(rules, &fields.join(" "))?)
        }
    }
}

fn rules_by_shape(fields: &[&str]) -> Rules {
    match fields {
        [cells, _turn] if cells.len() == 9 => Rules::Classic,
        [_cells, _turn, _forced, _owners] => Rules::OpenBoards,
        _ => Rules::default(),
    }
}

fn read_letters(
    turn: &str,
    big_board: &str,
    cells: &str,
    rules: Rules,
) -> Result<Position, PositionFault> {
    // A free move may have every open board marked.
    let is_forced = big_board.matches(FORCED_BOARD).count() == 1;
    let forced = big_board.find(FORCED_BOARD).filter(|_| is_forced);

    Fields { cells, turn, forced, owners: &big_board.replace('#', "=") }.to_position(rules)
}

fn read_index(digits: &str, rules: Rules) -> Result<Position, PositionFault> {
    if digits.len() != INDEX_LENGTH {
        return Err(PositionFault::WrongDigitCount { expected: INDEX_LENGTH, found: digits.len() });
    }

    // A digit that stands for nothing becomes a symbol that the rules refuse.
    let values: Vec<usize> = digits.bytes().map(|digit| usize::from(digit - b'0')).collect();
    let symbols: String =
        values.iter().map(|&value| RECORD_SYMBOLS.get(value).unwrap_or(&'?')).collect();
    let boards = Cell::ALL.map(|board| &symbols[9 * board.index()..9 * (board.index() + 1)]);

    let fields = Fields {
        cells: &boards.join("/"),
        turn: &symbols[INDEX_TURN],
        forced: Some(values[INDEX_FORCED]).filter(|&board| board != INDEX_FREE_MOVE),
        owners: &symbols[INDEX_OWNERS],
    };
    let position = fields.to_position(rules)?;

    if !symbols.ends_with(symbol(position.outcome(), RECORD_SYMBOLS)) {
        return Err(PositionFault::WrongResultDigit);
    }
    Ok(position)
}

/// A position in another form, translated into the record's symbols.
struct Fields<'a> {
    cells: &'a str,
    turn: &'a str,
    /// From 0.
    forced: Option<usize>,
    owners: &'a str,
}

impl Fields<'_> {
    fn to_position(&self, rules: Rules) -> Result<Position, PositionFault> {
        let unforced = self.parse(rules, "-")?;
        if !self.has_the_owners_of(&unforced) {
            return Err(PositionFault::WrongBigBoard);
        }

        // These forms may name a forced board after the last move, where a record has none.
        match self.forced {
            Some(board) if unforced.outcome().is_none() => {
                Ok(self.parse(rules, &(board + 1).to_string())?)
            }
            _ => Ok(unforced),
        }
    }

    /// The rules take the owners only in `open-boards`, where a board may hold lines of both marks.
    fn parse(&self, rules: Rules, forced: &str) -> Result<Position, Flaw> {
        let Self { cells, turn, owners, .. } = self;

        Position::read(rules, &format!("{cells} {turn} {forced}")).or_else(|error| {
            Position::read(rules, &format!("{cells} {turn} {forced} {owners}")).map_err(|_| error)
        })
    }

    fn has_the_owners_of(&self, position: &Position) -> bool {
        let agrees = |(stated, actual)| stated == FORCED_BOARD || stated == actual;
        self.owners.len() == 9
            && self.owners.chars().zip(owners(position, RECORD_SYMBOLS)).all(agrees)
    }
}

/// A position in a spelling's own form, if it has one that can hold this position.
pub fn write(position: &Position, spelling: Spelling) -> Option<String> {
    let text = match spelling {
        Spelling::Letters => write_letters(position),
        Spelling::Index => write_index(position),
        _ => return None,
    };

    let reads_back = read(&text, Some(position.rules())) == Ok(*position);
    reads_back.then_some(text)
}

fn write_letters(position: &Position) -> String {
    let mut big_board = owners(position, LETTERS_SYMBOLS);
    if let Some(board) = position.forced() {
        big_board[board.index()] = FORCED_BOARD;
    }

    let big_board = String::from_iter(big_board);
    let cells = boards(position, LETTERS_SYMBOLS).join("/");
    format!("{};{big_board};{cells}", letter(position.turn()))
}

fn write_index(position: &Position) -> String {
    let cells = boards(position, INDEX_SYMBOLS).concat();
    let big_board = String::from_iter(owners(position, INDEX_SYMBOLS));
    let turn = symbol(Some(position.turn().into()), INDEX_SYMBOLS);
    let forced = position.forced().map_or(INDEX_FREE_MOVE, Cell::index);
    let result = symbol(position.outcome(), INDEX_SYMBOLS);

    format!("{cells}{big_board}{turn}{forced}{result}")
}

/// The nine cells of each board.
fn boards(position: &Position, symbols: Symbols) -> [String; 9] {
    Cell::ALL.map(|board| {
        let marks = Cell::ALL.map(|cell| position.mark_at(Move::new(board, cell)));
        marks.into_iter().map(|mark| symbol(mark.map(Outcome::from), symbols)).collect()
    })
}

fn owners(position: &Position, symbols: Symbols) -> [char; 9] {
    Cell::ALL.map(|board| symbol(position.owner(board), symbols))
}

fn symbol(owner: Option<Outcome>, [open, x, o, drawn]: Symbols) -> char {
    match owner {
        None => open,
        Some(Outcome::X) => x,
        Some(Outcome::O) => o,
        Some(Outcome::Draw) => drawn,
    }
}
