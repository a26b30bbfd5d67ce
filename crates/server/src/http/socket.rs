//! A WebSocket. It sends the whole of something on every change: a game, a tournament, or a
//! player's inbox.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use futures_util::SinkExt;
use ninefold_api::Refusal;
use ninefold_table::Millis;
use tokio::time::{Instant, MissedTickBehavior, timeout};

use super::app::App;
use super::listen::Connection;
use crate::services::error::{Error, Result};
use crate::services::following::Follower;
use crate::services::inbox::Inbox;
use crate::services::json::to_json;
use crate::services::shutdown::Shutdown;
use crate::services::tournaments::feed::TournamentFeed;

const FIRST_PING: Duration = Duration::from_secs(1);
const PING_INTERVAL: Duration = Duration::from_secs(5);
/// A client that takes longer over a message or a ping is dropped. Nothing queues for it
/// meanwhile, since only the latest state is ever sent.
const TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_MESSAGE: usize = 1024;
const MAX_MESSAGES_PER_PING: u32 = 50;

/// What a socket sends.
pub trait Feed: Send + 'static {
    fn latest(&mut self) -> impl Future<Output = Result<Message>> + Send;
    /// May be dropped before it ends, and then misses nothing.
    fn changed(&mut self) -> impl Future<Output = Result<()>> + Send;
    fn set_lag(&self, _round_trip: Millis) {}
}

impl Feed for Follower {
    async fn latest(&mut self) -> Result<Message> {
        let game = Follower::latest(self).await?;
        Ok(Message::text(game.view(self.viewer.as_deref()).0))
    }

    async fn changed(&mut self) -> Result<()> {
        Follower::changed(self).await
    }

    fn set_lag(&self, round_trip: Millis) {
        Follower::set_lag(self, round_trip);
    }
}

impl Feed for Inbox {
    async fn latest(&mut self) -> Result<Message> {
        Ok(Message::text(to_json(&Inbox::latest(self).await?)))
    }

    async fn changed(&mut self) -> Result<()> {
        Inbox::changed(self).await
    }
}

impl Feed for TournamentFeed {
    async fn latest(&mut self) -> Result<Message> {
        Ok(Message::text(to_json(&TournamentFeed::latest(self).await?)))
    }

    async fn changed(&mut self) -> Result<()> {
        TournamentFeed::changed(self).await
    }
}

/// The client has gone, or is to be dropped.
struct Closed;

impl From<Error> for Closed {
    fn from(_: Error) -> Self {
        Self
    }
}

type Outcome = std::result::Result<(), Closed>;

struct Socket<F> {
    socket: WebSocket,
    feed: F,
    /// When the ping went out that has yet to be answered.
    pinged_at: Option<Instant>,
    messages_since_ping: u32,
}

/// A request for a socket. One that is none is refused only by [`Self::open`], so that a game which
/// does not exist is `not_found` either way.
pub struct Upgrade {
    handshake: Option<WebSocketUpgrade>,
    connection: Connection,
    shutdown: Shutdown,
}

impl FromRequestParts<Arc<App>> for Upgrade {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<App>,
    ) -> std::result::Result<Self, Infallible> {
        Ok(Self {
            handshake: WebSocketUpgrade::from_request_parts(parts, app).await.ok(),
            connection: parts.extensions.get().cloned().expect("each request has its connection"),
            shutdown: app.services.shutdown.clone(),
        })
    }
}

impl Upgrade {
    pub fn open(self, feed: impl Feed) -> Result<Response> {
        let Self { handshake, connection, shutdown } = self;
        let handshake = handshake
            .ok_or(Refusal::NotAWebSocket)?
            .read_buffer_size(MAX_MESSAGE)
            .write_buffer_size(0)
            .max_message_size(MAX_MESSAGE)
            .max_frame_size(MAX_MESSAGE);

        Ok(handshake.on_upgrade(move |socket| {
            let mut socket = Socket { socket, feed, pinged_at: None, messages_since_ping: 0 };

            shutdown.clone().track(async move {
                let _connection = connection;
                shutdown.interrupt(socket.talk()).await;

                // This sends our Close, or the answer to the client's.
                drop(socket.feed);
                let _ = timeout(CLOSE_TIMEOUT, socket.socket.close()).await;
            })
        }))
    }
}

impl<F: Feed> Socket<F> {
    async fn talk(&mut self) -> Outcome {
        let mut pings = tokio::time::interval_at(Instant::now() + FIRST_PING, PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        self.send_latest().await?;

        loop {
            // A pong that has arrived is read before its ping can count as unanswered, and a feed
            // that changes all the time does not keep pings from going out.
            tokio::select! {
                biased;
                message = self.socket.recv() => match message {
                    Some(Ok(message)) => self.receive(message).await?,
                    _ => return Err(Closed),
                },
                _ = pings.tick() => self.ping().await?,
                changed = self.feed.changed() => {
                    changed?;
                    self.send_latest().await?;
                }
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Outcome {
        self.messages_since_ping += 1;
        if self.messages_since_ping > MAX_MESSAGES_PER_PING {
            return Err(Closed);
        }

        match message {
            Message::Pong(_) => {
                if let Some(pinged_at) = self.pinged_at.take() {
                    self.feed.set_lag(pinged_at.elapsed().as_millis() as Millis);
                }
                Ok(())
            }
            Message::Text(_) => self.send_latest().await,
            Message::Close(_) => Err(Closed),
            Message::Binary(_) | Message::Ping(_) => Ok(()),
        }
    }

    async fn ping(&mut self) -> Outcome {
        self.messages_since_ping = 0;

        match self.pinged_at {
            Some(at) if at.elapsed() >= TIMEOUT => return Err(Closed),
            Some(_) => {}
            None => {
                self.send(Message::Ping(Default::default())).await?;
                self.pinged_at = Some(Instant::now());
            }
        }
        Ok(())
    }

    async fn send_latest(&mut self) -> Outcome {
        let message = self.feed.latest().await?;
        self.send(message).await
    }

    async fn send(&mut self, message: Message) -> Outcome {
        match timeout(TIMEOUT, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Closed),
        }
    }
}
