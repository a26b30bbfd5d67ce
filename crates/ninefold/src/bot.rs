use std::time::Duration;

/// Seat a UGI engine on a server, where people can challenge it
#[derive(clap::Args)]
pub struct Bot {
    /// Such as http://127.0.0.1:8181
    #[arg(long, value_name = "URL")]
    server: String,
    /// A bot's token, from your account's page
    #[arg(long, env = "NINEFOLD_TOKEN", hide_env_values = true)]
    token: String,
    /// The longest that the engine thinks about a move; less when its clock is low
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=20_000))]
    movetime: u64,
    /// The engine and its arguments
    #[arg(last = true, required = true)]
    command: Vec<String>,
}

impl Bot {
    pub fn run(self) -> anyhow::Result<()> {
        let movetime = Duration::from_millis(self.movetime);
        let bot = ninefold_lab::bot::Bot::new(&self.server, &self.token, &self.command, movetime)?;

        eprintln!("Waiting for challenges at {}", self.server);
        bot.run()?;
        Ok(())
    }
}
