use std::io::{self, Write};
use std::{fs, path::PathBuf};

use anyhow::Context;
use clap::value_parser;
use ninefold_coach::Book;
use ninefold_lab::book::{Plan, make};
use ninefold_rules::Rules;

/// Make an opening book by searching. Run it again to go on. Its flags may change
#[derive(clap::Args)]
pub struct MakeBook {
    /// standard, most-boards or open-boards
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Where the searches are kept, as RULES.tsv, and the book is written, as RULES.bin
    #[arg(long, default_value = "book")]
    folder: PathBuf,
    /// How many positions the book is to have
    #[arg(long, default_value_t = 20_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    positions: u32,
    /// Nodes for each position
    #[arg(long, default_value_t = 100_000, value_parser = value_parser!(u64).range(1..=1 << 40))]
    nodes: u64,
    /// The threads to search on
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
    threads: u8,
}

impl MakeBook {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { rules, folder, positions, nodes, threads } = self;
        anyhow::ensure!(rules.is_ultimate(), "{rules} needs no book: the engine solves it at once");
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;

        let journal = folder.join(format!("{rules}.tsv"));
        let plan =
            Plan { journal, rules, positions: positions as usize, nodes, threads: threads.into() };
        let book = Book::new(rules, make(&plan)?);

        let path = folder.join(format!("{rules}.bin"));
        fs::write(&path, book.to_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(writeln!(io::stdout(), "{} positions are in {}", book.positions(), path.display())?)
    }
}
