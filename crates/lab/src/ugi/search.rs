//! The search that `go` starts. It has a thread of its own, so that commands are heard meanwhile.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, Scope, ScopedJoinHandle},
    time::{Duration, Instant},
};

use ninefold_engine::{Engine, Level, Limits, Line, Report, Score, Stop};
use ninefold_rules::{Move, Position};

use super::{Reply, go::Go, options::Options};

/// What is to be searched, and within which limits.
pub struct Request {
    pub position: Position,
    pub options: Options,
    pub go: Go,
    /// The time for the move runs from here.
    pub received: Instant,
}

pub struct SearchThread<'scope> {
    /// It gives the engine back when it ends.
    handle: ScopedJoinHandle<'scope, Engine>,
    stop_flag: Arc<AtomicBool>,
    is_endless: bool,
}

impl<'scope> SearchThread<'scope> {
    pub fn spawn(
        scope: &'scope Scope<'scope, '_>,
        mut engine: Engine,
        request: Request,
        reply: Reply<'scope>,
    ) -> Self {
        let stop_flag = Arc::new(AtomicBool::new(false));
        let is_endless = request.go.is_endless();

        let is_stopped = stop_flag.clone();
        let handle = scope.spawn(move || {
            let stop = || is_stopped.load(Relaxed) || request.is_out_of_time();
            let best = request.best_move(&mut engine, &stop, reply);

            while request.go.infinite && !is_stopped.load(Relaxed) {
                thread::park();
            }
            if let Some(best) = best {
                reply(&format!("bestmove {best}"));
            }
            engine
        });

        Self { handle, stop_flag, is_endless }
    }

    pub fn is_running(&self) -> bool {
        !self.handle.is_finished()
    }

    pub fn stop(&self) {
        self.stop_flag.store(true, Relaxed);
        self.handle.thread().unpark();
    }

    /// Lets the search reach its limit, or stops it if it has none.
    pub fn join(self) -> Option<Engine> {
        if self.is_endless {
            self.stop();
        }
        self.handle.join().ok()
    }
}

impl Request {
    fn is_out_of_time(&self) -> bool {
        self.go.time.is_some_and(|time| self.received.elapsed() >= time)
    }

    fn best_move(&self, engine: &mut Engine, stop: Stop, reply: Reply) -> Option<Move> {
        let Options { level, lines, threads, rules, .. } = self.options;
        if level == Level::MAX {
            let limits = Limits { lines, threads, ..self.go.limits };
            let send_info = |report: &Report| reply(&info(report, self.received.elapsed()));
            let report = engine.search(&self.position, limits, stop, send_info);
            send_info(&report);

            // In `classic` many moves are equal, and `choose` varies among them.
            if rules.is_ultimate() {
                return report.best_move();
            }
        }

        engine.choose(&self.position, level, fastrand::u64(..), stop)
    }
}

/// An `info` line for each of a report's lines.
fn info(report: &Report, elapsed: Duration) -> String {
    let Report { depth, nodes, lines } = report;
    let time = elapsed.as_millis();
    let nps = (*nodes as f64 / elapsed.as_secs_f64()) as u64;

    let describe = |(rank, line): (usize, &Line)| {
        let score = write_score(line.score);
        let moves: String = line.moves.iter().map(|mv| format!(" {mv}")).collect();
        format!(
            "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {nps} time {time} \
             pv{moves}"
        )
    };
    (1..).zip(lines).map(describe).collect::<Vec<_>>().join("\n")
}

fn write_score(score: Score) -> String {
    match score {
        Score::WinIn(moves) => format!("mate {moves}"),
        Score::LossIn(moves) => format!("mate -{moves}"),
        Score::Draw => "cp 0".into(),
        Score::Estimate(value) => format!("cp {value}"),
    }
}
