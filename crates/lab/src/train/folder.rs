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

    /// This many games with their side lines, of this generation and then of earlier ones.
    pub fn recent_games(&self, generation: u32, count: usize) -> Result<Vec<Game>, TrainError> {
        let paths = (1..=generation).rev().flat_map(|generation| {
            (0..).map(move |batch| self.games(generation, batch)).take_while(|path| path.exists())
        });

        let mut games = Vec::new();
        let mut lacking = count;
        for path in paths {
            if lacking == 0 {
                break;
            }

            let in_file = read_games(&path)?;
            let (wanted, _) = game::split_after(&in_file, lacking);
            lacking -= game::count_whole(wanted);
            games.extend_from_slice(wanted);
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

#[cfg(test)]
mod tests {
    use ninefold_engine::network::Network;

    use super::*;
    use crate::train::self_play::SelfPlay;

    #[test]
    fn the_window_counts_whole_games_however_few_a_file_holds() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = Folder::open(scratch.path()).unwrap();
        let mut self_play = SelfPlay::new(Network::shipped(), 50, 1);
        let [a, b, c, d] = [(); 4].map(|()| self_play.play_games(1));

        write(&folder.games(1, 0), &game::encode(&[&a[..], &b].concat())).unwrap();
        write(&folder.games(2, 0), &game::encode(&[&c[..], &d].concat())).unwrap();

        assert!(folder.recent_games(2, 3).unwrap() == [c, d, a].concat());
    }
}
