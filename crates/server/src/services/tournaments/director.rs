//! The one way in which a tournament changes, and what it does though no one asks: it scores the
//! games that have ended, pairs, and ends.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use ninefold_api::Refusal;
use ninefold_store::Store;
use ninefold_tournament::{Command, Control, Tournament};

use super::log::TournamentLog;
use crate::services::clock::Clock;
use crate::services::error::{Error, Result, ignore_permanent_failure};
use crate::services::heartbeat::Heartbeat;
use crate::services::random;

const SETTLED_AT_ONCE: usize = 8;

#[derive(Clone)]
pub struct Director {
    store: Store,
    pub log: TournamentLog,
    heartbeat: Heartbeat,
    clock: Arc<dyn Clock>,
}

impl Director {
    pub fn new(
        store: &Store,
        log: &TournamentLog,
        heartbeat: &Heartbeat,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            log: log.clone(),
            heartbeat: heartbeat.clone(),
            clock: clock.clone(),
        }
    }

    /// Carries out a command, and returns the tournament once the outcome is on disk.
    pub async fn run(&self, id: &str, command: Command) -> Result<Arc<Tournament>> {
        self.heartbeat.give_back_lost_time().await?;
        self.log.decide_and_append(id, command).await
    }

    /// The tournament once it has done all that is due.
    pub async fn settle(&self, id: &str) -> Result<Arc<Tournament>> {
        let reports = self.store.reports_for(id).await?;
        let tournament = if reports.is_empty() {
            self.log.current(id).await?
        } else {
            self.run(id, Command::Score(reports)).await?
        };
        if tournament.due_at().is_none_or(|at| at > self.clock.now()) {
            return Ok(tournament);
        }

        self.run(id, Command::Advance { seed: fastrand::u64(..), new_id: random::id }).await
    }

    pub async fn settle_all(&self) -> Result<()> {
        let due = self.store.tournaments_due_by(self.clock.now()).await?;
        let settle = |id: String| async move { ignore_permanent_failure(self.settle(&id).await) };

        // One tournament's failure must not keep the others waiting, so it is looked at last.
        let settled = stream::iter(due).map(settle).buffer_unordered(SETTLED_AT_ONCE);
        let outcomes: Vec<Result<()>> = settled.collect().await;
        outcomes.into_iter().collect()
    }

    /// Takes a player or a member out of all that are not over, and ends those that they host.
    pub async fn withdraw(&self, player: &str) -> Result<()> {
        let tournaments = self.store.tournaments_of(player, i64::MAX).await?;

        for row in tournaments.iter().filter(|row| row.ended_at.is_none()) {
            let command = if row.host == player {
                Command::Control(player.into(), Control::End)
            } else {
                Command::Leave(player.into())
            };
            match self.run(&row.id, command).await {
                Ok(_) | Err(Error(Refusal::NoSuchTournament)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
