use std::io::{self, Write};

use ninefold_lab::bench;

/// Measure the engine's speed, and print a node count that is its signature
#[derive(clap::Args)]
pub struct Bench {
    /// The depth to search each position to
    #[arg(long, default_value_t = bench::DEPTH, value_parser = clap::value_parser!(u8).range(1..))]
    depth: u8,
}

impl Bench {
    pub fn run(self) -> anyhow::Result<()> {
        let (nodes, time) = bench::run(self.depth);
        writeln!(io::stdout(), "{nodes} nodes {:.0} nps", nodes as f64 / time.as_secs_f64())?;
        Ok(())
    }
}
