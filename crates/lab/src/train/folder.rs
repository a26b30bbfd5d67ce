//! The folder of a training run. A file appears whole or not at all, so a run can always go on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use ninefold_engine::network::Weights;

use super::game::{self, Game};

pub struct Folder(PathBuf);

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self(path.to_owned()))
    }

    pub fn games(&self, generation: u32, batch: usize) -> PathBuf {
        self.0.join(format!("games-{generation:03}-{batch:03}.bin"))
    }

    /// The network that a generation trained. It is written last, and marks the generation done.
    pub fn network(&self, generation: u32) -> PathBuf {
        self.0.join(format!("network-{generation:03}.bin"))
    }

    /// The last network that won its gating match.
    pub fn best(&self) -> PathBuf {
        self.0.join("best.bin")
    }

    /// The games of this generation and earlier ones, newest first, until there are enough.
    pub fn recent_games(&self, generation: u32, enough: usize) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for generation in (1..=generation).rev() {
            let batches = (0..).map(|batch| self.games(generation, batch));
            for path in batches.take_while(|path| path.exists()) {
                if games.len() < enough {
                    games.extend(read(&path, game::decode)?);
                }
            }
        }
        Ok(games)
    }
}

pub fn read_network(path: &Path) -> Result<Weights> {
    read(path, |bytes| Ok(Weights::from_bytes(bytes)?))
}

fn read<T>(path: &Path, decode: fn(&[u8]) -> Result<T>) -> Result<T> {
    let bytes = fs::read(path).map_err(Into::into);
    bytes.and_then(|bytes| decode(&bytes)).with_context(|| format!("cannot use {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
