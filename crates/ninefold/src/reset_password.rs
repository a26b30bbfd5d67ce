use std::io::{self, Write};

use anyhow::Context;

use crate::database::Database;

/// Give an account a new password, print it, and sign the account out everywhere
#[derive(clap::Args)]
pub struct ResetPassword {
    /// The account's name
    name: String,
    #[command(flatten)]
    database: Database,
}

impl ResetPassword {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        let store = self.database.open_existing().await?;
        let password = ninefold_server::reset_password(&store, &self.name).await?;
        let password =
            password.with_context(|| format!("there is no account named {:?}", self.name))?;

        writeln!(io::stdout(), "{password}")?;
        Ok(())
    }
}
