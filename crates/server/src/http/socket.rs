//! A game's WebSocket. It sends the game on every change, and its player counts as connected.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use ninefold_table::Millis;
use tokio::time::{Instant, MissedTickBehavior, timeout};

use super::app::App;
use super::listen::Connection;
use crate::services::games::Watcher;
use crate::services::sessions::Me;
use crate::services::snapshot::Snapshot;

const FIRST_PING: Duration = Duration::from_secs(1);
const PING_INTERVAL: Duration = Duration::from_secs(5);
/// A client that takes longer over a message or a ping is dropped. Nothing queues for it
/// meanwhile, since only the latest state of the game is ever sent.
const TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_MESSAGE: usize = 1024;
const MAX_MESSAGES_PER_PING: u32 = 50;

/// The client has gone, or is to be dropped.
struct Closed;

struct GameSocket {
    app: Arc<App>,
    socket: WebSocket,
    watcher: Watcher,
    viewer: Option<String>,
    /// When the ping went out that has yet to be answered.
    pinged_at: Option<Instant>,
    messages_since_ping: u32,
    _connection: Connection,
}

pub fn open(
    upgrade: WebSocketUpgrade,
    connection: Connection,
    app: Arc<App>,
    watcher: Watcher,
    me: Option<Me>,
) -> Response {
    let viewer = me.map(|me| me.id().to_owned());
    let upgrade = upgrade
        .read_buffer_size(MAX_MESSAGE)
        .write_buffer_size(0)
        .max_message_size(MAX_MESSAGE)
        .max_frame_size(MAX_MESSAGE);

    upgrade.on_upgrade(move |socket| {
        let shutdown = app.services.shutdown.clone();
        let mut game_socket = GameSocket {
            app,
            socket,
            watcher,
            viewer,
            pinged_at: None,
            messages_since_ping: 0,
            _connection: connection,
        };
        shutdown.track(async move { game_socket.serve().await })
    })
}

impl GameSocket {
    async fn serve(&mut self) {
        let shutdown = self.app.services.shutdown.clone();
        shutdown.interrupt(self.talk()).await;

        self.app.services.presence.leave(&self.game(), self.viewer.as_deref()).await;
        let _ = timeout(CLOSE_TIMEOUT, self.socket.send(Message::Close(None))).await;
    }

    async fn talk(&mut self) -> Result<(), Closed> {
        let mut pings = tokio::time::interval_at(Instant::now() + FIRST_PING, PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        self.arrive_and_send_game().await?;

        loop {
            // A pong that has arrived is read before its ping can count as unanswered.
            tokio::select! {
                biased;
                message = self.socket.recv() => match message {
                    Some(Ok(message)) => self.receive(message).await?,
                    _ => return Err(Closed),
                },
                changed = self.watcher.changed() => match changed {
                    Ok(()) => self.arrive_and_send_game().await?,
                    Err(_evicted) => return Err(Closed),
                },
                _ = pings.tick() => self.ping().await?,
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), Closed> {
        self.messages_since_ping += 1;
        if self.messages_since_ping > MAX_MESSAGES_PER_PING {
            return Err(Closed);
        }

        match message {
            Message::Pong(_) => {
                let lag = self.pinged_at.take().map(|at| at.elapsed().as_millis() as Millis);
                self.app.services.presence.arrive(&self.game(), self.viewer.as_deref(), lag).await;
                Ok(())
            }
            Message::Text(_) => self.arrive_and_send_game().await,
            Message::Close(_) => Err(Closed),
            Message::Binary(_) | Message::Ping(_) => Ok(()),
        }
    }

    async fn ping(&mut self) -> Result<(), Closed> {
        self.messages_since_ping = 0;

        match self.pinged_at {
            Some(at) if at.elapsed() >= TIMEOUT => return Err(Closed),
            Some(_) => {}
            None => {
                self.send(Message::Ping(Default::default())).await?;
                self.pinged_at = Some(Instant::now());
            }
        }

        self.app.services.presence.drop_dead_connections(&self.game()).await;
        Ok(())
    }

    async fn arrive_and_send_game(&mut self) -> Result<(), Closed> {
        let game = self.arrive_in_latest_state().await;
        let json = game.view(self.viewer.as_deref());
        self.send(Message::text(json.get())).await
    }

    /// Any change may be that the player's other tab has closed, while this one is still here. So no
    /// state counts as seen before the player has arrived in it.
    async fn arrive_in_latest_state(&mut self) -> Arc<Snapshot> {
        loop {
            let game = self.watcher.borrow_and_update().clone();
            self.app.services.presence.arrive(&game, self.viewer.as_deref(), None).await;

            if !matches!(self.watcher.has_changed(), Ok(true)) {
                return game;
            }
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), Closed> {
        match timeout(TIMEOUT, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Closed),
        }
    }

    fn game(&self) -> Arc<Snapshot> {
        self.watcher.borrow().clone()
    }
}
