//! Taking in the games that were played on a device, and giving them to the player's others.

use std::net::IpAddr;

use ninefold_api as api;
use ninefold_store::Store;

use super::error::Result;
use super::games::Games;
use super::limits::{Limits, Rate};
use super::sessions::Me;

pub struct Uploads {
    store: Store,
    games: Games,
    creations: Rate,
}

impl Uploads {
    pub(super) fn new(store: &Store, games: &Games, limits: &Limits) -> Self {
        Self { store: store.clone(), games: games.clone(), creations: limits.creations.clone() }
    }

    pub async fn log(&self, id: &str, me: &Me) -> Result<api::GameEvents> {
        Ok(api::GameEvents::of(id, self.store.log_from(id, 1).await?, me.person())?)
    }

    /// Stores the events that are new, once all of them have been checked.
    pub async fn append(
        &self,
        from: IpAddr,
        id: &str,
        me: &Me,
        upload: &api::Upload,
    ) -> Result<api::Uploaded> {
        // Another tab may be sending the same events. Each round finds more of them stored.
        loop {
            if let Some(version) = self.try_append(from, id, me, upload).await? {
                return Ok(api::Uploaded { version });
            }
        }
    }

    /// The game's version afterwards. None if another change came first.
    async fn try_append(
        &self,
        from: IpAddr,
        id: &str,
        me: &Me,
        upload: &api::Upload,
    ) -> Result<Option<u32>> {
        let stored = self.games.find(id).await?;
        let mut version = stored.as_ref().map_or(0, |game| game.version);

        let overlaps = version > upload.after;
        let overlap =
            if overlaps { self.store.log_from(id, upload.after + 1).await? } else { Vec::new() };
        let game = stored.as_deref().map(|snapshot| &**snapshot);
        let changes = upload.changes(id, game, &overlap, me.person())?;
        if game.is_none() {
            self.creations.spend(from)?;
        }

        for change in changes {
            let Some(changed) = self.games.try_change(change).await? else { return Ok(None) };
            version = changed.version;
        }
        Ok(Some(version))
    }
}
