//! Pairs all who wait, in rounds: whenever someone asks, and twice a second as the ranges widen.
//!
//! A seek is a stored game that waits, so each server's matcher sees all of them, and a game's own
//! log settles any race between two matchers, or between pairing and cancelling.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use ninefold_store::Store;
use ninefold_table::{Blocks, Command, Millis, Setup, pair_seekers};
use tokio::sync::{mpsc, oneshot};

use super::clock::Clock;
use super::error::Result;
use super::games::Games;
use super::limits::{Limits, Rate};
use super::seating::Seated;
use super::snapshot::Snapshot;

pub const LONGEST_QUEUE: usize = 10_000;
const REQUESTS_PER_ROUND: usize = 256;
const INTERVAL: Duration = Duration::from_millis(500);

pub struct Request {
    pub from: IpAddr,
    pub setup: Setup,
    pub reply: oneshot::Sender<Result<Seated>>,
}

enum Seeker {
    Waiting(Arc<Snapshot>),
    New(Box<Request>),
}

pub struct Matcher {
    store: Store,
    games: Games,
    creations: Rate,
    clock: Arc<dyn Clock>,
}

impl Matcher {
    pub fn new(store: &Store, games: &Games, limits: &Limits, clock: &Arc<dyn Clock>) -> Self {
        Self {
            store: store.clone(),
            games: games.clone(),
            creations: limits.creations.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn run(self, mut queue: mpsc::Receiver<Request>) {
        let mut requests = Vec::new();

        loop {
            if requests.is_empty() {
                let next = queue.recv_many(&mut requests, REQUESTS_PER_ROUND);
                let _ = tokio::time::timeout(INTERVAL, next).await;
            }
            requests.retain(|request| !request.reply.is_closed());

            // A failure drops the requests, which tells those who wait for them.
            requests = self.round(requests).await.unwrap_or_default();
        }
    }

    /// Returns the requests that are left for the next round.
    async fn round(&self, requests: Vec<Request>) -> Result<Vec<Request>> {
        let seeks = self.seeks().await?;
        let now = self.clock.now();
        let can_be_paired = |seek: &&Arc<Snapshot>| seek.can_be_paired(&seek.presence, now);
        let mut seekers: Vec<_> =
            seeks.iter().filter(can_be_paired).cloned().map(Seeker::Waiting).collect();

        let mut left = Vec::new();
        for request in requests {
            if let Some(own) = seeks.iter().find(|seek| request.repeats(&seek.setup)) {
                request.answer(Ok(own.clone()), false);
            } else if seekers.iter().any(|seeker| request.repeats(seeker.setup())) {
                left.push(request);
            } else {
                seekers.push(Seeker::New(Box::new(request)));
            }
        }

        let ids: Vec<_> = seekers.iter().map(|seeker| seeker.setup().host.id.as_str()).collect();
        let blocks =
            if ids.len() > 1 { self.store.blocks_by(&ids).await? } else { Blocks::default() };

        let meetings = meetings(seekers, &blocks, now).map(|(host, guest)| self.seat(host, guest));
        left.extend(join_all(meetings).await.into_iter().flatten());
        Ok(left)
    }

    /// The seeks that still wait, oldest first. Those whose host has gone are given up.
    async fn seeks(&self) -> Result<Vec<Arc<Snapshot>>> {
        let ids = self.store.seeks().await?;
        let seeks = ids.iter().map(|id| async {
            let seek = self.games.known(id).await?;
            match seek.lapsed(&seek.presence, self.clock.now()) {
                Some(_) => self.games.run(id, Command::Lapse).await,
                None => Ok(seek),
            }
        });

        // One damaged game must not stop all pairing.
        Ok(join_all(seeks).await.into_iter().flatten().filter(|game| game.is_seek()).collect())
    }

    /// Gives the host a game if they have none, and seats the guest at it. Returns the guest's
    /// request if that came to nothing.
    async fn seat(&self, host: Seeker, guest: Option<Seeker>) -> Option<Request> {
        let request = match host {
            Seeker::Waiting(seek) => return self.join(&seek, guest?).await,
            Seeker::New(request) => request,
        };

        let created = self.create(&request).await;
        let left = match (&created, guest) {
            (Ok(seek), Some(guest)) => self.join(seek, guest).await,
            (Err(_), Some(Seeker::New(guest))) => Some(*guest),
            _ => None,
        };

        let latest = async { self.games.known(&created?.id).await };
        request.answer(latest.await, true);
        left
    }

    async fn create(&self, request: &Request) -> Result<Arc<Snapshot>> {
        self.creations.spend(request.from)?;
        self.games.create(request.setup.clone()).await
    }

    /// Returns the guest's request if the seat has gone to another, or its host has cancelled.
    async fn join(&self, seek: &Snapshot, guest: Seeker) -> Option<Request> {
        let now = self.clock.now();

        match guest {
            Seeker::Waiting(own) => {
                // If this fails, both still wait.
                let _ = self.games.try_change(own.give_way_to(seek, now)).await;
                None
            }
            Seeker::New(request) => {
                let joined = self.games.try_change(seek.take_in(&request.setup.host, now)).await;
                let Some(joined) = joined.transpose() else { return Some(*request) };

                request.answer(joined, false);
                None
            }
        }
    }
}

/// Each pair, and then each seeker who is left alone.
fn meetings(
    seekers: Vec<Seeker>,
    blocks: &Blocks,
    now: Millis,
) -> impl Iterator<Item = (Seeker, Option<Seeker>)> + use<> {
    let waits: Vec<_> = seekers.iter().map(|seeker| (seeker.setup(), seeker.since(now))).collect();
    let pairs = pair_seekers(&waits, blocks, now);

    let mut unpaired: Vec<_> = seekers.into_iter().map(Some).collect();
    let mut meetings = Vec::new();
    for (host, guest) in pairs {
        meetings.extend(unpaired[host].take().map(|host| (host, unpaired[guest].take())));
    }
    meetings.into_iter().chain(unpaired.into_iter().flatten().map(|alone| (alone, None)))
}

impl Seeker {
    fn setup(&self) -> &Setup {
        match self {
            Self::Waiting(seek) => &seek.setup,
            Self::New(request) => &request.setup,
        }
    }

    fn since(&self, now: Millis) -> Millis {
        match self {
            Self::Waiting(seek) => seek.created_at,
            Self::New(_) => now,
        }
    }
}

impl Request {
    fn repeats(&self, seek: &Setup) -> bool {
        seek.host.id == self.setup.host.id && seek.has_terms_of(&self.setup)
    }

    fn answer(self, game: Result<Arc<Snapshot>>, is_new: bool) {
        let seated = game.map(|game| Seated { game: game.view(Some(&self.setup.host.id)), is_new });

        // If the player has hung up, their game is given up like any that no one begins.
        let _ = self.reply.send(seated);
    }
}
