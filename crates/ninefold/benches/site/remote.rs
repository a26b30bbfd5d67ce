//! Players for the load generator: light enough that thousands share the cores with the server.

use futures_util::StreamExt;
use http_body_util::BodyExt;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper::http::request::Builder;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::Instant;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;

/// Two guests. Each has a WebSocket, and since they take turns they share a connection for requests.
pub struct Remote {
    address: String,
    bearers: [String; 2],
    requests: SendRequest<String>,
}

/// The version of the game that a WebSocket last brought, and when. Dropping it closes the socket.
pub type Pushes = watch::Receiver<(u32, Instant)>;

pub type Socket = WebSocketStream<TcpStream>;

/// Reads a game's version without the cost of parsing the rest.
pub fn version(game: &str) -> u32 {
    game.split_once("\"version\":")
        .and_then(|(_, rest)| rest.split_once(',')?.0.parse().ok())
        .unwrap()
}

async fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

async fn requests(address: &str) -> SendRequest<String> {
    let (requests, connection) =
        handshake(hyper_util::rt::TokioIo::new(connect(address).await)).await.unwrap();
    tokio::spawn(connection);
    requests
}

impl Remote {
    pub async fn pair(address: &str) -> Self {
        let requests = requests(address).await;
        let mut pair = Self { address: address.into(), bearers: Default::default(), requests };
        for seat in 0..2 {
            pair.bearers[seat] =
                format!("Bearer {}", pair.field(seat, "/api/guests", "{}", "token").await);
        }
        pair
    }

    /// The text of a successful answer.
    pub async fn post(&mut self, seat: usize, path: &str, body: &str) -> String {
        self.try_post(seat, path, body).await.unwrap_or_else(|problem| panic!("{path}: {problem}"))
    }

    pub async fn try_post(
        &mut self,
        seat: usize,
        path: &str,
        body: &str,
    ) -> Result<String, String> {
        self.ask(seat, hyper::Request::post(path), body).await
    }

    pub async fn get(&mut self, seat: usize, path: &str) -> String {
        let answer = self.ask(seat, hyper::Request::get(path), "").await;
        answer.unwrap_or_else(|problem| panic!("{path}: {problem}"))
    }

    async fn ask(&mut self, seat: usize, request: Builder, body: &str) -> Result<String, String> {
        let request = request.header("host", &self.address);
        let request =
            request.header("authorization", &self.bearers[seat]).body(body.to_owned()).unwrap();
        let _ = self.requests.ready().await;
        let mut answer = self.requests.send_request(request.clone()).await;
        if answer.is_err() {
            // The server closes a connection that has idled.
            self.requests = requests(&self.address).await;
            answer = self.requests.send_request(request).await;
        }
        let (head, body) = answer.unwrap().into_parts();
        let text = String::from_utf8(body.collect().await.unwrap().to_bytes().into()).unwrap();
        if head.status.is_success() { Ok(text) } else { Err(text) }
    }

    pub async fn field(&mut self, seat: usize, path: &str, body: &str, name: &str) -> String {
        serde_json::from_str::<Value>(&self.post(seat, path, body).await).unwrap()[name]
            .as_str()
            .unwrap()
            .into()
    }

    pub async fn open(&self, seat: usize, path: &str) -> Option<Socket> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        request.headers_mut().insert("authorization", self.bearers[seat].parse().unwrap());
        let config = Some(WebSocketConfig::default().read_buffer_size(8 * 1024));

        let opened = client_async_with_config(request, connect(&self.address).await, config).await;
        Some(opened.ok()?.0)
    }

    /// Keeps both players' streams open, and says how many those are. Release 1 has none.
    pub async fn open_streams(&self) -> usize {
        let streams = [self.open(0, "/api/me/ws").await, self.open(1, "/api/me/ws").await];
        let streams = streams.into_iter().flatten();
        streams.map(|stream| tokio::spawn(stream.count())).collect::<Vec<_>>().len()
    }

    pub async fn watch(&self, seat: usize, game: &str) -> Pushes {
        let mut socket = self.open(seat, &format!("{game}/ws")).await.unwrap();
        let (sender, pushes) = watch::channel((0, Instant::now()));
        tokio::spawn(async move {
            while let Some(Ok(message)) =
                tokio::select! { message = socket.next() => message, () = sender.closed() => None }
            {
                if let tungstenite::Message::Text(game) = message {
                    sender.send_replace((version(&game), Instant::now()));
                }
            }
        });
        pushes
    }
}
