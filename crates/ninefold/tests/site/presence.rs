//! Who counts as connected, and what follows from being gone.

use serde_json::{Value, json};
use tungstenite::Message;

use crate::client::{Client, at, is_connected, ply};
use crate::faults::two_servers;
use crate::online::meet;
use crate::pairing::seek;
use crate::site::{Site, wait_until};
use crate::timed_site::TimedSite;

/// X is to move, and may be claimed against.
fn timed_game(x: &Client, o: &Client) -> Value {
    x.play_with(o, &meet(x, o, json!({"clock": {"seconds": 600}})), "5-5 5-1")
}

#[test]
fn a_player_is_connected_until_their_last_tab_closes_and_that_changes_no_version() {
    let site = Site::new();
    let (x, o) = (site.guest(), site.guest());
    let game = meet(&x, &o, json!({}));
    let mut spectator = site.visitor().watch(&game);
    assert!(!is_connected(&spectator.until(|_| true), "o"));

    let (first_tab, mut second_tab) = (o.attend(&game), o.watch(&game));
    second_tab.until(|_| true);
    assert_eq!(spectator.until(|game| is_connected(game, "o"))["version"], game["version"]);

    drop(first_tab);
    x.play(&game, 0, "5-5").ok();
    let moved = second_tab.until(|game| ply(game) == 1);
    assert!(is_connected(&moved, "o") && moved["you"] == json!(["o"]));

    drop(second_tab);
    let gone = spectator.until(|game| !is_connected(game, "o"));
    assert_eq!(json!([gone["version"], gone["you"]]), json!([moved["version"], []]));
}

#[test]
fn nothing_that_one_player_does_makes_the_other_look_absent() {
    let site = TimedSite::new();
    let (x, o) = (site.guest(), site.guest());
    let game = timed_game(&x, &o);

    for _ in 0..3 {
        o.act(&game, "draw").ok();
        o.delete(&at(&game, "/offer")).ok();
    }
    o.act(&game, "draw").refused(409, "too_many_offers");

    // Nor does a log that is full: release 1 let one be filled like this.
    site.database.execute(&format!(
        r#"WITH RECURSIVE numbers(n) AS (SELECT 11 UNION ALL SELECT n + 1 FROM numbers WHERE n < 2100)
        INSERT INTO events SELECT '{}', n, {}, '"declined"' FROM numbers"#,
        game["id"].as_str().unwrap(),
        site.now(),
    ));
    let _back = x.attend(&game);
    site.pass(41_000);

    o.act(&game, "claim").refused(409, "no_claim");
    let now = o.look(&game);
    assert!(is_connected(&now, "x") && now["claim_at"].is_null() && now["version"] == 2100);
    x.play(&game, 2, "1-5").ok();
}

#[test]
fn absence_counts_from_the_last_leaving_and_coming_back_stops_a_claim_at_once() {
    let site = TimedSite::new();
    let (x, o) = (site.guest(), site.guest());
    let game = timed_game(&x, &o);
    let tab = x.attend(&game);
    site.pass(9_000);

    drop(tab);
    assert_eq!(o.until(&game, |game| !is_connected(game, "x"))["claim_at"], site.now() + 40_000);
    site.pass(40_000);

    let _back = x.attend(&game);
    o.act(&game, "claim").refused(409, "no_claim");
}

#[test]
fn a_long_poll_counts_while_it_waits_and_for_five_seconds_more() {
    let site = TimedSite::new();
    let (x, o) = (site.guest(), site.guest());
    let game = timed_game(&x, &o);

    std::thread::scope(|scope| {
        let poll = scope.spawn(|| x.get(&at(&game, &format!("?after={}", game["version"]))).ok());
        o.until(&game, |game| is_connected(game, "x"));
        o.act(&game, "draw").ok();
        assert_eq!(poll.join().unwrap()["offer"]["kind"], "draw");
    });
    let answered_at = site.now();

    // A claim makes the server look afresh at who is there.
    site.pass(4_999);
    o.act(&game, "claim").refused(409, "no_claim");
    assert!(is_connected(&o.look(&game), "x"));
    site.pass(1);
    assert_eq!(o.until(&game, |game| !is_connected(game, "x"))["claim_at"], answered_at + 40_000);
}

#[test]
fn whoever_stays_in_a_paired_game_with_no_clock_can_claim_it() {
    let site = TimedSite::new();
    let (a, b) = (site.guest(), site.guest());
    seek(&a);
    let game = seek(&b);
    let (stays, leaves) = if game["you"][0] == game["turn"] { (a, b) } else { (b, a) };
    leaves.play_with(&stays, &game, "5-5 5-1");

    site.pass(40_000);
    assert_eq!(stays.act(&game, "claim").ok()["reason"], "left");
    assert_eq!(stays.get("/api/live").ok()["games"], json!([]));
}

#[test]
fn a_bot_is_connected_while_it_asks_for_its_games_and_can_be_claimed_against_once_dead() {
    let site = TimedSite::new();
    let bot = site.account("Ana").session("/api/tokens", json!({"name": "Robin"}));
    bot.get("/api/challenges").ok();
    let me = site.guest();
    let game = me.start(json!({"opponent": "friend", "bot": "Robin"}));
    me.play_with(&bot, &game, "5-5 5-1 1-5");

    bot.get("/api/challenges").ok();
    assert!(is_connected(&me.look(&game), "o"));

    site.pass(40_000);
    assert_eq!(me.act(&game, "claim").ok()["reason"], "left");
    me.act(&game, "rematch").refused(409, "bot_offline");
    assert_eq!(me.get("/api/players/Robin/games").ok()["games"][0]["id"], game["id"]);
}

#[test]
fn a_rematch_is_not_accepted_from_someone_who_has_left() {
    let site = Site::new();
    let (x, o) = (site.guest(), site.guest());
    let game = x.act(&meet(&x, &o, json!({})), "forfeit").ok();
    let tab = x.attend(&game);
    let offered = x.act(&game, "rematch").ok();

    drop(tab);
    o.until(&game, |game| game["offer"].is_null());
    let accept = json!({"version": offered["version"]});
    o.post(&at(&game, "/accept"), accept).refused(409, "opponent_left");
    assert_eq!(o.look(&game)["next"], Value::Null);
}

#[test]
fn a_websockets_close_is_answered() {
    let site = Site::new();
    let me = site.guest();
    let mut socket = me.watch(&me.start(json!({"opponent": "local"})));

    socket.0.close(None).unwrap();
    wait_until(|| matches!(socket.0.read().unwrap(), Message::Close(_)));
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn a_player_on_two_servers_is_connected_until_they_have_left_both() {
    let (a, b) = two_servers();
    let (x, o) = (a.guest(), a.guest());
    let game = timed_game(&x, &o);
    let (here, there) = (x.attend(&game), x.via(&b.url).attend(&game));

    drop(here);
    o.act(&game, "claim").refused(409, "no_claim");
    assert!(is_connected(&o.look(&game), "x"));

    drop(there);
    o.watch(&game).until(|game| game["claim_at"].is_i64());
}
