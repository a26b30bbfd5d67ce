//! The server: HTTP, WebSockets, identity, pairing, and the threads where the computer thinks.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod app;
mod board;
mod chance;
mod coach;
mod computer;
mod duties;
mod extract;
mod games;
mod guard;
mod identity;
mod limits;
mod listen;
mod metrics;
mod names;
mod page;
mod passwords;
mod problem;
mod pulse;
mod routes;
mod thinkers;
mod view;

use std::net::IpAddr;
use std::time::{Duration, SystemTime};

use ninefold_store::Store;
use ninefold_table::Millis;
use tokio::net::TcpListener;

pub use passwords::reset_password;

/// How long requests and WebSockets get to finish at shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);

pub struct Settings {
    /// Whether to limit what one address may do.
    pub rate_limits: bool,
    pub max_connections: usize,
    /// The proxies whose word is taken for a visitor's address.
    pub proxies: Vec<IpAddr>,
    /// How other devices reach this server, for links made on the machine itself.
    pub lan_url: Option<String>,
}

/// Serves until `stop` resolves, and then lets what is under way finish.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    settings: Settings,
    stop: impl Future<Output = ()>,
) {
    let app = app::App::new(store, settings);
    duties::start(&app);
    tokio::select! {
        () = listen::accept(&app, listener) => {}
        () = stop => {}
    }
    tracing::info!("shutting down");
    app.stopping.cancel();
    app.tasks.close();
    let finish = async {
        app.tasks.wait().await;
        app.store.close().await;
    };
    if tokio::time::timeout(SHUTDOWN_GRACE, finish).await.is_err() {
        tracing::warn!("some connections did not close in time");
    }
}

fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Millis)
}
