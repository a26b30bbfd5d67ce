//! One stored state of a game and who is at it, shared by everyone who looks at it.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use ninefold_api as api;
use ninefold_rules::Mark;
use ninefold_table::{Game, Presence};
use serde_json::value::{RawValue, to_raw_value};

/// An [`api::Game`], already written as JSON.
pub type GameJson = Arc<RawValue>;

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
            to_raw_value(&api::Game::of(self, &self.presence, viewer))
                .expect("a view is plain data")
        };

        let mut views = self.views.lock().expect("writing a view does not panic");
        views.entry(self.marks_held_by(viewer)).or_insert_with(|| write().into()).clone()
    }
}

impl Deref for Snapshot {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
