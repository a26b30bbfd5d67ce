//! The server, in three floors: `http` reads a request and calls one of the `services`, which call
//! the `store` and `api` crates. No import runs upwards.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod http;
mod services;
mod settings;

use std::sync::Arc;
use std::time::Duration;

use ninefold_store::Store;
use tokio::net::TcpListener;

use crate::services::Services;
pub use crate::services::clock::{Clock, SystemClock};
pub use crate::services::moderation::set_moderator;
pub use crate::services::passwords::reset_password;
pub use crate::services::push::network::{Internet, Network};
pub use crate::settings::Settings;

/// How long requests and WebSockets get to finish at shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);

/// Serves until `stop` resolves, and then lets what is under way finish.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    clock: Arc<dyn Clock>,
    settings: Settings,
    stop: impl Future<Output = ()>,
) {
    let services = Services::start(&store, &clock, &settings).await;
    let presence = services.presence.clone();
    let shutdown = services.shutdown.clone();

    tokio::select! {
        () = http::serve(listener, services, settings) => {}
        () = stop => {}
    }

    tracing::info!("shutting down");
    let finish = async {
        shutdown.request_and_wait().await;
        // If this fails, the leases end when the heartbeat is missed.
        let _ = presence.save().await;
        store.close().await;
    };
    if tokio::time::timeout(SHUTDOWN_GRACE, finish).await.is_err() {
        tracing::warn!("some connections did not close in time");
    }
}
