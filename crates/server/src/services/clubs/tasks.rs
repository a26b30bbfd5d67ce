//! The lessons and puzzles that a host sets. Who has done one is read from their progress, and
//! then stays with the member when their place moves to another device.

use std::sync::Arc;

use ninefold_api::clubs::{self as api, NewTask};
use ninefold_api::{Fact, Refusal};
use ninefold_store::{Member, Store, Task};

use super::{access, views};
use crate::services::clock::Clock;
use crate::services::error::Result;
use crate::services::json::{from_json, to_json};
use crate::services::random;
use crate::services::sessions::Me;

const MAX_TASKS: usize = 60;

pub struct Tasks {
    store: Store,
    clock: Arc<dyn Clock>,
}

impl Tasks {
    pub fn new(store: &Store, clock: &Arc<dyn Clock>) -> Self {
        Self { store: store.clone(), clock: clock.clone() }
    }

    pub async fn set(&self, club: &str, me: &Me, new: &NewTask) -> Result<api::Club> {
        access::as_host(&self.store, club, me).await?;
        new.check()?;

        let task = Task {
            id: random::id(),
            club: club.into(),
            task: to_json(new),
            created_at: self.clock.now(),
        };
        if !self.store.add_task(&task, MAX_TASKS).await? {
            return Err(Refusal::TooManyTasks { most: MAX_TASKS }.into());
        }

        note_done_by(&self.store, club, &self.store.members(club).await?).await?;
        views::view(&self.store, club, me).await
    }

    pub async fn remove(&self, club: &str, task: &str, me: &Me) -> Result<api::Club> {
        access::as_host(&self.store, club, me).await?;
        self.store.remove_task(club, task).await?;
        views::view(&self.store, club, me).await
    }
}

/// Notes what a player has done, in each of their clubs.
pub async fn catch_up(store: &Store, player: &str) -> Result<()> {
    for place in store.places_of(player).await? {
        note_done_by(store, &place.club, std::slice::from_ref(&place)).await?;
    }
    Ok(())
}

async fn note_done_by(store: &Store, club: &str, members: &[Member]) -> Result<()> {
    let mut tasks = Vec::new();
    for stored in store.tasks(club).await? {
        tasks.push((from_json::<NewTask>(&stored.task)?, stored.id));
    }
    if tasks.is_empty() {
        return Ok(());
    }

    let mut done = Vec::new();
    for member in members {
        let Some(player) = &member.player else { continue };
        let stored = store.facts_of(player).await?;
        let facts: Vec<Fact> = stored.iter().map(|json| from_json(json)).collect::<Result<_>>()?;

        let own = tasks.iter().filter(|(task, _)| task.is_done_by(&facts));
        done.extend(own.map(|(_, id)| (id.clone(), member.id.clone())));
    }
    Ok(store.note_done(&done).await?)
}
