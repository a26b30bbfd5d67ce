use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use ninefold_lab::train::{Plan, train};

/// Train a network by self-play. Run it again to go on from where it was
#[derive(clap::Args)]
pub struct Train {
    /// Where games and networks are kept; the strongest is best.bin
    #[arg(long, default_value = "training")]
    folder: PathBuf,
    /// The network that a new folder starts from [default: one that knows nothing]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The generation to stop after
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=999))]
    generations: u32,
    /// Games of self-play in each generation
    #[arg(long, default_value_t = 8192, value_parser = between(16, 10_000_000))]
    games: usize,
    /// Nodes for each move
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// How many of the latest games to learn from
    #[arg(long, default_value_t = 32_768, value_parser = between(16, 50_000_000))]
    window: usize,
    /// Positions to draw from them in each generation
    #[arg(long, default_value_t = 10_000_000, value_parser = between(1, 1 << 40))]
    positions: usize,
    /// The highest learning rate, in millionths
    #[arg(long, default_value_t = 2000, value_parser = between(1, 100_000))]
    rate: usize,
    /// Games in which a new network must score half against the best one
    #[arg(long, default_value_t = 400, value_parser = between(2, 1_000_000))]
    gate_games: usize,
    /// Threads for self-play
    #[arg(long, default_value_t = 1, value_parser = between(1, 256))]
    threads: usize,
}

fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    (least..=most).into()
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let plan = Plan {
            folder: self.folder,
            from: self.from,
            generations: self.generations,
            games: self.games,
            nodes: self.nodes,
            window: self.window,
            positions: self.positions,
            learning_rate: self.rate as f32 / 1e6,
            gate_games: self.gate_games,
            threads: self.threads,
        };

        // Hours of training go on even if no one reads of them.
        train(&plan, |generation| _ = writeln!(io::stdout(), "{generation}"))?;
        Ok(())
    }
}
