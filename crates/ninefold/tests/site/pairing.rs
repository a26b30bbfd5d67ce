//! Quick pairing.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::accounts::beat;
use crate::client::{Client, at, race, together};
use crate::faults::two_servers;
use crate::site::{Site, eventually};
use crate::timed_site::TimedSite;

pub fn seek(player: &Client) -> Value {
    player.post("/api/pairing", json!({})).ok()
}

#[test]
fn pairing_matches_those_who_want_the_same_game() {
    let site = Site::new();
    let (a, b) = (site.guest(), site.guest());
    let blitz = json!({"rules": "most-boards", "clock": {"seconds": 180, "increment": 2}});
    let waiting = a.post("/api/pairing", blitz.clone()).ok();
    let _open = a.watch(&waiting);
    assert_eq!(a.post("/api/pairing", blitz.clone()).ok()["id"], waiting["id"]);
    assert_eq!(a.act(&waiting, "pair").ok()["status"], "waiting");
    for other in [json!({"rules": "most-boards"}), json!({"clock": blitz["clock"]})] {
        let game = b.post("/api/pairing", other).ok();
        assert_eq!(b.act(&game, "cancel").ok()["reason"], "aborted");
    }
    assert_eq!(b.get("/api/games").ok()["games"], json!([]));

    let paired = b.post("/api/pairing", blitz).ok();
    assert_eq!(
        json!([paired["id"], paired["status"], paired["paired"]]),
        json!([waiting["id"], "playing", true])
    );
    assert_eq!(site.visitor().get("/api/live").ok()["games"][0]["id"], paired["id"]);
    b.act(&paired, "abort").ok();
    assert_eq!(site.visitor().get("/api/live").ok()["games"], json!([]));
}

#[test]
fn distant_ratings_are_paired_after_a_wait_and_the_later_seek_stands_for_the_game() {
    let site = TimedSite::new();
    let (strong, weak) = (site.account("Strong"), site.account("Weak"));
    beat(&strong, &weak);
    let first = seek(&strong);
    let _waiting = strong.attend(&first);
    site.pass(500);
    let second = seek(&weak);
    let mut socket = weak.watch(&second);
    socket.until(|_| true);

    // They are 484 points apart, which takes 7.1 seconds. Asking again makes the matcher look.
    site.pass(6_599);
    assert_eq!(seek(&weak)["id"], second["id"]);
    assert_eq!(weak.act(&second, "pair").ok()["status"], "waiting");
    site.pass(1);

    let paired = socket.until(|game| game["status"] == "playing");
    assert_eq!([&paired["id"], &weak.act(&second, "pair").ok()["id"]], [&first["id"]; 2]);
    weak.act(&second, "cancel").refused(409, "game_started");
    assert_eq!(weak.get("/api/games").ok()["games"].as_array().unwrap().len(), 2);
}

#[test]
fn a_seeker_who_has_vanished_is_not_paired_and_their_seek_ends() {
    let site = TimedSite::new();
    let (vanished, late) = (site.guest(), site.guest());
    let stale = seek(&vanished);
    vanished.get(&at(&stale, "?after=0")).ok();

    site.pass(5_000);
    late.until(&stale, |game| game["abort_at"].is_i64());
    assert_eq!(seek(&late)["status"], "waiting");

    site.pass(5_000);
    assert_eq!(late.until(&stale, |game| game["status"] == "over")["reason"], "aborted");
}

/// All seek at once, and then look again as programs of release 1 do.
fn assert_all_are_paired(seekers: Vec<Client>) {
    let games = together(seekers.len(), |number| {
        let seeker = &seekers[number];
        let sought = seek(seeker);
        let look_again = || seeker.act(&sought, "pair").ok();
        eventually(|| Some(look_again()).filter(|game| game["status"] == "playing"))
    });

    let mut seats = HashMap::<_, Vec<_>>::new();
    for game in &games {
        seats.entry(&game["id"]).or_default().push(&game["you"]);
    }
    assert!(seats.values().all(|two| two.len() == 2 && two[0] != two[1]), "{seats:?}");
    for seeker in &seekers {
        assert_eq!(seeker.get("/api/games").ok()["games"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_crowd_that_seeks_at_once_gets_one_game_each() {
    let site = Site::new();
    assert_all_are_paired((0..100).map(|_| site.guest()).collect());
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn so_does_a_crowd_on_two_servers() {
    let (a, b) = two_servers();
    assert_all_are_paired((0..50).flat_map(|_| [a.guest(), b.guest()]).collect());
}

#[test]
fn one_player_who_seeks_many_times_at_once_has_one_seek() {
    let site = Site::new();
    let me = site.guest();
    let seeks = together(10, |_| seek(&me));
    assert!(seeks.iter().all(|game| game["id"] == seeks[0]["id"] && game["status"] == "waiting"));
}

#[test]
fn cancelling_as_pairing_matches_has_one_outcome() {
    let site = Site::new();
    let (a, b) = (site.guest(), site.guest());
    for _ in 0..30 {
        let waiting = a.post("/api/pairing", json!({})).ok();
        let (cancel, found) =
            race(|| a.act(&waiting, "cancel"), || b.post("/api/pairing", json!({})).ok());
        if found["id"] == waiting["id"] {
            cancel.refused(409, "game_started");
            assert_eq!(a.look(&waiting)["status"], "playing");
        } else {
            assert_eq!(json!([cancel.ok()["status"], found["status"]]), json!(["over", "waiting"]));
        }
        b.act(&found, "abort").ok();
    }
}
