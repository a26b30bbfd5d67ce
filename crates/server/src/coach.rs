//! Where the coach thinks: on threads that give way to everything else, and only while the
//! visitor is still there.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ninefold_engine::{Engine, Stop};
use tokio::sync::watch;

use crate::Settings;
use crate::app::App;
use crate::guard::Visitor;
use crate::limits::{Slot, Slots};
use crate::problem::{Problem, Result};
use crate::thinkers::Thinkers;

/// How many questions may be running or waiting: in all, and from one address.
const QUESTIONS: (usize, usize) = (90, 30);
/// How long an analysis goes on: on an idle server, and when other work waits for a thread.
const ANALYSIS_TIME: (Duration, Duration) = (Duration::from_secs(20), Duration::from_millis(250));

pub struct Coach {
    thinkers: Thinkers,
    questions: Slots,
}

impl Coach {
    pub fn new(settings: &Settings) -> Self {
        let questions = Slots::new(QUESTIONS.0, settings.rate_limits.then_some(QUESTIONS.1));
        Self { thinkers: Thinkers::new(4, 19), questions }
    }

    pub fn admit(&self, visitor: &Visitor) -> Result<Slot> {
        self.questions.take(Some(visitor.address))
    }
}

/// Queues a job that reports as it goes. Only its latest report is kept, so a slow reader costs
/// nothing, and it is stopped once the receiver is dropped.
pub fn follow<T: Send + Sync + 'static>(
    app: &Arc<App>,
    visitor: &Visitor,
    job: impl FnOnce(&mut Engine, Stop, &dyn Fn(T)) + Send + 'static,
) -> Result<watch::Receiver<Option<T>>> {
    let slot = app.coach.admit(visitor)?;
    let ((reports, receiver), stopping) = (watch::channel(None), app.stopping.clone());
    drop(app.coach.thinkers.run(move |engine| {
        let stop = || reports.is_closed() || stopping.is_cancelled();
        if !stop() {
            // What a job says after it was stopped rests on too little thought.
            job(engine, &stop, &|report| drop((!stop()).then(|| reports.send(Some(report)))));
        }
        drop(slot);
    }));
    Ok(receiver)
}

/// Queues a job with one answer, and waits for it.
pub async fn ask<T: Clone + Send + Sync + 'static>(
    app: &Arc<App>,
    visitor: &Visitor,
    job: impl FnOnce(&mut Engine, Stop) -> T + Send + 'static,
) -> Result<T> {
    let mut reports = follow(app, visitor, |engine, stop, report| report(job(engine, stop)))?;
    let answer = reports.wait_for(Option::is_some).await.ok().and_then(|answer| answer.clone());
    answer.ok_or_else(Problem::busy)
}

/// Whether an analysis that began then has had its share.
pub fn analysis_is_due(app: &App, began: Instant) -> bool {
    let others_wait = app.coach.thinkers.backlog() > 1 || app.computer.thinkers.backlog() > 1;
    began.elapsed() > if others_wait { ANALYSIS_TIME.1 } else { ANALYSIS_TIME.0 }
}
