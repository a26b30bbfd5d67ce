use std::io;

use ninefold_lab::ugi;
use ninefold_rules::Rules;

/// Run the engine on standard input and output
#[derive(clap::Args)]
pub struct Engine {
    /// How to talk to it
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    /// standard, most-boards, open-boards or classic
    #[arg(long, default_value_t)]
    rules: Rules,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Protocol {
    #[default]
    Ugi,
}

impl Engine {
    pub fn run(self) -> anyhow::Result<()> {
        match self.protocol {
            Protocol::Ugi => ugi::serve(self.rules, io::stdin().lock(), io::stdout()),
        }
        Ok(())
    }
}
