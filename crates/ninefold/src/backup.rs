use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};

use crate::database::Database;

/// Write the whole database to one portable file, also while it is being served
#[derive(clap::Args)]
pub struct Backup {
    /// The file to write, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

impl Backup {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        let (location, name) = (self.database.location()?, self.file.display());
        ensure!(!self.file.exists(), "{name} exists already; choose another name");

        // The file gets its name only once it is whole. It holds password hashes, so it is private.
        let folder =
            std::path::absolute(&self.file)?.parent().map(PathBuf::from).unwrap_or_default();
        let file = tempfile::NamedTempFile::new_in(folder)
            .with_context(|| format!("cannot write {name}"))?;

        let rows = ninefold_store::backup(&location, &file)
            .await
            .with_context(|| format!("cannot back up {location}"))?;

        file.as_file().sync_all()?;
        file.persist(&self.file).with_context(|| format!("cannot write {name}"))?;
        writeln!(io::stdout(), "Wrote {rows} rows to {name}")?;
        Ok(())
    }
}

/// Fill a new database from a backup
#[derive(clap::Args)]
pub struct Restore {
    /// A file that `backup` wrote
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

impl Restore {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        let location = self.database.location()?;
        let restored = ninefold_store::restore(&location, || File::open(&self.file)).await;
        let rows = restored
            .with_context(|| format!("cannot restore {} into {location}", self.file.display()))?;

        writeln!(io::stdout(), "Restored {rows} rows into {location}")?;
        Ok(())
    }
}
