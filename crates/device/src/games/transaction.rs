//! The games that one request reads and changes. The page stores all of the changes or none.

use ninefold_api::Refusal;
use ninefold_table::{self as table, Action, Command, Millis, Person};

use super::kept::{KeptGame, Update};

/// A series is followed for no more games than this in one request.
const MAX_LATER_GAMES: usize = 1_000;

/// Why a request has no answer of its own.
pub enum Halt {
    Refused(Refusal),
    /// The page has yet to look up the game with this id.
    Needs(String),
    Unreadable(String),
}

pub type Result<T> = std::result::Result<T, Halt>;

pub struct Transaction {
    looked_up: Vec<(String, Option<String>)>,
    open: Vec<KeptGame>,
    pub now: Millis,
}

impl Transaction {
    pub fn new(looked_up: Vec<(String, Option<String>)>, now: Millis) -> Self {
        Self { looked_up, open: Vec::new(), now }
    }

    pub fn get(&mut self, id: &str) -> Result<&mut KeptGame> {
        Ok(self.find(id)?.ok_or(Refusal::NoSuchGame)?)
    }

    pub fn add(&mut self, game: KeptGame) {
        self.open.push(game);
    }

    pub fn run(&mut self, id: &str, command: &Command) -> Result<()> {
        let now = self.now;
        let next_game = self.get(id)?.run(command, now)?;

        self.open.extend(next_game);
        Ok(())
    }

    pub fn act(&mut self, id: &str, action: Action) -> Result<()> {
        self.run(id, &Command::Act(Person::on_device().id, action))
    }

    /// The id of the latest game of a series, unless the device lacks the given one.
    pub fn latest(&mut self, id: &str) -> Result<Option<String>> {
        let mut latest = None;
        let mut next = Some(id.to_owned());

        for _ in 0..MAX_LATER_GAMES {
            let Some(id) = next else { break };
            let kept = match self.find(&id) {
                Ok(Some(kept)) => kept,
                // A score that cannot be read must not keep a new game from beginning.
                Ok(None) | Err(Halt::Unreadable(_)) => break,
                Err(halt) => return Err(halt),
            };

            next = kept.game.next.clone();
            latest = Some(id);
        }
        Ok(latest)
    }

    pub fn into_changed(self) -> Vec<Update> {
        self.open.into_iter().filter_map(KeptGame::into_update).collect()
    }

    fn find(&mut self, id: &str) -> Result<Option<&mut KeptGame>> {
        if !self.open.iter().any(|kept| kept.game.id == id) {
            let found = self.looked_up.iter().find(|(known, _)| known == id);
            let Some(json) = &found.ok_or_else(|| Halt::Needs(id.into()))?.1 else {
                return Ok(None);
            };

            let kept =
                KeptGame::read(id, json, self.now).ok_or_else(|| Halt::Unreadable(id.into()))?;
            self.open.push(kept);
        }
        Ok(self.open.iter_mut().find(|kept| kept.game.id == id))
    }
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<table::Refusal> for Halt {
    fn from(refusal: table::Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}
