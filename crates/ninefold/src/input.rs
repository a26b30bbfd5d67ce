use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::PathBuf,
};

use anyhow::Context;
use ninefold_api::Refusal;
use ninefold_notation::{ReadOptions, Reader, Spelling};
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
        let reader = match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => {
                let cannot_read = || format!("cannot read {}", path.display());
                let file = File::open(path).with_context(cannot_read)?;
                self.reader(Box::new(BufReader::new(file))).with_context(cannot_read)?
            }
            None => self.reader(Box::new(io::stdin().lock()))?,
        };

        Ok(reader.map(|game| game.map_err(Refusal::from)))
    }

    fn reader(&self, source: Box<dyn BufRead>) -> Result<Reader<Box<dyn BufRead>>, Refusal> {
        Ok(Reader::new(source, ReadOptions { spelling: self.from, rules: self.rules })?)
    }
}

pub fn parse_spelling(name: &str) -> Result<Spelling, &'static str> {
    Spelling::from_name(name)
        .ok_or("the spellings are record, algebraic, letters, compass, codingame and index")
}
