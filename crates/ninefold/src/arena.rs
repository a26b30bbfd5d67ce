mod openings;

use std::{
    env,
    fs::OpenOptions,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, ensure};
use clap::value_parser;
use ninefold_lab::arena::{self, Budget, Contestant, Ratings};
use ninefold_rules::Rules;

use crate::review;
use openings::OpeningFlags;

const MAX_OPPONENTS: usize = 100;

/// Play an engine against one or more others, and give its lead in Elo
#[derive(clap::Args)]
pub struct Match {
    /// A UGI command such as "ninefold engine", "codingame:COMMAND", or "level:N" from 1 to 10
    first: String,
    /// Its opponents, written the same way. Several make a gauntlet, with a table of ratings
    #[arg(required = true)]
    opponents: Vec<String>,
    /// A UGI option for the first engine, such as Level=4
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    first_option: Vec<(String, String)>,
    /// A UGI option for each opponent
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    second_option: Vec<(String, String)>,
    /// standard, most-boards, open-boards or classic
    #[arg(long, default_value_t)]
    rules: Rules,
    /// How many games against each opponent, rounded up to an even number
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
    #[command(flatten)]
    openings: OpeningFlags,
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
    /// Review the games that the first engine lost, and total its mistakes by reason
    #[arg(long)]
    review: bool,
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.into(), value.into()))
}

impl Match {
    pub fn run(self) -> anyhow::Result<()> {
        let terms = self.terms()?;
        let (first, opponents) = self.contestants()?;
        for contestant in [&first].into_iter().chain(&opponents) {
            contestant.check(terms.rules, terms.budget)?;
        }

        let records = OpenOptions::new().create(true).append(true).open(&self.records);
        let records =
            records.with_context(|| format!("cannot write {}", self.records.display()))?;

        let mut output = io::stdout();
        let is_gauntlet = opponents.len() > 1;
        let mut ratings = Ratings::new(&first);
        let mut losses = Vec::new();

        for opponent in &opponents {
            let standings = terms.play([&first, opponent], &records)?;
            if is_gauntlet {
                writeln!(output, "against {}\n{standings}\n", opponent.name())?;
            } else {
                writeln!(output, "{standings}")?;
            }

            ratings.add(opponent, &standings);
            losses.extend(standings.into_losses());
        }

        if is_gauntlet {
            writeln!(output, "{ratings}")?;
        }
        if self.review {
            writeln!(output, "\nThe mistakes of {} in the games that it lost", first.name())?;
            review::print_losses(&mut output, &losses)?;
        }
        Ok(())
    }

    fn terms(&self) -> anyhow::Result<arena::Match> {
        let sprt = self.sprt.as_ref().map(|elos| [elos[0].into(), elos[1].into()]);
        ensure!(sprt.is_none_or(|[low, high]| low < high), "--sprt takes the lower Elo first");

        let [each, margin] =
            [self.movetime, self.margin].map(|ms| Duration::from_millis(ms.into()));

        Ok(arena::Match {
            rules: self.rules,
            games: self.games as usize,
            budget: self.nodes.map_or(Budget::Time { each, margin }, Budget::Nodes),
            openings: self.openings.read(self.rules)?,
            seed: self.seed,
            concurrency: self.concurrency.into(),
            sprt,
        })
    }

    /// The first engine, and its opponents.
    fn contestants(&self) -> anyhow::Result<(Contestant, Vec<Contestant>)> {
        ensure!(
            self.opponents.len() <= MAX_OPPONENTS,
            "a gauntlet has at most {MAX_OPPONENTS} opponents"
        );
        let ninefold = env::current_exe().context("cannot find this program's own file")?;

        let first = Contestant::parse(&self.first, &self.first_option, &ninefold)?;
        let opponents = self.opponents.iter();
        let opponents =
            opponents.map(|text| Contestant::parse(text, &self.second_option, &ninefold));
        Ok((first, opponents.collect::<Result<_, _>>()?))
    }
}
