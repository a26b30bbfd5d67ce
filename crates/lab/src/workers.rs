//! A pool of threads that all do the same work.

use std::thread;

/// Runs `work` on this many threads at once, and waits for all of them. It fails if any does.
pub fn run_workers<E: Send>(
    count: usize,
    work: impl Fn() -> Result<(), E> + Sync,
) -> Result<(), E> {
    thread::scope(|scope| {
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(&work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })
}
