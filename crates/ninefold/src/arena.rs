use std::{
    fs::OpenOptions,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, ensure};
use clap::value_parser;
use ninefold_lab::arena::{self, Budget, Contestant};
use ninefold_rules::Rules;

/// Play two engines against each other, and give the first one's lead in Elo
#[derive(clap::Args)]
pub struct Match {
    /// A UGI command such as "ninefold engine", or "codingame:COMMAND"
    first: String,
    /// Its opponent, written the same way
    second: String,
    /// A UGI option for the first engine, such as Level=4
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    first_option: Vec<(String, String)>,
    /// A UGI option for the second engine
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    second_option: Vec<(String, String)>,
    /// standard, most-boards, open-boards or classic
    #[arg(long, default_value_t)]
    rules: Rules,
    /// How many games, rounded up to an even number
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Milliseconds for each move
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    movetime: u32,
    /// Milliseconds by which a move may be late
    #[arg(long, value_name = "MS", default_value_t = 50)]
    margin: u32,
    /// Nodes for each move, in place of a time
    #[arg(long, conflicts_with_all = ["movetime", "margin"], value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Start every game from the empty board
    #[arg(long)]
    no_openings: bool,
    /// Picks the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games to play at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    concurrency: u8,
    /// Stop when the lead is shown to be nearer one of two Elo values
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true, action = clap::ArgAction::Set)]
    sprt: Option<Vec<i16>>,
    /// The file that the games are added to
    #[arg(long, default_value = "match.txt")]
    records: PathBuf,
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.into(), value.into()))
}

impl Match {
    pub fn run(self) -> anyhow::Result<()> {
        let sprt = self.sprt.map(|elos| [elos[0].into(), elos[1].into()]);
        ensure!(sprt.is_none_or(|[low, high]| low < high), "--sprt takes the lower Elo first");

        let [each, margin] =
            [self.movetime, self.margin].map(|ms| Duration::from_millis(ms.into()));
        let contest = arena::Match {
            contestants: [(self.first, self.first_option), (self.second, self.second_option)]
                .map(|(command, options)| Contestant { command, options }),
            rules: self.rules,
            games: self.games as usize,
            budget: self.nodes.map_or(Budget::Time { each, margin }, Budget::Nodes),
            openings: !self.no_openings,
            seed: self.seed,
            concurrency: self.concurrency.into(),
            sprt,
        };

        let records = OpenOptions::new().create(true).append(true).open(&self.records);
        let records =
            records.with_context(|| format!("cannot write {}", self.records.display()))?;

        let standings = contest.play(records)?;
        writeln!(io::stdout(), "{standings}")?;
        Ok(())
    }
}
