//! The computer's moves.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ninefold_engine::Level;
use ninefold_table::{Command, Game, Millis};

use crate::app::App;
use crate::now;
use crate::thinkers::Thinkers;

/// The longest thought. Moves that wait for one thread share it.
const THOUGHT: Millis = 1_000;
const SHORTEST_THOUGHT: Millis = 5;

pub struct Computer {
    pub thinkers: Thinkers,
    /// The id and version of each game that is being answered.
    answering: Mutex<HashSet<(String, u32)>>,
}

impl Computer {
    pub fn new() -> Self {
        Self { thinkers: Thinkers::new(8, 10), answering: Mutex::default() }
    }

    fn answering(&self) -> std::sync::MutexGuard<'_, HashSet<(String, u32)>> {
        self.answering.lock().expect("nothing panics while it holds the set")
    }
}

/// Starts on the computer's move, if it owes one. If that fails, the game falls due again.
pub fn answer(app: &Arc<App>, game: &Arc<Game>) {
    let Some(level) = game.level_to_move().and_then(Level::new) else { return };
    let question = (game.id.clone(), game.version);
    if !app.computer.answering().insert(question.clone()) {
        return;
    }
    let (app, game) = (app.clone(), game.clone());
    tokio::spawn(async move {
        if let Some(command) = think(&app, game, level).await {
            let _ = app.run(&question.0, command).await;
        }
        app.computer.answering().remove(&question);
    });
}

async fn think(app: &Arc<App>, game: Arc<Game>, level: Level) -> Option<Command> {
    let changes = app.games.watch(&game.id).await.ok()?;
    let shared = app.clone();
    let thought = app.computer.thinkers.run(move |engine| {
        let share = THOUGHT / shared.computer.thinkers.backlog().max(1) as Millis;
        let affordable = game.flag_at().map_or(share, |flag| (flag - now()) / 20);
        let time = share.min(affordable).max(SHORTEST_THOUGHT);
        let deadline = Instant::now() + Duration::from_millis(time as u64);
        let stop = || Instant::now() >= deadline || changes.borrow().version != game.version;
        let mv = engine.choose(&game.position, level, fastrand::u64(..), &stop)?;
        Some(Command::Answer { version: game.version, mv })
    });
    thought.await?
}
