use std::io::{self, Write};

use anyhow::ensure;

use crate::database::Database;

/// Make an account a moderator, who sees reports and can rename and suspend players
#[derive(clap::Args)]
pub struct Moderator {
    /// The account's name
    name: String,
    /// Make it an ordinary account again
    #[arg(long)]
    revoke: bool,
    #[command(flatten)]
    database: Database,
}

impl Moderator {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        let store = self.database.open_existing().await?;
        let exists = ninefold_server::set_moderator(&store, &self.name, !self.revoke).await?;
        ensure!(exists, "there is no account named {:?}", self.name);

        writeln!(
            io::stdout(),
            "{:?} is {} a moderator.",
            self.name,
            if self.revoke { "no longer" } else { "now" }
        )?;
        Ok(())
    }
}
