//! A fixed number of threads for the engine, so that its thinking delays no one's move.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};

use ninefold_engine::Engine;

const HASH_MEGABYTES: usize = 16;

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

pub struct Thinkers {
    jobs: mpsc::Sender<Job>,
    unfinished: Arc<AtomicUsize>,
    threads: usize,
}

impl Thinkers {
    /// Starts a thread for each core, up to `most`. On Linux they run at this niceness.
    pub fn new(most: usize, niceness: i32) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from).min(most);
        let (jobs, queue) = mpsc::channel::<Job>();
        let (queue, unfinished) = (Arc::new(Mutex::new(queue)), Arc::new(AtomicUsize::new(0)));
        for _ in 0..threads {
            let (queue, unfinished) = (queue.clone(), unfinished.clone());
            std::thread::spawn(move || {
                give_way(niceness);
                let mut engine = Engine::new(HASH_MEGABYTES);
                while let Some(job) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
                    // The panic has been reported, and costs one job, not the thread.
                    let _ = catch_unwind(AssertUnwindSafe(|| job(&mut engine)));
                    unfinished.fetch_sub(1, Relaxed);
                }
            });
        }
        Self { jobs, unfinished, threads }
    }

    /// Queues a job now. The future gives its result, or None if it failed.
    pub fn run<T: Send + 'static, J: FnOnce(&mut Engine) -> T + Send + 'static>(
        &self,
        job: J,
    ) -> impl Future<Output = Option<T>> + use<T, J> {
        let (reply, result) = tokio::sync::oneshot::channel();
        self.unfinished.fetch_add(1, Relaxed);
        let _ = self.jobs.send(Box::new(move |engine| drop(reply.send(job(engine)))));
        async { result.await.ok() }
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

fn give_way(_niceness: i32) {
    // Only on Linux does this apply to one thread. Failing leaves the usual priority.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, _niceness);
}
