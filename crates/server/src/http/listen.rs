//! Accepting connections, and bounding what each may cost.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use ninefold_api::Refusal;
use tokio::net::{TcpListener, TcpStream};

use super::app::App;
use super::respond;
use super::visitor::language_of;
use crate::services::error::Result;
use crate::services::limits::Slot;
use crate::services::shutdown::Shutdown;

/// How long a connection may idle, take over a request's headers, or leave its answer unread.
const TIMEOUT: Duration = Duration::from_secs(30);
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);
const MAX_HEADERS: usize = 32 * 1024;
const SEND_BUFFER: usize = 64 * 1024;

/// Goes with each request of a connection. A WebSocket keeps it, and so stays counted.
#[derive(Clone)]
pub struct Connection {
    pub peer: IpAddr,
    slot: Arc<Mutex<Option<Slot>>>,
}

impl Connection {
    /// Counts a proxy's connection under the visitor whose request it now carries, until it carries
    /// another. So it stays theirs through a long poll, a streamed answer or a WebSocket.
    pub fn count_under(&self, visitor: IpAddr, app: &App) -> Result<()> {
        if !app.settings.is_proxy(self.peer) {
            return Ok(());
        }

        // The old slot is given up first, or a full server could not answer on this connection.
        let mut slot = self.slot.lock().expect("nothing panics while it holds the slot");
        *slot = None;

        match take_slot(visitor, app) {
            Ok(taken) => {
                *slot = Some(taken);
                Ok(())
            }
            Err(refusal) => {
                *slot = take_slot(self.peer, app).ok();
                Err(refusal)
            }
        }
    }
}

/// A proxy speaks for many, so only the total bounds it.
fn take_slot(address: IpAddr, app: &App) -> Result<Slot> {
    let holder = (!app.settings.is_proxy(address)).then_some(address);
    app.services.limits.connections.take(holder)
}

pub async fn accept(listener: TcpListener, app: &App, router: Router) {
    let shutdown = &app.services.shutdown;

    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
            Err(error) => {
                tracing::warn!(%error, "a connection could not be accepted");
                tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                continue;
            }
        };

        // A connection that cannot be tuned is already gone, which serving it finds out.
        let _ = tune(&stream);

        match take_slot(peer, app) {
            Ok(slot) => {
                let connection = Connection { peer, slot: Arc::new(Mutex::new(Some(slot))) };
                shutdown.spawn(serve(stream, connection, router.clone(), shutdown.clone()));
            }
            Err(error) => {
                tokio::spawn(refuse(stream, error.0));
            }
        }
    }
}

fn tune(stream: &TcpStream) -> std::io::Result<()> {
    let socket = socket2::SockRef::from(stream);

    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(TIMEOUT))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.set_tcp_nodelay(true)
}

async fn serve(stream: TcpStream, connection: Connection, router: Router, shutdown: Shutdown) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });

    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIMEOUT).max_buf_size(MAX_HEADERS);
    let mut serving = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());

    let was_interrupted = shutdown.interrupt(serving.as_mut()).await.is_none();
    if was_interrupted {
        serving.as_mut().graceful_shutdown();
        let _ = serving.await;
    }
}

/// Answers one request with a problem, and closes.
async fn refuse(stream: TcpStream, refusal: Refusal) {
    let answer = service_fn(|request: hyper::Request<_>| {
        let response = respond::problem(&refusal, language_of(request.headers()));
        async { Ok::<_, Infallible>(response) }
    });

    let mut http = http1::Builder::new();
    let serving = http.keep_alive(false).serve_connection(TokioIo::new(stream), answer);
    let _ = tokio::time::timeout(REFUSAL_TIMEOUT, serving).await;
}
