//! Stopping in good order: waits end at once, and work that has begun is finished.

use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

#[derive(Clone, Default)]
pub struct Shutdown {
    requested: CancellationToken,
    unfinished: TaskTracker,
}

impl Shutdown {
    pub fn is_requested(&self) -> bool {
        self.requested.is_cancelled()
    }

    /// Runs a future until it ends, or until shutdown is requested.
    pub fn interrupt<F: Future>(&self, future: F) -> impl Future<Output = Option<F::Output>> {
        self.requested.run_until_cancelled(future)
    }

    /// Makes shutdown wait for a future.
    pub fn track<F: Future>(&self, future: F) -> impl Future<Output = F::Output> + use<F> {
        self.unfinished.track_future(future)
    }

    /// Spawns a task that shutdown waits for.
    pub fn spawn<T: Send + 'static>(
        &self,
        task: impl Future<Output = T> + Send + 'static,
    ) -> JoinHandle<T> {
        self.unfinished.spawn(task)
    }

    pub async fn request_and_wait(&self) {
        self.requested.cancel();
        self.unfinished.close();
        self.unfinished.wait().await;
    }
}
