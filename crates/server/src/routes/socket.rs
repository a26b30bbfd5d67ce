//! A game's WebSocket. It sends the game on every change, and tells the table who is connected.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use ninefold_rules::Mark;
use ninefold_table::{Command, Game, Millis, Presence};
use tokio::sync::watch;
use utoipa_axum::routes;

use super::{Routes, Shared};
use crate::app::App;
use crate::extract::Param;
use crate::identity::Me;
use crate::listen::Connection;
use crate::problem::{Problem, Result};

const PING: Duration = Duration::from_secs(5);
/// A client that takes longer over a message or a ping is dropped. Nothing queues for it
/// meanwhile, since only the latest state of the game is ever sent.
const PATIENCE: Duration = Duration::from_secs(10);
const MAX_MESSAGE: usize = 1024;
const MAX_MESSAGES_PER_PING: u32 = 50;
/// A smaller change in lag is not worth an event.
const LAG_STEP: Millis = 100;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(watch_game))
}

/// Watch a game over a WebSocket
///
/// It sends the whole game on connecting, on every change, and in answer to any text.
#[utoipa::path(get, path = "/api/games/{id}/ws", params(("id" = String, Path)), responses((status = 101)))]
async fn watch_game(
    State(app): Shared,
    Extension(connection): Extension<Connection>,
    Param(id): Param,
    me: Option<Me>,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let mut changes = app.games.watch(&id).await?;
    let upgrade = upgrade
        .map_err(|_| Problem::new(426, "not_a_websocket", "This address takes only WebSockets."))?;
    let upgrade = upgrade
        .read_buffer_size(MAX_MESSAGE)
        .write_buffer_size(0)
        .max_message_size(MAX_MESSAGE)
        .max_frame_size(MAX_MESSAGE);
    let viewer = me.map(|me| me.player.person.id);
    Ok(upgrade.on_upgrade(move |mut socket| {
        app.tasks.clone().track_future(async move {
            let viewer = viewer.as_deref();
            app.stopping.run_until_cancelled(talk(&app, &mut socket, &mut changes, viewer)).await;
            let seat = seat(&changes.borrow(), viewer);
            if let Some(mark) = seat {
                let _ = Box::pin(app.run(&id, Command::Leave(mark))).await;
            }
            let _ = tokio::time::timeout(Duration::from_secs(1), socket.send(Message::Close(None)))
                .await;
            drop(connection);
        })
    }))
}

/// Returns when the client has gone, or is to be dropped.
async fn talk(
    app: &Arc<App>,
    socket: &mut WebSocket,
    changes: &mut watch::Receiver<Arc<Game>>,
    viewer: Option<&str>,
) -> Option<()> {
    let mut pings = tokio::time::interval_at(tokio::time::Instant::now() + PING / 5, PING);
    pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let (mut pinged, mut lag, mut messages) = (None::<Instant>, None, 0);
    let (mut game, mut stale) = (changes.borrow().clone(), true);
    loop {
        attend(app, &game, viewer, lag.take()).await;
        if std::mem::take(&mut stale) {
            game = changes.borrow_and_update().clone();
            send(socket, Message::text(app.games.show(&game, viewer).0)).await?;
            continue;
        }
        tokio::select! {
            biased;
            message = socket.recv() => {
                match message?.ok()? {
                    Message::Pong(_) => lag = pinged.take().map(|at| at.elapsed().as_millis() as Millis),
                    Message::Text(_) => stale = true,
                    Message::Close(_) => return None,
                    _ => {}
                }
                messages += 1;
                (messages <= MAX_MESSAGES_PER_PING).then_some(())?;
            }
            changed = changes.changed() => {
                changed.ok()?;
                (game, stale) = (changes.borrow().clone(), true);
            }
            _ = pings.tick() => {
                messages = 0;
                match pinged {
                    Some(at) => (at.elapsed() < PATIENCE).then_some(())?,
                    None => send(socket, Message::Ping(Default::default())).await?,
                }
                pinged.get_or_insert_with(Instant::now);
                see_off_the_stranded(app, &game).await;
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    tokio::time::timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}

/// The viewer's seat, while it matters whether they are connected.
fn seat(game: &Game, viewer: Option<&str>) -> Option<Mark> {
    let viewer = viewer.filter(|_| game.is_online() && game.ending.is_none())?;
    Mark::ALL.into_iter().find(|&mark| game.holds(viewer, mark))
}

/// Tells the table that a player is here, if it thinks otherwise or their lag has changed. So a
/// second tab keeps the seat connected when the first closes.
pub async fn attend(app: &Arc<App>, game: &Game, viewer: Option<&str>, lag: Option<Millis>) {
    let Some(mark) = seat(game, viewer) else { return };
    let known = game.presence[mark].as_ref();
    if known.is_none_or(|known| lag.is_some_and(|lag| (lag - known.lag).abs() >= LAG_STEP)) {
        let presence = Presence { server: app.pulse.server.clone(), lag: lag.unwrap_or(0) };
        // After a failure, the next ping tries again. Boxed, so that idle sockets stay small.
        let _ = Box::pin(app.run(&game.id, Command::Arrive(mark, presence))).await;
    }
}

/// A server that dies cannot say that its players have left, so another does. Says whether any had.
pub async fn see_off_the_stranded(app: &Arc<App>, game: &Game) -> bool {
    let stranded = |&mark: &Mark| {
        game.presence[mark]
            .as_ref()
            .is_some_and(|at| app.pulse.has_died(&at.server, game.updated_at))
    };
    let marks: Vec<_> =
        Mark::ALL.into_iter().filter(|_| game.ending.is_none()).filter(stranded).collect();
    for &mark in &marks {
        let _ = Box::pin(app.run(&game.id, Command::Leave(mark))).await;
    }
    !marks.is_empty()
}
