use std::io::{self, Write};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressIterator};
use ninefold_coach::Puzzle;
use ninefold_engine::Engine;

const HASH_MEGABYTES: usize = 4;

/// List the puzzles, a line each: rules, position and solution
#[derive(clap::Args)]
pub struct Puzzles {
    /// Prove every puzzle again instead
    #[arg(long, conflicts_with = "mine")]
    prove: bool,
    /// Find this many in new games of the engine's instead, and list those
    #[arg(long, value_name = "COUNT")]
    mine: Option<u16>,
    /// Which games to mine
    #[arg(long, default_value_t = 1, requires = "mine")]
    seed: u64,
}

impl Puzzles {
    pub fn run(self) -> anyhow::Result<()> {
        match self.mine {
            Some(count) => mine(count, self.seed),
            None if self.prove => prove(),
            None => list(),
        }
    }
}

fn list() -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    for puzzle in Puzzle::all() {
        writeln!(output, "{puzzle}")?;
    }
    Ok(())
}

fn prove() -> anyhow::Result<()> {
    let mut engine = Engine::new(HASH_MEGABYTES);
    for puzzle in Puzzle::all().iter().progress() {
        puzzle.prove(&mut engine).with_context(|| format!("puzzle {}", puzzle.id))?;
    }

    writeln!(io::stdout(), "All {} puzzles are proved.", Puzzle::all().len())?;
    Ok(())
}

fn mine(count: u16, seed: u64) -> anyhow::Result<()> {
    let mut engine = Engine::new(HASH_MEGABYTES);
    let bar = ProgressBar::new(count.into());

    let puzzles = ninefold_coach::mine(&mut engine, count.into(), seed);
    for puzzle in puzzles.progress_with(bar.clone()) {
        bar.suspend(|| writeln!(io::stdout(), "{puzzle}"))?;
    }
    Ok(())
}
