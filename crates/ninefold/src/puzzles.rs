use std::io::{self, Write};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressIterator};
use ninefold_coach::Puzzle;
use ninefold_engine::Engine;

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
        let (mut engine, mut output) = (Engine::new(4), io::stdout().lock());
        if let Some(count) = self.mine {
            let bar = ProgressBar::new(count.into());
            for puzzle in ninefold_coach::mine(&mut engine, count.into(), self.seed)
                .progress_with(bar.clone())
            {
                bar.suspend(|| writeln!(output, "{puzzle}"))?;
            }
        } else if self.prove {
            for puzzle in Puzzle::all().iter().progress() {
                puzzle.prove(&mut engine).with_context(|| format!("puzzle {}", puzzle.id))?;
            }
            writeln!(output, "All {} puzzles are proved.", Puzzle::all().len())?;
        } else {
            Puzzle::all().iter().try_for_each(|puzzle| writeln!(output, "{puzzle}"))?;
        }
        Ok(())
    }
}
