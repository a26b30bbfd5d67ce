//! The computer's moves.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use ninefold_api::thinking;
use ninefold_engine::Level;
use ninefold_rules::Move;
use ninefold_table::{Command, Game};
use tokio::sync::{mpsc::UnboundedReceiver, oneshot};

use super::clock::Clock;
use super::games::Games;
use super::snapshot::Snapshot;
use super::worker_pool::{Lane, WorkerPool, new_engine};

const MAX_THREADS: usize = 8;
const NICENESS: i32 = 10;

/// A game's id and version.
type Turn = (String, u32);

#[derive(Clone)]
pub struct Computer {
    pub workers: WorkerPool,
    turns_under_way: Arc<Mutex<HashSet<Turn>>>,
    games: Games,
    clock: Arc<dyn Clock>,
}

impl Computer {
    pub fn new(games: &Games, clock: &Arc<dyn Clock>) -> Self {
        Self {
            workers: WorkerPool::start(MAX_THREADS, 0, NICENESS, new_engine),
            turns_under_way: Arc::default(),
            games: games.clone(),
            clock: clock.clone(),
        }
    }

    /// Moves in each game that it is sent, once for each version.
    pub async fn play_turns(self, mut games: UnboundedReceiver<Arc<Snapshot>>) {
        while let Some(game) = games.recv().await {
            let turn = (game.id.clone(), game.version);
            let is_new = self.turns_under_way().insert(turn.clone());

            if is_new {
                let computer = self.clone();
                tokio::spawn(async move {
                    computer.play_turn(&game).await;
                    computer.turns_under_way().remove(&turn);
                });
            }
        }
    }

    /// After a failure the game falls due, and is sent here again.
    async fn play_turn(&self, game: &Arc<Snapshot>) {
        if let Some(mv) = self.choose_move(game.clone()).await {
            let _ =
                self.games.run(&game.id, Command::ComputerMove { version: game.version, mv }).await;
        }
    }

    async fn choose_move(&self, game: Arc<Snapshot>) -> Option<Move> {
        let level = Level::new(game.level_to_move()?)?;
        let watcher = self.games.watch(&game.id).await.ok()?;
        let (reply, chosen) = oneshot::channel();

        let computer = self.clone();
        self.workers.spawn(Lane::Computer, move |engine| {
            // A search spends real time, whatever the game's clock is set to.
            let deadline = Instant::now() + computer.search_time(&game);
            let game_has_changed = || watcher.borrow().version != game.version;
            let stop = || Instant::now() >= deadline || game_has_changed();

            let _ = reply.send(engine.choose(&game.position, level, fastrand::u64(..), &stop));
        });
        chosen.await.ok()?
    }

    fn search_time(&self, game: &Game) -> Duration {
        let time_left = game.flag_at().map(|flag| flag - self.clock.now());
        Duration::from_millis(thinking::search_time(time_left, self.workers.backlog()) as u64)
    }

    fn turns_under_way(&self) -> MutexGuard<'_, HashSet<Turn>> {
        self.turns_under_way.lock().expect("nothing panics while it holds the set")
    }
}
