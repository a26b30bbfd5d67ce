//! Makes a network: self-play, training and a gating match, generation by generation.

mod error;
mod fit;
mod folder;
mod game;
mod gate;
mod layers;
mod model;
mod self_play;

use std::{
    fmt,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use fastrand::Rng;
use ninefold_engine::network::Network;

use crate::{arena::Pairs, progress, workers::run_workers};
pub use error::{BadGames, TrainError};
use folder::{Folder, read_network, write};
use self_play::SelfPlay;

/// The games in one file, and so the most that an interruption loses for each thread.
const GAMES_PER_BATCH: usize = 512;
/// The most games that are held out of the training, to measure the loss on.
const MAX_VALIDATION_GAMES: usize = 1024;

/// How to train. The same plan gives the same networks, on any number of threads.
pub struct Plan {
    pub folder: PathBuf,
    /// The network that a new folder starts from, in place of one that knows nothing.
    pub from: Option<PathBuf>,
    /// The generation to stop after.
    pub generations: u32,
    /// The games of self-play in a generation.
    pub games: usize,
    /// The nodes for each move.
    pub nodes: u64,
    /// The replay buffer: how many of the latest games are learned from.
    pub window: usize,
    /// The positions that a generation's training draws from them.
    pub positions: usize,
    pub learning_rate: f32,
    pub gate_games: usize,
    pub threads: usize,
}

/// What came of one generation.
pub struct Generation {
    number: u32,
    /// The validation loss, before the training and after.
    pub loss: [f32; 2],
    gate: Pairs,
}

impl Generation {
    fn accepted(&self) -> bool {
        self.gate.score() >= 0.5
    }
}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, loss: [before, after], gate } = self;
        let verdict = if self.accepted() { "accepted" } else { "rejected" };
        write!(
            f,
            "generation {number}: loss {before:.5} to {after:.5}; against the best {gate}; {verdict}"
        )
    }
}

/// Runs the generations that the folder does not hold yet.
pub fn train(plan: &Plan, mut report: impl FnMut(&Generation)) -> Result<(), TrainError> {
    let folder = Folder::open(&plan.folder)?;
    let start = match &plan.from {
        Some(path) => read_network(path)?,
        None => model::untrained(&mut Rng::with_seed(0)),
    };
    for path in [folder.network(0), folder.best()] {
        if !path.exists() {
            write(&path, &start.to_bytes())?;
        }
    }

    for number in 1..=plan.generations {
        if !folder.network(number).exists() {
            report(&run_generation(plan, &folder, number)?);
        }
    }
    Ok(())
}

/// The best network plays, the latest one learns from its games, and the two meet in a match.
fn run_generation(plan: &Plan, folder: &Folder, number: u32) -> Result<Generation, TrainError> {
    let mut rng = Rng::with_seed(number.into());
    let latest = read_network(&folder.network(number - 1))?;
    let best = Arc::new(Network::new(&read_network(&folder.best())?));
    play_batches(plan, folder, number, &best)?;

    let games = folder.recent_games(number, plan.window)?;
    let held_out = (game::count_whole(&games) / 8).min(MAX_VALIDATION_GAMES);
    let (validation, training) = game::split_after(&games, held_out);
    if training.iter().all(|game| game.searched.is_empty()) {
        return Err(TrainError::NoGames);
    }
    let new = fit::fit(&latest, training, plan.positions, plan.learning_rate, &mut rng);

    let gate =
        gate::gate(Network::new(&new).into(), best, plan.gate_games, plan.nodes, rng.u64(..));
    let loss = [&latest, &new].map(|weights| fit::loss(weights, validation));
    let generation = Generation { number, loss, gate };

    if generation.accepted() {
        write(&folder.best(), &new.to_bytes())?;
    }
    write(&folder.network(number), &new.to_bytes())?;
    Ok(generation)
}

/// Plays the files of a generation's games that are missing.
fn play_batches(
    plan: &Plan,
    folder: &Folder,
    generation: u32,
    best: &Arc<Network>,
) -> Result<(), TrainError> {
    let bar = progress::bar("self-play", plan.games);
    let next_batch = AtomicUsize::new(0);

    run_workers(plan.threads, || {
        loop {
            let batch = next_batch.fetch_add(1, Relaxed);
            let count = plan.games.saturating_sub(batch * GAMES_PER_BATCH).min(GAMES_PER_BATCH);
            if count == 0 {
                return Ok(());
            }

            let path = folder.games(generation, batch);
            if !path.exists() {
                // Each batch has its own engine and seed, so it is the same on whichever thread.
                let seed = (u64::from(generation) << 32) | batch as u64;
                let games = SelfPlay::new(best.clone(), plan.nodes, seed).play_games(count);
                write(&path, &game::encode(&games))?;
            }
            bar.inc(count as u64);
        }
    })
}
