//! What a server does though no one asks.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use ninefold_table::Command;

use crate::app::App;
use crate::now;
use crate::problem::Result;

pub fn start(app: &Arc<App>) {
    every(100, app, |app| async move { app.pulse.beat(&app.games).await });
    every(200, app, settle_due_games);
    every(1_000, app, follow_other_servers);
    every(10_000, app, |app| async move {
        app.games.let_idle_go();
        app.limits.let_idle_go();
        Ok(())
    });
}

/// Runs a duty again and again, with a pause between. A failure is logged where it is made, and
/// the next round tries again.
fn every<F: Future<Output = Result<()>> + Send>(
    pause: u64,
    app: &Arc<App>,
    duty: impl Fn(Arc<App>) -> F + Send + 'static,
) {
    let (tasks, stopping, app) = (&app.tasks, app.stopping.clone(), app.clone());
    tasks.spawn(stopping.run_until_cancelled_owned(async move {
        loop {
            let pause = if duty(app.clone()).await.is_ok() { pause } else { pause.max(1_000) };
            tokio::time::sleep(Duration::from_millis(pause)).await;
        }
    }));
}

/// Lets flags fall, and has the computer make the moves that it owes.
async fn settle_due_games(app: Arc<App>) -> Result<()> {
    let due = stream::iter(app.store.due_by(now()).await?);
    let settle = due.map(|id| {
        let app = app.clone();
        async move { app.run(&id, Command::Lapse).await.map(drop) }
    });
    settle.buffer_unordered(64).collect::<Vec<_>>().await.into_iter().collect()
}

/// Reloads the games that other servers change: on their hints, with a slow poll behind those.
async fn follow_other_servers(app: Arc<App>) -> Result<()> {
    let Some(mut hints) = app.store.hints().await? else { return std::future::pending().await };
    let hinted = async {
        loop {
            reload(&app, hints.next().await?).await;
        }
    };
    let polled = async {
        loop {
            for ids in app.games.ids().chunks(1_000) {
                reload(&app, app.store.versions(ids).await?).await;
            }
            tokio::time::sleep(Duration::from_secs(3)).await;
        }
    };
    tokio::select! {
        failure = hinted => failure,
        failure = polled => failure,
    }
}

async fn reload(app: &App, versions: Vec<(String, i64)>) {
    let reload = |(id, version): (String, i64)| async move {
        match app.games.peek(&id) {
            Some(_) if version == 0 => app.games.forget(&id),
            // After a failure the poll comes round again.
            Some(game) if i64::from(game.version) < version => drop(app.games.fresh(&id).await),
            _ => {}
        }
    };
    stream::iter(versions).for_each_concurrent(8, reload).await;
}
