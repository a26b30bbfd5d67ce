//! The three ways to write a position: the record's, that of `letters` and that of `index`.

use ninefold_rules::{BadPosition, Cell, Move, Outcome, Position, Rules};

use crate::{Spelling, letter};

/// What the digits of `index` stand for.
const SYMBOLS: [char; 4] = ['.', 'x', 'o', '='];

/// Whether a line is meant as a position, be it a right one or not.
pub fn looks_like_one(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let cells = line.bytes().take_while(|byte| b"xo./".contains(byte)).count();
    let is_a_dotted_line = line.bytes().all(|byte| byte == b'.');
    let has_side = line.starts_with("x;") || line.starts_with("o;");
    cells >= 9 && !is_a_dotted_line
        || has_side && line.matches('/').count() >= 4 && line.contains('.')
        || has_side && line.len() == 101
        || is_digits(&line)
}

/// What is wrong with a position, as a player reads it.
pub fn sentence(fault: &BadPosition) -> String {
    let mut text = format!("{fault}.");
    text[..1].make_ascii_uppercase();
    text
}

fn is_digits(text: &str) -> bool {
    text.len() > 80 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Where no rules are named, the position's shape tells `classic` and `open-boards`.
pub fn read(text: &str, rules: Option<Rules>) -> Result<Position, BadPosition> {
    let text = text.trim().to_ascii_lowercase();
    let fields: Vec<&str> = text.split([' ', ',', ';']).filter(|field| !field.is_empty()).collect();
    match fields[..] {
        [side @ ("x" | "o"), big_board, cells] => {
            let forced = big_board.find('@').filter(|_| big_board.matches('@').count() == 1);
            assemble(rules.unwrap_or_default(), cells, side, forced, &big_board.replace('#', "="))
        }
        [digits] if is_digits(digits) => from_digits(digits, rules.unwrap_or_default()),
        [cells, _] if cells.len() == 9 => {
            Position::parse(rules.unwrap_or(Rules::Classic), &fields.join(" "))
        }
        [_, _, _, _] => Position::parse(rules.unwrap_or(Rules::OpenBoards), &fields.join(" ")),
        _ => Position::parse(rules.unwrap_or_default(), &fields.join(" ")),
    }
}

fn from_digits(digits: &str, rules: Rules) -> Result<Position, BadPosition> {
    if digits.len() != 93 {
        return Err(BadPosition::Malformed(format!("expected 93 digits, not {}", digits.len())));
    }
    let value = |digit: u8| usize::from(digit - b'0');
    let symbols: String =
        digits.bytes().map(|digit| SYMBOLS.get(value(digit)).unwrap_or(&'?')).collect();
    let boards: Vec<&str> = (0..9).map(|board| &symbols[9 * board..][..9]).collect();
    let forced = Some(value(digits.as_bytes()[91])).filter(|&board| board < 9);
    let position = assemble(rules, &boards.join("/"), &symbols[90..91], forced, &symbols[81..90])?;
    if !symbols.ends_with(SYMBOLS[digit(position.outcome())]) {
        return Err(BadPosition::Impossible(
            "its last digit is not the result on the board".into(),
        ));
    }
    Ok(position)
}

/// Builds a position from its cells, and holds it against the stated `owners`.
fn assemble(
    rules: Rules,
    cells: &str,
    side: &str,
    forced: Option<usize>,
    owners: &str,
) -> Result<Position, BadPosition> {
    let parse = |forced: &str| {
        let text = format!("{cells} {side} {forced}");
        Position::parse(rules, &text)
            .or_else(|error| Position::parse(rules, &format!("{text} {owners}")).map_err(|_| error))
    };
    let free = parse("-")?;
    let agrees = |(stated, board)| stated == '@' || stated == SYMBOLS[digit(free.owner(board))];
    if owners.len() != 9 || !owners.chars().zip(Cell::ALL).all(agrees) {
        return Err(BadPosition::Impossible("the big board does not agree with the marks".into()));
    }
    match forced {
        Some(board) if free.outcome().is_none() => parse(&(board + 1).to_string()),
        _ => Ok(free),
    }
}

fn digit(holder: Option<Outcome>) -> usize {
    match holder {
        None => 0,
        Some(Outcome::X) => 1,
        Some(Outcome::O) => 2,
        Some(Outcome::Draw) => 3,
    }
}

/// A position in a spelling's own way, if it has one that can hold this position.
pub fn write(position: &Position, spelling: Spelling) -> Option<String> {
    let cells = |board| {
        Cell::ALL.map(|cell| digit(position.mark_at(Move::new(board, cell)).map(Outcome::from)))
    };
    let owners = Cell::ALL.map(|board| digit(position.owner(board)));
    let forced = position.forced().map(Cell::index);
    let text = match spelling {
        Spelling::Letters => {
            let spell = |grid: [usize; 9]| grid.map(|digit| ['.', 'X', 'O', '#'][digit]);
            let boards = Cell::ALL.map(|board| String::from_iter(spell(cells(board))));
            let mut big_board = spell(owners);
            forced.into_iter().for_each(|board| big_board[board] = '@');
            format!(
                "{};{};{}",
                letter(position.turn()),
                String::from_iter(big_board),
                boards.join("/")
            )
        }
        Spelling::Index => {
            let state = [
                digit(Some(position.turn().into())),
                forced.unwrap_or(9),
                digit(position.outcome()),
            ];
            Cell::ALL
                .into_iter()
                .flat_map(cells)
                .chain(owners)
                .chain(state)
                .map(|digit| digit.to_string())
                .collect()
        }
        _ => return None,
    };
    (read(&text, Some(position.rules())) == Ok(*position)).then_some(text)
}
