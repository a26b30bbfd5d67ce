//! Tells an online game which of its players are connected.
//!
//! Nothing here reports a failure: the next ping, or the next poll, tries again.

use std::time::Duration;

use ninefold_api as api;
use ninefold_rules::Mark;
use ninefold_table::{self as table, Command, Game, Millis};

use super::error::Result;
use super::games::Games;
use super::heartbeat::Heartbeat;
use super::shutdown::Shutdown;
use super::snapshot::GameJson;

const LONGEST_POLL: Duration = Duration::from_secs(20);
/// A smaller change in lag is not worth an event.
const LAG_STEP: Millis = 100;

#[derive(Clone)]
pub struct Presence {
    games: Games,
    heartbeat: Heartbeat,
    shutdown: Shutdown,
}

impl Presence {
    pub(super) fn new(games: &Games, heartbeat: &Heartbeat, shutdown: &Shutdown) -> Self {
        Self { games: games.clone(), heartbeat: heartbeat.clone(), shutdown: shutdown.clone() }
    }

    /// Shows a game. With a version to wait past, it is a long poll, which counts as connected.
    pub async fn poll(&self, id: &str, viewer: Option<&str>, wait: api::Wait) -> Result<GameJson> {
        let mut watcher = self.games.watch(id).await?;

        if let Some(version) = wait.after {
            let game = watcher.borrow().clone();
            self.arrive(&game, viewer, None).await;

            let later = watcher.wait_for(|game| game.version > version);
            self.shutdown.interrupt(tokio::time::timeout(LONGEST_POLL, later)).await;
        }

        let game = watcher.borrow().clone();
        Ok(game.view(viewer))
    }

    /// Says that a player is here, if the game thinks otherwise or their lag has changed. So a
    /// second tab keeps the seat connected when the first closes.
    pub async fn arrive(&self, game: &Game, viewer: Option<&str>, lag: Option<Millis>) {
        let Some(mark) = seat(game, viewer) else { return };
        let is_news = match &game.presence[mark] {
            Some(known) => lag.is_some_and(|lag| (lag - known.lag).abs() >= LAG_STEP),
            None => true,
        };

        if is_news {
            let server = self.heartbeat.server.to_string();
            let presence = table::Presence { server, lag: lag.unwrap_or(0) };
            self.tell(game, Command::Arrive(mark, presence)).await;
        }
    }

    pub async fn leave(&self, game: &Game, viewer: Option<&str>) {
        if let Some(mark) = seat(game, viewer) {
            self.tell(game, Command::Leave(mark)).await;
        }
    }

    /// A server that dies cannot say that its players have left, so another does. Says whether any
    /// had.
    pub async fn drop_dead_connections(&self, game: &Game) -> bool {
        let mut any_was_dead = false;

        for mark in Mark::ALL {
            let Some(presence) = &game.presence[mark] else { continue };
            if game.ending.is_none() && self.heartbeat.has_died(&presence.server, game.updated_at) {
                self.tell(game, Command::Leave(mark)).await;
                any_was_dead = true;
            }
        }
        any_was_dead
    }

    async fn tell(&self, game: &Game, command: Command) {
        // Boxed, or every idle socket would keep room for this future.
        let _ = Box::pin(self.games.run(&game.id, command)).await;
    }
}

/// The viewer's seat, while it matters whether they are connected.
fn seat(game: &Game, viewer: Option<&str>) -> Option<Mark> {
    let viewer = viewer.filter(|_| game.is_online() && game.ending.is_none())?;
    Mark::ALL.into_iter().find(|&mark| game.holds(viewer, mark))
}
