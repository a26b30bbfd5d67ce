//! How long players wait when PostgreSQL, or another server, stops answering.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::{Client, at, race};
use crate::relay::{Loss, Relay};
use crate::site::{Database, Site};

const SILENCE: Duration = Duration::from_secs(20);
/// A request gives up after a minute, and so does a measurement.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn measure(new: &dyn Fn() -> Arc<Database>) {
    if new().is_sqlite() {
        return println!("only for PostgreSQL");
    }

    silence(&new(), "a freeze", Relay::thaw);
    silence(&new(), "a failover", Relay::fail_over);
    frozen_server(&new());
}

/// The player is to move.
fn game_in_play(site: &Site) -> (Client, Value) {
    let (x, o) = (site.guest(), site.guest());
    let game = x.start(json!({"opponent": "friend", "clock": {"seconds": 600}}));

    let game = x.play_with(&o, &o.act(&game, "join").ok(), "5-5 5-1");
    (x, game)
}

/// None if there is no answer.
fn status_of_move(me: &Client, game: &Value) -> Option<u16> {
    let reply = me.try_send("POST", &at(game, "/moves"), &[], br#"{"ply": 2, "move": "1-5"}"#);
    Some(reply.ok()?.status)
}

fn time_until_moved(me: &Client, game: &Value) -> String {
    let began = Instant::now();

    while began.elapsed() < PATIENCE {
        if status_of_move(me, game) == Some(200) {
            return format!("after {:.2} s", began.elapsed().as_secs_f64());
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    "not within a minute".into()
}

fn silence(database: &Database, kind: &str, come_back: fn(&Relay)) {
    let relay = Relay::before(database);
    let site = Site::on(&relay.database);
    let [(me, game), (other, other_game)] = [(); 2].map(|()| game_in_play(&site));

    // A move and `/healthz` are asked for again and again while the database is silent.
    let began = Instant::now();
    let keep_asking = |ask: &dyn Fn() -> Option<u16>| {
        let mut slowest = (Duration::ZERO, None);
        while began.elapsed() < SILENCE {
            let asked_at = Instant::now();
            let status = ask();
            slowest = slowest.max((asked_at.elapsed(), status));
            std::thread::sleep(Duration::from_millis(100));
        }
        format!(
            "{} after {:.2} s",
            slowest.1.map_or("nothing".into(), |it| it.to_string()),
            slowest.0.as_secs_f64()
        )
    };
    let health = || Some(site.visitor().try_send("GET", "/healthz", &[], b"").ok()?.status);
    let recover = || {
        std::thread::sleep(SILENCE);
        come_back(&relay);
        time_until_moved(&other, &other_game)
    };

    relay.go_silent();
    let ask = || race(|| keep_asking(&|| status_of_move(&me, &game)), || keep_asking(&health));
    let ((moved, health), recovered) = race(ask, recover);
    println!("{kind}: at the slowest, a move got {moved}, and /healthz {health}");
    println!("{kind}: once the database was back, a move went through {recovered}");
}

/// The frozen server holds the lock of a move, which its player sends again to the other server.
fn frozen_server(database: &Arc<Database>) {
    let relay = Relay::before(database);
    let (frozen, other) = (Site::on(&relay.database), Site::on(database));
    let ((me, game), (bystander, unrelated)) = (game_in_play(&frozen), game_in_play(&other));
    let send_move = |url: &str| {
        let (me, game) = (me.via(url), game.clone());
        std::thread::spawn(move || status_of_move(&me, &game));
    };

    relay.lose(Loss::Commit, "1-5");
    send_move(&frozen.url);
    relay.wait_for_the_loss();
    frozen.signal("-STOP");

    send_move(&other.url);
    std::thread::sleep(Duration::from_millis(50));
    let waited = time_until_moved(&bystander, &unrelated);
    println!("one of two servers frozen: a move of another game went through {waited}");
}
