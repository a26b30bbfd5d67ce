//! One stored state of a game and who is at it, shared by everyone who looks at it.

use std::ops::Deref;
use std::sync::{Mutex, MutexGuard};

use ninefold_api as api;
use ninefold_table::{Game, Presence};

use super::json::to_json;

/// An [`api::Game`], already written as JSON.
pub struct GameJson(pub String);

pub struct Snapshot {
    game: Game,
    pub presence: Presence,
    /// The game as a spectator sees it. A player's view differs only in `you`.
    json: Mutex<Option<String>>,
}

impl Snapshot {
    pub fn new(game: Game, presence: Presence) -> Self {
        Self { game, presence, json: Mutex::default() }
    }

    /// The game as the player with this id sees it. It is written once for all who look, and
    /// each gets a copy with their own `you`, which is its first field.
    pub fn view(&self, viewer: Option<&str>) -> GameJson {
        let you = format!(r#""you":{}"#, to_json(&self.marks_held_by(viewer)));
        let write = || to_json(&api::Game::of(self, &self.presence, None));

        GameJson(self.json().get_or_insert_with(write).replacen(r#""you":[]"#, &you, 1))
    }

    pub fn forget_json(&self) {
        *self.json() = None;
    }

    fn json(&self) -> MutexGuard<'_, Option<String>> {
        self.json.lock().expect("writing a game does not panic")
    }
}

impl Deref for Snapshot {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
