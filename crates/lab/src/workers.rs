//! A pool of threads that all do the same work.

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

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

/// The result of `work` for each task, in their order.
pub fn map_on_threads<T: Sync, R: Send + Sync>(
    count: usize,
    tasks: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let results: Vec<_> = tasks.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);

    let take_tasks = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(task) = tasks.get(index) else { break };
            results[index].get_or_init(|| work(task));
        }
    };
    thread::scope(|scope| {
        for _ in 0..count {
            scope.spawn(take_tasks);
        }
    });

    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
