//! A fixed number of threads, each with an engine, so that searching delays no one's move.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};

use ninefold_engine::Engine;

const HASH_MEGABYTES: usize = 16;

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

#[derive(Clone)]
pub struct WorkerPool {
    jobs: mpsc::Sender<Job>,
    unfinished: Arc<AtomicUsize>,
    threads: usize,
}

impl WorkerPool {
    /// Starts a thread for each core, up to `most`. On Linux they run at this niceness.
    pub fn start(most: usize, niceness: i32) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from).min(most);
        let (jobs, queue) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        let unfinished = Arc::new(AtomicUsize::new(0));

        for _ in 0..threads {
            let (queue, unfinished) = (queue.clone(), unfinished.clone());
            std::thread::spawn(move || {
                lower_priority(niceness);
                work(&queue, &unfinished);
            });
        }
        Self { jobs, unfinished, threads }
    }

    /// Queues a job. If it panics, what it holds is dropped, so whoever waits for it finds out.
    pub fn spawn(&self, job: impl FnOnce(&mut Engine) + Send + 'static) {
        self.unfinished.fetch_add(1, Relaxed);
        self.jobs.send(Box::new(job)).expect("the threads run while the pool exists");
    }

    /// The jobs that are running or waiting.
    pub fn unfinished(&self) -> usize {
        self.unfinished.load(Relaxed)
    }

    /// How many jobs each thread has to get through.
    pub fn backlog(&self) -> usize {
        self.unfinished().div_ceil(self.threads)
    }
}

/// Runs jobs until the pool is dropped.
fn work(queue: &Mutex<mpsc::Receiver<Job>>, unfinished: &AtomicUsize) {
    let mut engine = Engine::new(HASH_MEGABYTES);
    let next_job = || queue.lock().expect("no job runs while the queue is locked").recv();

    while let Ok(job) = next_job() {
        // The panic has been reported, and costs one job, not the thread.
        let _ = catch_unwind(AssertUnwindSafe(|| job(&mut engine)));
        unfinished.fetch_sub(1, Relaxed);
    }
}

#[cfg(target_os = "linux")]
fn lower_priority(niceness: i32) {
    // Failing leaves the usual priority.
    let _ = rustix::process::setpriority_process(None, niceness);
}

/// Elsewhere, niceness would apply to the whole process.
#[cfg(not(target_os = "linux"))]
fn lower_priority(_niceness: i32) {}
