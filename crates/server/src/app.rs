//! What the routes share, and the one way in which a game changes.

use std::sync::Arc;

use ninefold_store::Store;
use ninefold_table::{Change, Command, Game, Setup};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::coach::Coach;
use crate::computer::Computer;
use crate::games::Games;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::problem::{Problem, Result};
use crate::pulse::Pulse;
use crate::{Settings, chance, computer, now};

pub struct App {
    pub settings: Settings,
    pub store: Store,
    pub games: Games,
    pub pulse: Pulse,
    pub computer: Computer,
    pub coach: Coach,
    pub limits: Limits,
    pub metrics: Metrics,
    pub stopping: CancellationToken,
    /// What shutdown waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub fn new(store: Store, settings: Settings) -> Arc<Self> {
        Arc::new(Self {
            games: Games::new(store.clone()),
            pulse: Pulse::new(store.clone()),
            computer: Computer::new(),
            coach: Coach::new(&settings),
            limits: Limits::new(&settings),
            metrics: Metrics::new(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            settings,
            store,
        })
    }

    pub async fn create(self: &Arc<Self>, setup: Setup) -> Result<Arc<Game>> {
        let game = self.games.commit(Change::create(chance::id(), setup, now())).await?;
        let game = game.ok_or_else(Problem::busy)?;
        computer::answer(self, &game);
        Ok(game)
    }

    /// Carries out a command, and returns the game once the outcome is on disk.
    pub async fn run(self: &Arc<Self>, id: &str, command: Command) -> Result<Arc<Game>> {
        let (app, id) = (self.clone(), id.to_owned());
        // In a task of its own, so that watchers hear of a change even if its author hangs up.
        let task = self.tasks.spawn(async move {
            app.pulse.catch_up(&app.games).await?;
            let game = app.games.run(&id, &command).await?;
            computer::answer(&app, &game);
            Ok(game)
        });
        task.await.map_err(Problem::internal)?
    }
}
