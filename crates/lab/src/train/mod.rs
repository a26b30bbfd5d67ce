//! Makes a network: self-play, training and a gating match, generation by generation.

mod fit;
mod folder;
mod game;
mod gate;
mod model;
mod self_play;

use std::{
    fmt,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use anyhow::{Result, ensure};
use fastrand::Rng;
use ninefold_engine::{Engine, network::Network};

use crate::{arena::Pairs, progress};
use folder::{Folder, read_network, write};

/// The games in one file, and so the most that an interruption loses for each thread.
const BATCH: usize = 512;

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
    /// How many of the latest games are learned from.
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
    /// On games that were kept out of the training, before it and after.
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
pub fn train(plan: &Plan, mut report: impl FnMut(&Generation)) -> Result<()> {
    let folder = Folder::open(&plan.folder)?;
    let start = match &plan.from {
        Some(path) => read_network(path)?,
        None => model::untrained(&mut Rng::with_seed(0)),
    };
    for path in [folder.network(0), folder.best()].iter().filter(|path| !path.exists()) {
        write(path, &start.to_bytes())?;
    }
    for number in (1..=plan.generations).filter(|&number| !folder.network(number).exists()) {
        let mut rng = Rng::with_seed(number.into());
        let latest = read_network(&folder.network(number - 1))?;
        let best = Arc::new(Network::new(&read_network(&folder.best())?));
        play_batches(plan, &folder, number, &best)?;

        let games = folder.recent_games(number, plan.window)?;
        let (unseen, seen) = games.split_at((games.len() / 8).min(2 * BATCH) & !1);
        ensure!(
            seen.iter().any(|game| !game.searched.is_empty()),
            "there are no games to learn from"
        );
        let new = fit::fit(&latest, seen, plan.positions, plan.learning_rate, &mut rng);

        let gate =
            gate::gate(Network::new(&new).into(), best, plan.gate_games, plan.nodes, rng.u64(..));
        let loss = [&latest, &new].map(|weights| fit::loss(weights, unseen));
        let generation = Generation { number, loss, gate };
        if generation.accepted() {
            write(&folder.best(), &new.to_bytes())?;
        }
        write(&folder.network(number), &new.to_bytes())?;
        report(&generation);
    }
    Ok(())
}

/// Plays the files of a generation's games that are missing.
fn play_batches(plan: &Plan, folder: &Folder, generation: u32, best: &Arc<Network>) -> Result<()> {
    let (bar, next) = (progress::bar("self-play", plan.games), AtomicUsize::new(0));
    let work = || loop {
        let batch = next.fetch_add(1, Relaxed);
        let count = plan.games.saturating_sub(batch * BATCH).min(BATCH);
        if count == 0 {
            return Ok(());
        }
        let path = folder.games(generation, batch);
        if !path.exists() {
            let mut engine = Engine::with_network(1, best.clone());
            let mut rng = Rng::with_seed(u64::from(generation) << 32 | batch as u64);
            write(
                &path,
                &game::encode(&self_play::play_games(&mut engine, count, plan.nodes, &mut rng)),
            )?;
        }
        bar.inc(count as u64);
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..plan.threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("self-play does not panic"))
    })
}
