use std::io::{self, Write};

use anyhow::Context;
use clap::value_parser;
use ninefold_engine::Tuning;
use ninefold_lab::tune::{Plan, test, tune};

/// No number is greater, so that no product of them overflows.
const MAX_STEPS: i32 = 20;

/// Tune the search's numbers by self-play, and print them. Its flags may change
#[derive(clap::Args)]
pub struct Tune {
    /// Numbers to start with in place of the shipped ones. Any release may change their names
    #[arg(value_name = "NAME=VALUE")]
    changes: Vec<String>,
    /// Instead, test whether the shipped numbers are stronger than the changed ones
    #[arg(long, requires = "changes")]
    test: bool,
    /// The most games to play
    #[arg(long, default_value_t = 20_000, value_parser = value_parser!(u32).range(1..=100_000_000))]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=1 << 40))]
    nodes: u64,
    /// The games to play at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=16))]
    threads: u8,
    /// Which games to play
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Tune {
    pub fn run(self) -> anyhow::Result<()> {
        let mut changed = Tuning::default();
        for change in &self.changes {
            apply(change, &mut changed).with_context(|| format!("cannot use {change:?}"))?;
        }

        let (games, threads) = (self.games as usize, self.threads.into());
        let plan = Plan { games, nodes: self.nodes, threads, seed: self.seed };
        let mut output = io::stdout();

        if self.test {
            let (pairs, is_stronger) = test([Tuning::default(), changed], &plan);
            let verdict = match is_stronger {
                Some(true) => "stronger",
                Some(false) => "no stronger",
                None => "undecided",
            };
            let games = 2 * pairs.count();
            return Ok(writeln!(
                output,
                "The shipped numbers in {games} games: {pairs}; {verdict}"
            )?);
        }

        for parameter in tune(changed, &plan).parameters() {
            writeln!(output, "{}={}", parameter.name, parameter.value)?;
        }
        Ok(())
    }
}

fn apply(change: &str, tuning: &mut Tuning) -> anyhow::Result<()> {
    let (name, value) = change.split_once('=').context("a change is NAME=VALUE")?;

    let mut parameters = tuning.parameters();
    let names = parameters.iter().map(|known| known.name).collect::<Vec<_>>().join(", ");
    let parameter = parameters.iter_mut().find(|known| known.name == name);
    let parameter = parameter.with_context(|| format!("the names are {names}"))?;

    let most = MAX_STEPS * parameter.step;
    let value = value.parse().ok().filter(|value| (0..=most).contains(value));
    *parameter.value = value.with_context(|| format!("the value must be from 0 to {most}"))?;
    Ok(())
}
