//! The `--database` flag.

use anyhow::Context;
use ninefold_store::{Location, Store};

#[derive(clap::Args)]
pub struct Database {
    /// An SQLite file or a postgres:// URL [default: ninefold.db in your data folder]
    #[arg(long, env = "NINEFOLD_DATABASE", hide_env_values = true, value_name = "PATH-OR-URL")]
    database: Option<String>,
}

impl Database {
    pub fn location(&self) -> anyhow::Result<Location> {
        // Parsed here, since clap would repeat a bad URL with its password.
        if let Some(text) = &self.database {
            return text.parse().map_err(|cause| anyhow::anyhow!("--database: {cause}"));
        }

        let folders = directories::ProjectDirs::from("", "", "ninefold");
        let folders = folders.context("you have no data folder; name a file with --database")?;
        Ok(Location::Sqlite(folders.data_dir().join("ninefold.db")))
    }

    pub async fn open(&self) -> anyhow::Result<Store> {
        let location = self.location()?;
        Store::open(&location).await.with_context(|| format!("cannot open the database {location}"))
    }
}
