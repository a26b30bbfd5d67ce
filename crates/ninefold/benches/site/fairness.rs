//! Whether one visitor's slow work stands in the way of another's quick request.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Client, ply, race, together};
use crate::laptop::moves;
use crate::site::{Database, Site};
use crate::times::Times;

const REVIEWS: usize = 30;
const HINTS: usize = 5;
const DELETED_GAMES: usize = 5_000;
const MOVES_PER_GAME: usize = 20;
const THREADS: usize = 50;

/// Plays random legal moves, and returns the game then.
fn play_on(players: [&Client; 2], mut game: Value, plies: usize, seed: usize) -> Value {
    let mut chance = fastrand::Rng::with_seed(seed as u64);

    while let Some(mv) = chance.choice(game["legal"].as_array().unwrap())
        && ply(&game) < plies
    {
        game = players[ply(&game) % 2].play(&game, ply(&game), mv.as_str().unwrap()).ok();
    }
    game
}

pub fn hint_during_reviews(database: &Arc<Database>) {
    let site = Site::with(database, &["--trusted-proxy", "127.0.0.1", "--rate-limits", "off"]);
    let me = site.guest();
    let game = |plies, seed| play_on([&me; 2], me.start(json!({"opponent": "local"})), plies, seed);
    let ask = |route, address, game: &Value| {
        let study = json!({"game": game["id"]}).to_string();
        let reply = me.send("POST", route, &[("x-forwarded-for", address)], study.as_bytes());
        assert_eq!(reply.status, 200, "{}", reply.text);
    };
    let time_hints = |first_seed: usize| {
        let mut times = Times::default();
        for position in (0..HINTS).map(|n| game(10, first_seed + n)) {
            times.time(|| ask("/api/hint", "192.0.2.1", &position));
        }
        times
    };
    println!("a hint on an idle server: {}", time_hints(100).with_worst());

    // Each reviewer asks again and again, so that all thirty are under way during every hint.
    let games: Vec<_> = (0..REVIEWS).map(|seed| game(81, seed)).collect();
    let is_done = AtomicBool::new(false);
    let review = |n: usize| {
        while !is_done.load(Relaxed) {
            ask("/api/review", "192.0.2.2", &games[n]);
        }
    };
    let hints = || {
        std::thread::sleep(Duration::from_millis(500));
        let times = time_hints(200);
        is_done.store(true, Relaxed);
        times
    };

    let (_, times) = race(|| together(REVIEWS, review), hints);
    println!("a hint while another address runs {REVIEWS} reviews: {}", times.with_worst());
}

/// Half of the account's games are its own, and are deleted. The others lose its name.
pub fn moves_during_deletion(database: &Arc<Database>) {
    let site = Site::on(database);
    let (leaver, friend, bystander) = (site.account("Leaver"), site.guest(), site.guest());

    together(THREADS, |thread| {
        let (leaver, friend) = (leaver.via(&site.url), friend.via(&site.url));

        for n in 0..DELETED_GAMES / THREADS {
            let (opponent, second) = [("local", &leaver), ("friend", &friend)][n % 2];
            let game = second.act(&leaver.start(json!({"opponent": opponent})), "join").ok();
            leaver.act(&play_on([&leaver, second], game, MOVES_PER_GAME, thread + n), "forfeit");
        }
    });
    println!("a move before: {}", moves(&bystander, 1_000).with_worst());

    let is_deleted = AtomicBool::new(false);
    let delete = || {
        let mut time = Times::default();
        time.time(|| leaver.ask("DELETE", "/api/account", json!({"password": "open sesame"}))).ok();
        is_deleted.store(true, Relaxed);
        time.percentile(50) / 1e3
    };
    let play = || {
        let mut times = Times::default();
        while !is_deleted.load(Relaxed) {
            // A new game is a write too, so none of the wait may hide in it.
            let mut game = times.time(|| bystander.start(json!({"opponent": "local"})));
            while let Some(mv) = game["legal"][0].as_str() {
                game = times.time(|| bystander.play(&game, ply(&game), mv)).ok();
            }
        }
        times
    };

    let (seconds, times) = race(delete, play);
    println!(
        "deleting {DELETED_GAMES} games took {seconds:.1} s; a move meanwhile: {}",
        times.with_worst()
    );
}
