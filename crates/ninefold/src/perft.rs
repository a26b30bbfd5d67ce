use std::io::{self, Write};

use ninefold_rules::{Mark, Position, Rules};

/// Count the move sequences of a given length
#[derive(clap::Args)]
pub struct Perft {
    /// standard, most-boards, open-boards or classic
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Where to start [default: the empty board]
    #[arg(long)]
    position: Option<String>,
    /// The number of moves
    #[arg(value_parser = clap::value_parser!(u32).range(..=81))]
    depth: u32,
}

impl Perft {
    pub fn run(self) -> anyhow::Result<()> {
        let position = match self.position {
            Some(text) => Position::parse(self.rules, &text)?,
            None => Position::new(self.rules, Mark::X),
        };
        writeln!(io::stdout(), "{}", position.perft(self.depth))?;
        Ok(())
    }
}
