//! Appending to a tournament's events, and reading them through the cache.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use ninefold_api::{Refusal, is_id};
use ninefold_store::{Recorded, Store};
use ninefold_table::{self as table, Person};
use ninefold_tournament::{Change, Command, Event, Number, Pairing, Tournament};
use tokio::sync::watch;

use super::cache::{Entry, TournamentCache};
use crate::services::clock::Clock;
use crate::services::error::{Error, Result, ignore_permanent_failure};
use crate::services::limits::Limits;

/// For the commands before this one.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct TournamentLog {
    store: Store,
    pub cache: TournamentCache,
    most_games: Option<usize>,
    clock: Arc<dyn Clock>,
}

enum Attempt {
    Stored,
    Outrun,
    /// These entrants cannot be seated.
    Barred(Vec<Number>),
}

impl TournamentLog {
    pub fn new(store: &Store, limits: &Limits, clock: &Arc<dyn Clock>) -> Self {
        Self {
            store: store.clone(),
            cache: TournamentCache::new(clock),
            most_games: limits.open_games,
            clock: clock.clone(),
        }
    }

    /// Has the tournament decide a command, and stores the event that follows, if there is one.
    pub async fn decide_and_append(&self, id: &str, command: Command) -> Result<Arc<Tournament>> {
        let entry = self.entry(id).await?;
        let _turn = tokio::time::timeout(LONGEST_WAIT, entry.turn.lock())
            .await
            .map_err(|_| Refusal::Busy)?;
        let mut commands = vec![command];

        // Each round finishes a command, finds a later state, or has someone excused before pairing.
        while let Some(command) = commands.last() {
            let tournament = self.refresh(&entry).await?;
            let Some(change) = self.decide(tournament, command.clone()).await? else {
                commands.pop();
                continue;
            };

            match self.append(&change).await? {
                Attempt::Stored => {
                    entry.publish(change.tournament);
                    commands.pop();
                }
                Attempt::Outrun => {}
                Attempt::Barred(numbers) => commands.push(Command::Excuse(numbers)),
            }
        }
        Ok(entry.known())
    }

    /// The tournament as the database has it now.
    pub async fn current(&self, id: &str) -> Result<Arc<Tournament>> {
        self.refresh(&*self.entry(id).await?).await
    }

    pub async fn watch(&self, id: &str) -> Result<watch::Receiver<Arc<Tournament>>> {
        Ok(self.entry(id).await?.state.subscribe())
    }

    /// Shows the watchers what other servers have done, and what was rewritten or deleted.
    pub async fn refresh_watched(&self) -> Result<()> {
        let known = self.cache.watched();
        if known.is_empty() {
            return Ok(());
        }

        let ids: Vec<_> = known.keys().cloned().collect();
        let stored: HashMap<_, _> =
            self.store.tournament_versions(&ids).await?.into_iter().collect();
        for id in ids.iter().filter(|&id| stored.get(id) != known.get(id)) {
            ignore_permanent_failure(self.current(id).await)?;
        }
        Ok(())
    }

    async fn entry(&self, id: &str) -> Result<Arc<Entry>> {
        if let Some(entry) = self.cache.get(id) {
            return Ok(entry);
        }

        let tournament = if is_id(id) { self.store.load_tournament(id).await? } else { None };
        Ok(self.cache.add(tournament.ok_or(Refusal::NoSuchTournament)?))
    }

    async fn refresh(&self, entry: &Entry) -> Result<Arc<Tournament>> {
        let known = entry.known();
        let stored = self.store.tournament_versions(std::slice::from_ref(&known.id)).await?;
        if stored.first().is_some_and(|(_, version)| *version == known.version) {
            return Ok(known);
        }

        match self.store.catch_up(&known).await? {
            Some(newer) => Ok(entry.publish(newer)),
            None => {
                self.cache.evict(&known.id);
                Err(Refusal::NoSuchTournament.into())
            }
        }
    }

    /// Pairing a large round takes long enough to hold up moves, so it gets a thread.
    async fn decide(
        &self,
        tournament: Arc<Tournament>,
        command: Command,
    ) -> Result<Option<Change>> {
        let now = self.clock.now();
        let decided = tokio::task::spawn_blocking(move || tournament.decide(&command, now)).await;

        Ok(decided.map_err(Error::internal)?.map_err(Refusal::from)?)
    }

    async fn append(&self, change: &Change) -> Result<Attempt> {
        let Change { event, tournament } = change;
        let pairings = if let Event::Paired { games, .. } = event { games.as_slice() } else { &[] };
        let paired = || pairings.iter().flat_map(|pairing| [pairing.first, pairing.second]);

        let players = self.players_of(tournament, paired().collect()).await?;
        let game_for = |it: &Pairing| {
            Some(tournament.game_for(it, [players.get(&it.first)?, players.get(&it.second)?]))
        };
        let Some(games) = pairings.iter().map(game_for).collect::<Option<Vec<table::Change>>>()
        else {
            return Ok(Attempt::Barred(paired().filter(|it| !players.contains_key(it)).collect()));
        };

        Ok(match self.store.record(change, games, self.most_games).await? {
            Recorded::Stored => Attempt::Stored,
            Recorded::Outrun => Attempt::Outrun,
            Recorded::Barred(ids) => {
                Attempt::Barred(paired().filter(|it| ids.contains(&players[it].id)).collect())
            }
        })
    }

    /// Who holds each of these entries now. No one may: a deleted player's, or a vacant place's.
    async fn players_of(
        &self,
        tournament: &Tournament,
        numbers: Vec<Number>,
    ) -> Result<HashMap<Number, Person>> {
        let id_of = |number: Number| tournament.entrants[number].entry.player.as_str();
        let ids: Vec<_> = numbers.iter().map(|&number| id_of(number)).collect();

        let mut holders =
            self.store.holders_of_entries(&ids, tournament.setup.club.is_some()).await?;
        Ok(numbers
            .iter()
            .filter_map(|&number| Some((number, holders.remove(id_of(number))?)))
            .collect())
    }
}
