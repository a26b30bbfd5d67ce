//! One game between two people.

use std::io::Write;
use std::sync::Arc;

use serde_json::json;

use crate::client::{Client, ply};
use crate::site::{Database, Site};
use crate::times::{Times, peak_memory};

pub fn measure(database: &Arc<Database>) {
    let mut first = Times::default();
    let mut site = first.time(|| {
        let site = Site::on(database);
        assert_eq!(site.visitor().get("/").status, 200);
        site
    });
    println!("start to first response, creating the database: {:.1} ms", first.percentile(50));
    println!("start to first response: {}", starts(&mut site));

    let me = site.guest();
    moves(&me, 1);
    println!("memory with one game: {:.1} MB", peak_memory(&site));
    site.visitor().session("/api/guests", json!({"name": "Ada"}));
    println!("memory once a name has been checked: {:.1} MB", peak_memory(&site));
    println!("a move, committed and answered: {}", moves(&me, 2_000));

    let (mut file, mut syncs) =
        (std::fs::File::create(database.folder.path().join("sync")).unwrap(), Times::default());
    for _ in 0..2_000 {
        syncs.time(|| file.write_all(&[1; 4096]).and_then(|()| file.sync_data())).unwrap();
    }
    println!("the disk's own write and sync of 4 KiB: {syncs}");
}

pub fn starts(site: &mut Site) -> Times {
    let mut times = Times::default();
    for _ in 0..30 {
        site.kill();
        times.time(|| {
            site.restart();
            assert_eq!(site.visitor().get("/healthz").status, 200);
        });
    }
    times
}

/// Plays whole games at one screen, until at least this many moves are made.
pub fn moves(me: &Client, count: usize) -> Times {
    let (mut times, mut chance) = (Times::default(), fastrand::Rng::with_seed(1));
    while times.0.len() < count {
        let mut game = me.start(json!({"opponent": "local"}));
        let mut socket = me.watch(&game);
        while let Some(mv) = chance.choice(game["legal"].as_array().unwrap()) {
            game = times.time(|| me.play(&game, ply(&game), mv.as_str().unwrap())).ok();
            socket.until(|pushed| *pushed == game);
        }
    }
    times
}
