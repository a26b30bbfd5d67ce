//! Crashes, outages and several servers.

use std::time::Duration;

use serde_json::json;

use crate::client::{at, ply, race};
use crate::cluster::Cluster;
use crate::crashes;
use crate::online::meet;
use crate::site::{Database, Site, wait_until};
use crate::time::flag;

#[test]
fn no_acknowledged_move_is_lost_or_doubled_by_kill_9() {
    assert!(crashes::kill_under_load(&mut Site::new(), 8) >= 8);
}

#[test]
fn after_a_crash_the_computer_makes_the_move_that_it_owed() {
    let mut site = Site::new();
    let me = site.guest();
    let game = me.play(&me.start(json!({"opponent": "computer", "level": 10})), 0, "5-5").ok();
    site.restart();
    assert_eq!(me.via(&site.url).until(&game, |game| ply(game) > 1)["turn"], "x");
}

#[test]
fn asked_to_stop_the_server_closes_its_sockets_and_exits_cleanly() {
    let mut site = Site::new();
    let (x, o) = (site.guest(), site.guest());
    let game = meet(&x, &o, json!({}));
    let mut socket = x.watch(&game);
    socket.until(|game| game["players"]["x"]["connected"] == true);
    site.signal("-TERM");
    wait_until(|| socket.0.read().unwrap().is_close());
    assert!(site.process.wait().unwrap().success());
    site.restart();
    assert_eq!(site.visitor().look(&game)["players"]["x"]["connected"], false);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs user namespaces: run scripts/check"]
fn on_a_full_disk_a_move_is_refused_clearly_and_nothing_is_damaged() {
    let site = Site::on(&Database::on_a_small_disk());
    let me = site.guest();
    let game = me.play_with(&me, &me.start(json!({"opponent": "local"})), "5-5");
    let file =
        std::path::PathBuf::from(format!("/proc/{}/root{}", site.process.id(), site.database.url));
    let filler = file.with_file_name("filler");
    std::fs::write(&filler, vec![1; 8 << 20]).unwrap_err();
    assert!(me.play(&game, 1, "5-1").refused(507, "disk_full").contains("not saved"));
    assert_eq!(me.look(&game), game);

    std::fs::remove_file(filler).unwrap();
    let game = me.play(&game, 1, "5-2").ok();
    site.signal("-STOP");
    let copy = Database::sqlite();
    for suffix in ["", "-wal"] {
        std::fs::copy(format!("{}{suffix}", file.display()), format!("{}{suffix}", copy.url))
            .unwrap();
    }
    assert_eq!(me.via(&Site::on(&copy).url).look(&game), game);
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn while_postgres_is_down_moves_get_503_and_then_play_goes_on_with_the_time_back() {
    let cluster = Cluster::start();
    let site = Site::on(&Database::on(&cluster.url));
    let (x, o) = (site.guest(), site.guest());
    let game = x.play_with(&o, &meet(&x, &o, json!({"clock": {"seconds": 600}})), "5-5 5-1");
    let mut spectator = site.visitor().watch(&game);
    let outage = || {
        cluster.control("stop");
        assert!(x.play(&game, 2, "1-5").refused(503, "unavailable").contains("given back"));
        site.visitor().get("/healthz").refused(503, "unavailable");
        std::thread::sleep(Duration::from_secs(2));
        cluster.control("start");
    };
    race(outage, || spectator.until(|now| flag(now) >= flag(&game) + 2_000));
    wait_until(|| x.play(&game, 2, "1-5").status == 200);
    assert_eq!(spectator.until(|game| ply(game) == 3)["status"], "playing");
}

pub fn two_servers() -> (Site, Site) {
    let database = Database::on(&crate::site::postgres().expect("NINEFOLD_TEST_POSTGRES is set"));
    race(|| Site::on(&database), || Site::on(&database))
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn two_servers_share_pairing_pushes_and_presence() {
    let (a, b) = two_servers();
    let (first, second) = (a.guest(), b.guest());
    let game = first.post("/api/pairing", json!({})).ok();
    let mut socket = first.watch(&game);
    assert_eq!(second.post("/api/pairing", json!({})).ok()["id"], game["id"]);
    let _open = second.watch(&game);
    let game = socket
        .until(|game| ["x", "o"].iter().all(|mark| game["players"][mark]["connected"] == true));

    // Each move goes to the server that did not take the one before.
    let players =
        if game["you"][0] == game["turn"] { [&first, &second] } else { [&second, &first] };
    for (n, mv) in ["5-5", "5-1", "1-5", "5-2", "2-5", "5-3"].into_iter().enumerate() {
        players[n % 2].play(&game, n, mv).ok();
        assert_eq!(ply(&players[1 - n % 2].look(&game)), n + 1);
    }
    second.act(&game, "forfeit").ok();
    socket.until(|game| game["status"] == "over");
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn two_servers_given_different_moves_for_one_ply_take_one() {
    let (a, b) = two_servers();
    let here = a.guest();
    let there = here.via(&b.url);
    for _ in 0..30 {
        let game = there.look(&here.start(json!({"opponent": "local"})));
        let (by_a, by_b) = race(|| here.play(&game, 0, "5-1"), || there.play(&game, 0, "5-2"));
        let (taken, refused) = if by_a.status == 200 { (by_a, by_b) } else { (by_b, by_a) };
        refused.refused(409, "stale_ply");
        assert_eq!((here.look(&game), there.look(&game)), (taken.ok(), taken.ok()));
    }
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn when_one_of_two_servers_dies_the_other_carries_on_its_games() {
    let (mut a, b) = two_servers();
    let (x, o) = (a.guest(), a.guest());
    let calm = meet(&x, &o, json!({}));
    let mut stranded = o.watch(&calm);
    stranded.until(|game| game["players"]["o"]["connected"] == true);
    let computer = x.start(json!({"opponent": "computer", "level": 10}));
    let timed = x.play_with(&o, &meet(&x, &o, json!({"clock": {"seconds": 2}})), "5-5 5-1");
    x.play(&computer, 0, "5-5").ok();
    a.kill();

    let x = x.via(&b.url);
    assert_eq!(x.watch(&timed).until(|game| game["status"] == "over")["reason"], "time");
    x.watch(&computer).until(|game| ply(game) == 2);
    x.watch(&calm).until(|game| {
        game["players"]["x"]["connected"] == true && game["players"]["o"]["connected"] == false
    });
    assert_eq!(x.get(&at(&timed, "")).ok()["tally"], json!({"x": 0, "o": 1, "draws": 0}));
    assert_eq!(ply(&x.look(&computer)), 2);
}
