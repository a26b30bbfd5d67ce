//! Runs the coach: on threads that give way to everything else, and only while the visitor is still
//! there. What it answers is in the `api` crate.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_api::clubs::GameMistakes;
use ninefold_api::{self as api, Attempt, Language, MoveSequence, Refusal, Source, Study};
use ninefold_engine::{Engine, Stop};
use tokio::sync::watch;

use super::clock::Clock;
use super::computer::Computer;
use super::error::Result;
use super::games::Games;
use super::limits::{Limits, Slots};
use super::shutdown::Shutdown;
use super::worker_pool::{Lane, WorkerPool, new_engine};

const MAX_THREADS: usize = 4;
const NICENESS: i32 = 19;
const ANALYSIS_WHEN_IDLE: Duration = Duration::from_millis(api::thinking::LONGEST_ANALYSIS as u64);
/// An analysis ends this soon while other work waits for a thread.
const ANALYSIS_WHEN_BUSY: Duration = Duration::from_millis(250);

/// A job's latest report. A slow reader skips reports, and dropping this stops the job.
pub type Reports<T> = watch::Receiver<Option<T>>;

#[derive(Clone)]
pub struct Coach {
    workers: WorkerPool,
    computer_workers: WorkerPool,
    questions: Slots,
    pastes: Slots,
    games: Games,
    shutdown: Shutdown,
    clock: Arc<dyn Clock>,
}

impl Coach {
    pub(super) fn new(
        games: &Games,
        computer: &Computer,
        limits: &Limits,
        shutdown: &Shutdown,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            workers: WorkerPool::start(MAX_THREADS, 1, NICENESS, new_engine),
            computer_workers: computer.workers.clone(),
            questions: limits.questions.clone(),
            pastes: limits.pastes.clone(),
            games: games.clone(),
            shutdown: shutdown.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn scene(&self, study: &Study) -> Result<api::Scene> {
        Ok(api::Scene::of(&self.moves_of(study).await?))
    }

    pub async fn hint(&self, from: IpAddr, study: &Study, language: Language) -> Result<api::Hint> {
        let (moves, voice) = (self.moves_of(study).await?, study.voice(language)?);
        self.ask(from, move |engine, stop| api::hint(engine, &moves, &voice, stop)).await
    }

    pub async fn judge(
        &self,
        from: IpAddr,
        study: &Study,
        language: Language,
    ) -> Result<api::Verdict> {
        let (moves, voice) = (self.moves_of(study).await?, study.voice(language)?);
        self.ask(from, move |engine, stop| api::judge(engine, moves, &voice, stop)).await
    }

    pub async fn choose(
        &self,
        from: IpAddr,
        turn: api::ComputerTurn,
    ) -> Result<api::ComputerChoice> {
        let moves = self.moves_of(&turn.study).await?;
        let asked_at = Instant::now();
        let stopwatch = move || asked_at.elapsed().as_millis() as i64;

        self.ask(from, move |engine, stop| {
            turn.choose(engine, &moves, fastrand::u64(..), stopwatch, stop)
        })
        .await
    }

    pub async fn review(
        &self,
        from: IpAddr,
        study: &Study,
        language: Language,
    ) -> Result<Reports<api::ReviewProgress>> {
        let (moves, voice) = (self.moves_of(study).await?, study.voice(language)?);

        self.follow(from, move |engine, stop, report| {
            let finished = api::review(engine, &moves, &voice, stop, report);
            report(finished);
        })
    }

    pub async fn analyse(&self, from: IpAddr, study: &Study) -> Result<Reports<api::Analysis>> {
        let moves = self.moves_of(study).await?;
        let pools = [self.workers.clone(), self.computer_workers.clone()];

        self.follow(from, move |engine, stop, report| {
            let began = Instant::now();
            let has_had_its_share = || {
                let is_busy = pools.iter().any(|pool| pool.backlog() > 1);
                began.elapsed() > if is_busy { ANALYSIS_WHEN_BUSY } else { ANALYSIS_WHEN_IDLE }
            };
            api::analyse(engine, &moves, &|| stop() || has_had_its_share(), report);
        })
    }

    /// A game that was deleted has none.
    pub(super) async fn mistakes_in(&self, from: IpAddr, game: &str) -> Result<GameMistakes> {
        let Some(game) = self.games.find(game).await? else { return Ok(GameMistakes::default()) };
        let moves = MoveSequence::of_game(&game, None)?;
        let _slot = self.questions.take(Some(from))?;

        let found = self.workers.ask(Lane::long(from), move |engine, is_unawaited| {
            GameMistakes::find(engine, &moves, is_unawaited)
        });
        Ok(found.await?.ok_or(Refusal::Busy)?)
    }

    pub fn daily_puzzle(&self, day: &api::PuzzleDay, language: Language) -> api::Puzzle {
        api::daily_puzzle(day, self.clock.now(), language)
    }

    pub fn next_puzzle(
        &self,
        filter: &api::PuzzleFilter,
        language: Language,
    ) -> Result<api::Puzzle> {
        Ok(api::next_puzzle(filter, fastrand::u64(..), language)?)
    }

    pub async fn try_puzzle(
        &self,
        from: IpAddr,
        id: &str,
        tried: &api::PuzzleMoves,
        language: Language,
    ) -> Result<api::PuzzleTry> {
        match api::try_puzzle(id, tried)? {
            Attempt::Answered(answer) => Ok(answer),
            Attempt::Wrong(wrong) => {
                self.ask(from, move |engine, stop| Ok(wrong.explain(engine, language, stop))).await
            }
        }
    }

    /// The text is awaited only once it has a place among the pastes, which bounds their memory.
    pub async fn read<Found: Send + 'static>(
        &self,
        from: IpAddr,
        text: impl Future<Output = Result<Vec<u8>>>,
        reader: impl FnOnce(&[u8]) -> api::Result<Found> + Send + 'static,
    ) -> Result<Found> {
        let _slot = self.pastes.take(Some(from))?;
        let text = text.await?;

        self.ask(from, move |_, _| reader(&text)).await
    }

    async fn moves_of(&self, study: &Study) -> Result<MoveSequence> {
        match study.source()? {
            Source::Given(moves) => Ok(moves),
            Source::Stored { id, ply } => {
                let game = self.games.current(&id).await?;
                Ok(MoveSequence::of_game(&game, ply)?)
            }
        }
    }

    /// Queues a job with one answer, and waits for it.
    async fn ask<T: Send + 'static>(
        &self,
        from: IpAddr,
        job: impl FnOnce(&mut Engine, Stop) -> api::Result<T> + Send + 'static,
    ) -> Result<T> {
        let _slot = self.questions.take(Some(from))?;
        let shutdown = self.shutdown.clone();

        let answer = self.workers.ask(Lane::quick(from), move |engine, is_unawaited| {
            let answer = job(engine, &|| is_unawaited() || shutdown.is_requested());

            // An answer that was cut short rests on too little search.
            if shutdown.is_requested() { Err(Refusal::Busy) } else { answer }
        });
        Ok(answer.await??)
    }

    /// Queues a job that reports as it goes. It holds its place among the questions until it has run.
    fn follow<T: Send + Sync + 'static>(
        &self,
        from: IpAddr,
        job: impl FnOnce(&mut Engine, Stop, &dyn Fn(T)) + Send + 'static,
    ) -> Result<Reports<T>> {
        let slot = self.questions.take(Some(from))?;
        let shutdown = self.shutdown.clone();
        let (latest, reports) = watch::channel(None);

        self.workers.spawn(Lane::long(from), move |engine| {
            let _slot = slot;
            let stop = || latest.is_closed() || shutdown.is_requested();
            if stop() {
                return;
            }

            job(engine, &stop, &|report| {
                if !stop() {
                    latest.send_replace(Some(report));
                }
            });
        });
        Ok(reports)
    }
}
