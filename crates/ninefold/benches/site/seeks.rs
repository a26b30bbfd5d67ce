//! A crowd that asks for opponents all at once.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::Value;

use crate::remote::Remote;
use crate::site::{Database, Site};

const SEEKERS: usize = 1_000;
const PATIENCE: Duration = Duration::from_secs(20);
/// How often a seeker who waits looks again, which is all that release 1 understands.
const LOOK_AGAIN: Duration = Duration::from_millis(500);

pub fn measure(new: &dyn Fn() -> Arc<Database>) {
    let most_servers = if new().is_sqlite() { 1 } else { 2 };

    for servers in 1..=most_servers {
        let database = new();
        let sites: Vec<_> = (0..servers).map(|_| Site::on(&database)).collect();
        let waits = seek_at_once(&sites);

        let last = waits.iter().max().copied().unwrap_or_default().as_secs_f64();
        println!(
            "{servers} server(s): {} of {SEEKERS} paired, the last after {last:.2} s",
            waits.len()
        );
    }
}

/// How long each seeker waited who was paired.
#[tokio::main(flavor = "current_thread")]
async fn seek_at_once(sites: &[Site]) -> Vec<Duration> {
    let mut seekers = Vec::new();
    for site in sites.iter().cycle().take(SEEKERS) {
        seekers.push(Remote::pair(site.address()).await);
    }

    let began = Instant::now();
    let waits = seekers.iter_mut().map(async |seeker| {
        tokio::time::timeout(PATIENCE, seek(seeker)).await.ok()??;
        Some(began.elapsed())
    });
    join_all(waits).await.into_iter().flatten().collect()
}

/// The id of the game in play. None if the seek was refused, or has ended.
async fn seek(seeker: &mut Remote) -> Option<String> {
    let mut answer = seeker.try_post(0, "/api/pairing", "{}").await;

    loop {
        let game: Value = serde_json::from_str(&answer.ok()?).unwrap();
        let id = game["id"].as_str().unwrap();
        if game["status"] != "waiting" {
            return (game["status"] == "playing").then(|| id.into());
        }

        tokio::time::sleep(LOOK_AGAIN).await;
        answer = seeker.try_post(0, &format!("/api/games/{id}/pair"), "{}").await;
    }
}
