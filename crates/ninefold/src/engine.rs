use std::{io, time::Duration};

use ninefold_lab::{codingame, ugi};
use ninefold_rules::Rules;

/// Run the engine on standard input and output
#[derive(clap::Args)]
pub struct Engine {
    /// How to talk to it
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    /// standard, most-boards, open-boards or classic [default: standard; most-boards for codingame]
    #[arg(long)]
    rules: Option<Rules>,
    /// For codingame: milliseconds for every move [default: 1000 for the first, then 100]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    movetime: Option<u64>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Protocol {
    #[default]
    Ugi,
    Codingame,
}

impl Engine {
    pub fn run(self) -> anyhow::Result<()> {
        let (input, output) = (io::stdin().lock(), io::stdout());
        let movetime = self.movetime.map(Duration::from_millis);

        match self.protocol {
            Protocol::Ugi if movetime.is_some() => {
                anyhow::bail!("--movetime is for codingame: in UGI, send go movetime");
            }
            Protocol::Ugi => ugi::serve(self.rules.unwrap_or_default(), input, output),
            Protocol::Codingame => {
                let rules = self.rules.unwrap_or(Rules::MostBoards);
                codingame::serve(rules, movetime, input, output)?;
            }
        }
        Ok(())
    }
}
