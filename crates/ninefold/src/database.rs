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

    /// Opens a database that a server has made before.
    pub async fn open_existing(&self) -> anyhow::Result<Store> {
        let location = self.location()?;

        let open = async {
            location.require_existing().await?;
            Store::open(&location).await
        };
        open.await.with_context(|| cannot_open(&location))
    }
}

pub fn cannot_open(location: &Location) -> String {
    format!("cannot open the database {location}")
}
