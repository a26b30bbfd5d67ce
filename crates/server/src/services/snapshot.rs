//! One stored state of a game and who is at it, shared by everyone who looks at it.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard};

use ninefold_api as api;
use ninefold_rules::Mark;
use ninefold_table::{Game, Presence};

/// An [`api::Game`], already written as JSON.
#[derive(Clone)]
pub struct GameJson(pub Arc<str>);

pub struct Snapshot {
    game: Game,
    pub presence: Presence,
    /// By the marks that the viewer holds, which is all that sets one view apart from another.
    views: Mutex<HashMap<Vec<Mark>, GameJson>>,
}

impl Snapshot {
    pub fn new(game: Game, presence: Presence) -> Self {
        Self { game, presence, views: Mutex::default() }
    }

    /// The game as the player with this id sees it. A view is written once, so a crowd that watches
    /// costs no more writing than one spectator.
    pub fn view(&self, viewer: Option<&str>) -> GameJson {
        let write = || {
            let view = api::Game::of(self, &self.presence, viewer);
            GameJson(serde_json::to_string(&view).expect("a view is plain data").into())
        };

        self.views().entry(self.marks_held_by(viewer)).or_insert_with(write).clone()
    }

    pub fn forget_views(&self) {
        *self.views() = HashMap::new();
    }

    fn views(&self) -> MutexGuard<'_, HashMap<Vec<Mark>, GameJson>> {
        self.views.lock().expect("writing a view does not panic")
    }
}

impl Deref for Snapshot {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
