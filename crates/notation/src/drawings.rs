//! Boards that are drawn in text: three rows of three cells, or nine of nine.

use std::cmp::Ordering;

use ninefold_rules::{Cell, Mark, Position};

use crate::{
    tags::{self, Tag},
    typography::normalize,
};

/// Nine rows, with a rule between each two, borders, coordinates and a caption, need fewer.
const MAX_LINES: usize = 30;
const MAX_LINE_BYTES: usize = 200;

const WIDTHS: [usize; 2] = [3, 9];
const COORDINATES: [&str; 6] = ["abc", "123", "012", "abcdefghi", "123456789", "012345678"];
const CAPTION_WORDS: [&str; 3] = ["to move", "to play", "s turn"];

#[derive(Clone)]
pub struct Drawing {
    /// As a record's position has them.
    cells: String,
    caption: Option<Caption>,
}

/// A line such as "O to move in board 5".
#[derive(Clone, Copy)]
struct Caption {
    turn: Mark,
    forced: Option<Cell>,
}

/// The lines so far of what may turn out to be a drawing.
#[derive(Default)]
pub struct Sketch {
    lines: Vec<SketchLine>,
    follows_a_blank_line: bool,
}

struct SketchLine {
    number: usize,
    text: String,
    part: Part,
}

enum Part {
    /// Its cells, each `x`, `o` or `.`.
    Row(String),
    /// Dashes, which are a rule unless the board needs them as an empty row.
    RowOrRule(String),
    /// A rule, a border or coordinates.
    Frame,
    Caption(Caption),
}

impl Drawing {
    /// Without a caption the marks tell whose turn it is, and the move is free.
    pub fn to_tag(&self) -> Tag {
        let count = |mark| self.cells.matches(mark).count();
        let by_marks = match count('x').cmp(&count('o')) {
            Ordering::Greater => Mark::O,
            Ordering::Equal | Ordering::Less => Mark::X,
        };
        let turn = self.caption.map_or(by_marks, |caption| caption.turn);

        let mut value = format!("{} {turn}", self.cells);
        if self.cells.contains('/') {
            let forced = self.caption.and_then(|caption| caption.forced);
            value += &forced.map_or(" -".into(), |board| format!(" {board}"));
        }
        Tag { name: tags::POSITION.into(), value }
    }

    pub fn shows(&self, position: Position) -> bool {
        let cells = position.to_string();
        cells.split(' ').next() == Some(&self.cells)
    }
}

impl Sketch {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Takes a line if it may belong to this drawing, and says whether it did.
    pub fn add(&mut self, number: usize, text: &str) -> bool {
        let Some(part) = Part::parse(text) else {
            self.follows_a_blank_line = text.trim().is_empty();
            return self.follows_a_blank_line && !self.is_empty();
        };

        let starts_another = match part {
            Part::Caption(_) => self.caption().is_some(),
            _ => self.follows_a_blank_line && self.drawing().is_some(),
        };
        if starts_another || self.lines.len() == MAX_LINES {
            return false;
        }

        self.follows_a_blank_line = false;
        self.lines.push(SketchLine { number, text: text.into(), part });
        true
    }

    /// The board that it shows, if it is whole, and the number of its first line.
    pub fn drawing(&self) -> Option<(usize, Drawing)> {
        let cells = cells(&self.rows(false)).or_else(|| cells(&self.rows(true)))?;

        // Lines of dots and dashes alone are more likely an ornament than an empty board.
        let has_a_mark = cells.contains(['x', 'o']);
        has_a_mark.then(|| (self.lines[0].number, Drawing { cells, caption: self.caption() }))
    }

    /// The first line of what is surely meant as a board. Rows of several marks could be titles.
    pub fn attempt(&self) -> Option<usize> {
        let rows = self.rows(false);
        let marks = rows.iter().map(|row| row.matches(['x', 'o']).count());
        let marked: Vec<usize> = marks.filter(|&count| count > 0).collect();

        (marked.len() >= 2 && marked.contains(&1)).then(|| self.lines[0].number)
    }

    pub fn into_lines(self) -> impl Iterator<Item = (usize, String)> {
        self.lines.into_iter().map(|line| (line.number, line.text))
    }

    fn rows(&self, dashes_are_cells: bool) -> Vec<&str> {
        let rows = self.lines.iter().filter_map(|line| match &line.part {
            Part::Row(cells) => Some(cells.as_str()),
            Part::RowOrRule(cells) if dashes_are_cells => Some(cells.as_str()),
            _ => None,
        });
        rows.collect()
    }

    fn caption(&self) -> Option<Caption> {
        self.lines.iter().find_map(|line| match line.part {
            Part::Caption(caption) => Some(caption),
            _ => None,
        })
    }
}

/// The cells of a square of rows, board by board.
fn cells(rows: &[&str]) -> Option<String> {
    if rows.is_empty() || rows.iter().any(|row| row.len() != rows.len()) {
        return None;
    }

    let board = |band: &[&str], left: usize| band.iter().map(|row| &row[left..left + 3]).collect();
    let boards: Vec<String> = rows
        .chunks(3)
        .flat_map(|band| (0..rows.len()).step_by(3).map(move |left| board(band, left)))
        .collect();
    Some(boards.join("/"))
}

impl Part {
    fn parse(line: &str) -> Option<Self> {
        if line.len() > MAX_LINE_BYTES {
            return None;
        }

        let text = normalize(&without_colours(line).replace('\t', "|")).to_lowercase();
        if line.contains('{') || text.contains('[') {
            return None;
        }
        if let Some(caption) = Caption::parse(&text) {
            return Some(Self::Caption(caption));
        }

        let text: String = text.chars().filter_map(plain_symbol).collect();
        let is_ruled = !text.is_empty() && text.chars().all(|symbol| "-+|".contains(symbol));
        let has_coordinates = COORDINATES.contains(&text.replace('|', "").as_str());

        match row(&text) {
            Some(cells) if is_ruled && text.contains('-') => Some(Self::RowOrRule(cells)),
            Some(cells) => Some(Self::Row(cells)),
            None => (is_ruled || has_coordinates).then_some(Self::Frame),
        }
    }
}

/// A board that was saved from a terminal may hold its colour codes.
fn without_colours(line: &str) -> String {
    let mut pieces = line.split("\u{1b}[");
    let start = pieces.next();
    let after_codes = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, text)| text));

    start.into_iter().chain(after_codes).collect()
}

/// One symbol for each thing that people draw in several ways, and none for a space.
fn plain_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        ' ' | '"' | '\u{fe0f}' => return None,
        '×' | '✕' | '✖' | '✗' | '❌' => 'x',
        '○' | '◯' | '⭕' => 'o',
        '·' | '•' | '□' | '⬜' => '.',
        '_' => '-',
        ',' | ';' | '│' | '┃' | '║' => '|',
        '=' | '─'..='╿' => '+',
        _ => symbol,
    })
}

/// The cells of a row in plain symbols, with or without its coordinate at either end.
fn row(text: &str) -> Option<String> {
    let is_a_coordinate = |symbol| matches!(symbol, '0'..='9' | 'a'..='i');
    let text = text.strip_prefix(is_a_coordinate).unwrap_or(text);
    let text = text.strip_suffix(is_a_coordinate).unwrap_or(text).replace('-', ".");
    if !text.chars().all(|symbol| "xo.|".contains(symbol)) {
        return None;
    }

    let inside_borders = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let readings =
        [barred_cells(&text), inside_borders.and_then(barred_cells), Some(text.replace('|', ""))];
    readings.into_iter().flatten().find(|cells| WIDTHS.contains(&cells.len()))
}

/// Where a bar stands between each two cells, an empty one may be blank.
fn barred_cells(text: &str) -> Option<String> {
    let cells = text.split('|').map(|cell| if cell.is_empty() { "." } else { cell });
    cells.map(|cell| (cell.len() == 1).then_some(cell)).collect()
}

impl Caption {
    fn parse(text: &str) -> Option<Self> {
        let words = text.split(|symbol: char| !symbol.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();

        let turn = words.first()?.parse().ok()?;
        let is_a_caption = CAPTION_WORDS.iter().any(|phrase| text.contains(phrase));
        is_a_caption.then(|| Self { turn, forced: named_board(&words) })
    }
}

/// The board in words such as "board 1" or "the top left board".
fn named_board(words: &[&str]) -> Option<Cell> {
    let board = words.iter().position(|&word| word == "board")?;
    if let Some(number) = words.get(board + 1).and_then(|word| word.parse().ok()) {
        return Cell::new(number);
    }

    let either = |[near, far]: [&str; 2]| {
        [(near, 0), (far, 2)].into_iter().find_map(|(side, at)| words.contains(&side).then_some(at))
    };
    let (row, column) = (either(["top", "bottom"]), either(["left", "right"]));
    let is_central = ["centre", "center", "middle"].iter().any(|word| words.contains(word));

    let is_named = row.is_some() || column.is_some() || is_central;
    is_named.then(|| Cell::ALL[3 * row.unwrap_or(1) + column.unwrap_or(1)])
}
