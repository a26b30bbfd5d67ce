//! Accepting connections, and bounding what each may cost.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::response::IntoResponse;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use crate::app::App;
use crate::limits::Slot;
use crate::problem::Problem;
use crate::routes;

/// How long a connection may idle, take over a request's headers, or leave its answer unread.
const PATIENCE: Duration = Duration::from_secs(30);
const MAX_HEADERS: usize = 32 * 1024;
const SEND_BUFFER: usize = 64 * 1024;

/// Goes with each request of a connection. A WebSocket keeps it, and so stays counted.
#[derive(Clone)]
pub struct Connection {
    pub peer: IpAddr,
    _slot: Arc<Slot>,
}

pub async fn accept(app: &Arc<App>, listener: TcpListener) {
    let router = routes::router(app);
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
            Err(error) => {
                tracing::warn!(%error, "a connection could not be accepted");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        // A connection that cannot be tuned is already gone, which serving it finds out.
        let _ = tune(&stream);
        match app
            .limits
            .connections
            .take(Some(peer).filter(|peer| !app.settings.proxies.contains(peer)))
        {
            Ok(slot) => {
                let connection = Connection { peer, _slot: Arc::new(slot) };
                app.tasks.spawn(serve(app.clone(), router.clone(), stream, connection))
            }
            Err(problem) => tokio::spawn(turn_away(stream, problem)),
        };
    }
}

fn tune(stream: &TcpStream) -> std::io::Result<()> {
    let socket = socket2::SockRef::from(stream);
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(PATIENCE))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.set_tcp_nodelay(true)
}

async fn serve(app: Arc<App>, router: Router, stream: TcpStream, connection: Connection) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MAX_HEADERS);
    let mut serving =
        std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if app.stopping.run_until_cancelled(serving.as_mut()).await.is_none() {
        serving.as_mut().graceful_shutdown();
        let _ = serving.await;
    }
}

async fn turn_away(stream: TcpStream, problem: Problem) {
    let answer = service_fn(|_| async { Ok::<_, Problem>(problem.clone().into_response()) });
    let serving =
        http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), answer);
    let _ = tokio::time::timeout(Duration::from_secs(1), serving).await;
}
