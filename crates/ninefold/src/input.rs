use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::PathBuf,
};

use anyhow::Context;
use ninefold_notation::{Assume, Reader, Spelling};
use ninefold_rules::Rules;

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

pub fn parse_spelling(name: &str) -> Result<Spelling, &'static str> {
    Spelling::from_name(name)
        .ok_or("the spellings are record, algebraic, letters, compass, codingame and index")
}

impl Input {
    pub fn games(self) -> anyhow::Result<Reader<Box<dyn BufRead>>> {
        let assume = Assume { spelling: self.from, rules: self.rules };
        let Some(path) = self.file.filter(|path| path.as_os_str() != "-") else {
            return Ok(Reader::new(Box::new(io::stdin().lock()) as _, assume)?);
        };
        let cannot_read = || format!("cannot read {}", path.display());
        let file = BufReader::new(File::open(&path).with_context(cannot_read)?);
        Reader::new(Box::new(file) as _, assume).with_context(cannot_read)
    }
}
