use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::PathBuf,
};

use anyhow::Context;
use ninefold_api::Refusal;
use ninefold_notation::{AnnotatedGame, ReadOptions, Reader, Spelling};
use ninefold_rules::{Record, Rules};

/// Where games come from, and how to read them.
#[derive(clap::Args)]
pub struct Input {
    /// A file of games or positions [default: standard input]
    file: Option<PathBuf>,
    /// record, algebraic, letters, compass, codingame or index [default: whichever is legal]
    #[arg(long, value_name = "SPELLING", value_parser = parse_spelling)]
    from: Option<Spelling>,
    /// The rules of games that name none [default: standard]
    #[arg(long)]
    rules: Option<Rules>,
}

impl Input {
    /// The games, one at a time. A text is refused in the same words as by the API.
    pub fn games(self) -> anyhow::Result<impl Iterator<Item = Result<Record, Refusal>>> {
        Ok(self.open()?.map(|game| game.map_err(Refusal::from)))
    }

    pub fn games_with_notes(
        self,
    ) -> anyhow::Result<impl Iterator<Item = Result<AnnotatedGame, Refusal>>> {
        Ok(self.open()?.with_notes().map(|game| game.map_err(Refusal::from)))
    }

    fn open(self) -> anyhow::Result<Reader<Box<dyn BufRead>>> {
        let Some(path) = self.file.as_ref().filter(|path| path.as_os_str() != "-") else {
            return Ok(self.reader(Box::new(io::stdin().lock()))?);
        };

        let cannot_read = || format!("cannot read {}", path.display());
        let file = File::open(path).with_context(cannot_read)?;
        self.reader(Box::new(BufReader::new(file))).with_context(cannot_read)
    }

    fn reader(&self, source: Box<dyn BufRead>) -> Result<Reader<Box<dyn BufRead>>, Refusal> {
        Ok(Reader::new(source, ReadOptions { spelling: self.from, rules: self.rules })?)
    }
}

/// Lets a command go on past the games that it must refuse, and fail at its end.
#[derive(Default)]
pub struct BadGames {
    /// It is held back to be the command's own error.
    last: Option<anyhow::Error>,
}

impl BadGames {
    /// Passes a good game on, and reports a bad one.
    pub fn sift<T>(&mut self, game: Result<T, impl Into<anyhow::Error>>) -> Option<T> {
        let error = match game {
            Ok(game) => return Some(game),
            Err(error) => error.into(),
        };

        if let Some(earlier) = self.last.replace(error) {
            // If no one hears of it, the exit code still tells.
            _ = writeln!(io::stderr(), "error: {earlier:#}");
        }
        None
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.last.map_or(Ok(()), Err)
    }
}

pub fn parse_spelling(name: &str) -> Result<Spelling, &'static str> {
    Spelling::from_name(name)
        .ok_or("the spellings are record, algebraic, letters, compass, codingame and index")
}
