//! Killing a server again and again while games are played on it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Client, at, ply};
use crate::site::{Site, eventually, wait_until};

const PLAYERS: u64 = 8;

/// Panics if a move that was acknowledged is lost or doubled. Returns how many were acknowledged.
pub fn kill_under_load(site: &mut Site, kills: usize) -> usize {
    let (stop, moves) = (&AtomicBool::new(false), &AtomicUsize::new(0));
    let games: Vec<_> = std::thread::scope(|scope| {
        let guests: Vec<_> = (0..PLAYERS).map(|seed| (site.guest(), seed)).collect();
        let players: Vec<_> = guests
            .into_iter()
            .map(|(me, seed)| scope.spawn(move || play(&me, seed, stop, moves)))
            .collect();
        let mut chance = fastrand::Rng::with_seed(9);
        for _ in 0..kills {
            let before = moves.load(Relaxed);
            wait_until(|| moves.load(Relaxed) > before);
            std::thread::sleep(Duration::from_micros(chance.u64(..20_000)));
            site.restart();
        }
        stop.store(true, Relaxed);
        players.into_iter().flat_map(|player| player.join().unwrap()).collect()
    });
    site.restart();
    let auditor = site.visitor();
    for game in &games {
        assert_eq!(auditor.look(game)["moves"], game["moves"]);
    }
    moves.load(Relaxed)
}

/// Plays games, sending each request until it is answered. Returns their last acknowledged states.
fn play(me: &Client, seed: u64, stop: &AtomicBool, moves: &AtomicUsize) -> Vec<Value> {
    let insist = |path: &str, body: Value| {
        eventually(|| me.try_send("POST", path, &[], body.to_string().as_bytes()).ok()).ok()
    };
    let (mut chance, mut games) = (fastrand::Rng::with_seed(seed), Vec::new());
    while !stop.load(Relaxed) {
        let mut game = insist("/api/games", json!({"opponent": "local"}));
        while let Some(mv) =
            chance.choice(game["legal"].as_array().unwrap()).filter(|_| !stop.load(Relaxed))
        {
            let expected = [game["moves"].as_array().unwrap().clone(), vec![mv.clone()]].concat();
            game = insist(&at(&game, "/moves"), json!({"ply": ply(&game), "move": mv}));
            assert_eq!(game["moves"], json!(expected));
            moves.fetch_add(1, Relaxed);
        }
        games.push(json!({"id": game["id"], "moves": game["moves"]}));
    }
    games
}
