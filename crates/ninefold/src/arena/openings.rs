//! The flags that say how the games of a match begin.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use clap::value_parser;
use ninefold_api::Refusal;
use ninefold_lab::arena::Openings;
use ninefold_notation::{Lines, ReadError, ReadOptions, Reader};
use ninefold_rules::{Mark, Move, Position, Record, Rules};

const MAX_FILE_MEGABYTES: usize = 4;

#[derive(clap::Args)]
pub struct OpeningFlags {
    /// Start every game from the empty board
    #[arg(long, conflicts_with_all = ["start", "openings", "random_moves"])]
    no_openings: bool,
    /// Start every game with these moves, such as "5-5 5-1"
    #[arg(long, value_name = "MOVES", conflicts_with = "openings")]
    start: Option<String>,
    /// A file with the moves of an opening on each line
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Add this many random moves to each start, however uneven they leave the game
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=80))]
    random_moves: Option<u8>,
}

impl OpeningFlags {
    pub fn read(&self, rules: Rules) -> anyhow::Result<Openings> {
        let lines = if let Some(moves) = &self.start {
            read_lines(moves.as_bytes(), rules).context("cannot read --start")?
        } else if let Some(path) = &self.openings {
            let lines = read_file(path).and_then(|bytes| read_lines(&bytes, rules));
            lines.with_context(|| format!("cannot read {}", path.display()))?
        } else if self.no_openings || self.random_moves.is_some() {
            vec![Vec::new()]
        } else {
            return Ok(Openings::Balanced);
        };

        Ok(Openings::Given { lines, random_moves: self.random_moves.unwrap_or(0).into() })
    }
}

fn read_file(path: &Path) -> anyhow::Result<Vec<u8>> {
    let max_bytes = MAX_FILE_MEGABYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;

    ensure!(bytes.len() <= max_bytes, "It is larger than {MAX_FILE_MEGABYTES} MB.");
    Ok(bytes)
}

/// Each line is read alone, since nothing else shows where a few bare moves end.
fn read_lines(text: &[u8], rules: Rules) -> anyhow::Result<Vec<Vec<Move>>> {
    let empty_board = Position::new(rules, Mark::X);
    let mut lines = Lines::new(text)?;
    let mut openings = Vec::new();

    while let Some(line) = lines.next_line().map_err(Refusal::from)? {
        let number = lines.number;
        for Record { start, moves, .. } in read_line(&line, number, rules)? {
            ensure!(
                start == empty_board && !moves.is_empty(),
                "Line {number}: An opening is one or more moves from the empty board, X's first."
            );

            let plays_on = start.after(&moves).outcome().is_none();
            ensure!(plays_on, "Line {number}: This opening ends the game.");
            openings.push(moves);
        }
    }

    ensure!(!openings.is_empty(), "It holds no opening.");
    Ok(openings)
}

fn read_line(text: &str, number: usize, rules: Rules) -> Result<Vec<Record>, Refusal> {
    let options = ReadOptions { rules: Some(rules), ..ReadOptions::default() };

    match Reader::new(text.as_bytes(), options).and_then(Iterator::collect) {
        Ok(records) => Ok(records),
        Err(ReadError::Empty) => Ok(Vec::new()),
        Err(mut error) => {
            if let ReadError::Unreadable { line, .. } | ReadError::Ambiguous { line, .. } =
                &mut error
            {
                *line = number;
            }
            Err(error.into())
        }
    }
}
