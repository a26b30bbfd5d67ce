use std::io::{self, Write};

use anyhow::ensure;
use ninefold_api::{BookMove, Language, MoveSequence, Opening, OpeningLine, Refusal};
use ninefold_notation::{ReadOptions, Reader, Spelling};
use ninefold_rules::{Mark, Position, Record, Rules};

use crate::input::parse_spelling;

/// Print the book's moves, best first: the move, the mover's chances, the opening's name
#[derive(clap::Args)]
pub struct Openings {
    /// The moves so far, from the empty board, such as 5-5 5-1
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// standard, most-boards or open-boards
    #[arg(long, default_value_t)]
    rules: Rules,
    /// record, algebraic, letters, compass, codingame or index [default: whichever is legal]
    #[arg(long, value_name = "SPELLING", value_parser = parse_spelling)]
    from: Option<Spelling>,
}

impl Openings {
    pub fn run(self) -> anyhow::Result<()> {
        let line = OpeningLine::new(self.read_moves()?)?;
        let opening = Opening::after(&line, &[], Language::default());
        if opening.moves.is_empty() {
            writeln!(io::stderr(), "The book has no move here.")?;
        }

        let mut output = io::stdout().lock();
        for BookMove { known, chances } in opening.moves {
            writeln!(output, "{}\t{chances:.1}\t{}", known.mv, known.name)?;
        }
        Ok(())
    }

    fn read_moves(&self) -> anyhow::Result<MoveSequence> {
        let text = self.moves.join(" ");
        if text.trim().is_empty() {
            let start = Position::new(self.rules, Mark::X);
            return Ok(MoveSequence { start, moves: Vec::new() });
        }

        let options = ReadOptions { spelling: self.from, rules: Some(self.rules) };
        let games = Reader::new(text.as_bytes(), options).and_then(Iterator::collect);
        let mut games: Vec<Record> = games.map_err(Refusal::from)?;

        ensure!(games.len() == 1, "Give the moves of one game.");
        Ok(games.remove(0).into())
    }
}
