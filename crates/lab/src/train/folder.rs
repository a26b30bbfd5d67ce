//! The folder of a training run. A file appears whole or not at all, so a run can always go on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ninefold_engine::network::Weights;

use super::{
    TrainError,
    game::{self, Game},
};
use crate::files::write_whole;

pub struct Folder(PathBuf);

impl Folder {
    pub fn open(path: &Path) -> Result<Self, TrainError> {
        fs::create_dir_all(path)
            .map_err(|reason| TrainError::CreateFolder { path: path.into(), reason })?;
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

    /// The games in this many files, of this generation and then of earlier ones.
    pub fn recent_games(&self, generation: u32, files: usize) -> Result<Vec<Game>, TrainError> {
        let paths = (1..=generation).rev().flat_map(|generation| {
            (0..).map(move |batch| self.games(generation, batch)).take_while(|path| path.exists())
        });

        let mut games = Vec::new();
        for path in paths.take(files) {
            games.extend(read_games(&path)?);
        }
        Ok(games)
    }
}

pub fn read_network(path: &Path) -> Result<Weights, TrainError> {
    Weights::from_bytes(&read(path)?)
        .map_err(|reason| TrainError::BadNetwork { path: path.into(), reason })
}

fn read_games(path: &Path) -> Result<Vec<Game>, TrainError> {
    game::decode(&read(path)?).map_err(|reason| TrainError::BadGames { path: path.into(), reason })
}

fn read(path: &Path) -> Result<Vec<u8>, TrainError> {
    fs::read(path).map_err(|reason| TrainError::Read { path: path.into(), reason })
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), TrainError> {
    write_whole(path, bytes).map_err(|reason| TrainError::Write { path: path.into(), reason })
}
