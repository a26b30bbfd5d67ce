//! What a chat shows for a link: its words, and the picture of its board.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use ninefold_api::{self as api, DiagramQuery, Language, Link, Preview};

use super::clock::Clock;
use super::drawing;
use super::error::Result;
use super::games::Games;
use super::limits::{Limits, Rate, Slots};
use super::worker_pool::{Lane, WorkerPool};

/// The page waits for its preview, and must come even while the database is away.
const GAME_WITHIN: Duration = Duration::from_secs(1);
const NICENESS: i32 = 19;

pub struct Previews {
    workers: WorkerPool<()>,
    pictures: Rate,
    drawings: Slots,
    games: Games,
    clock: Arc<dyn Clock>,
}

impl Previews {
    pub(super) fn new(games: &Games, limits: &Limits, clock: &Arc<dyn Clock>) -> Self {
        Self {
            workers: WorkerPool::start(1, 0, NICENESS, || ()),
            pictures: limits.pictures.clone(),
            drawings: limits.drawings.clone(),
            games: games.clone(),
            clock: clock.clone(),
        }
    }

    /// None if there is no such game or puzzle, or it cannot be had in time.
    pub async fn of(&self, link: &Link, language: Language) -> Option<Preview> {
        match link {
            Link::Stored { id } => {
                let loaded = tokio::time::timeout(GAME_WITHIN, self.games.current(id)).await;
                let game = loaded.ok()?.ok()?;
                Some(Preview::of_stored(&game, language))
            }
            Link::Played { moves, x, o } => {
                Some(Preview::of_played(moves, x.as_deref(), o.as_deref(), language))
            }
            Link::Position(moves) => Some(Preview::of_position(moves, language)),
            Link::Puzzle { id } if id == "daily" => {
                let daily =
                    api::daily_puzzle(&api::PuzzleDay::default(), self.clock.now(), language);
                Preview::of_puzzle(daily.id, language)
            }
            Link::Puzzle { id } => Preview::of_puzzle(id, language),
        }
    }

    /// A PNG.
    pub async fn picture(&self, from: IpAddr, query: &DiagramQuery) -> Result<Vec<u8>> {
        self.pictures.spend(from)?;
        let diagram = query.diagram()?;

        let _slot = self.drawings.take(Some(from))?;
        self.workers.ask(Lane::quick(from), move |(), _| drawing::png(&diagram)).await
    }
}
