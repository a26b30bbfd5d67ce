//! Games and progress that come from a device.

use serde_json::{Value, json};

use crate::accounts::credentials;
use crate::backups::contents;
use crate::client::{Client, Reply, at, ply, together};
use crate::site::Site;

const ID: &str = "fromADevice1";
const LONG_AGO: i64 = 1_000_000_000_000;

/// The first event of a game, as format 3's page writes it. A page that old must go on syncing.
pub fn created(changes: Value) -> Value {
    let mut setup = json!({
        "rules": "standard", "host": {"id": "device", "name": "", "kind": "guest", "rating": 0},
        "opponent": "local", "names": ["Ana", null], "mark": "x", "first": "x", "position": null,
        "tossed": {"mark": true, "first": true}, "clock": null, "clock_waits": true,
        "paired": false, "from_device": true, "tally": {"host": 2, "opponent": 1, "draws": 0},
    });
    setup.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    json!({"created": setup})
}

pub fn moved(mv: &str) -> Value {
    json!({"moved": mv})
}

fn upload_to(id: &str, player: &Client, after: usize, events: &[Value]) -> Reply {
    let events: Vec<_> =
        events.iter().map(|event| json!({"at": LONG_AGO, "event": event})).collect();
    player.post(&format!("/api/games/{id}/events"), json!({"after": after, "events": events}))
}

pub fn upload(player: &Client, after: usize, events: &[Value]) -> Reply {
    upload_to(ID, player, after, events)
}

fn game() -> Value {
    json!({"id": ID})
}

#[test]
fn a_game_goes_up_in_parts_and_the_same_events_again_change_nothing() {
    let site = Site::new();
    let ana = site.guest();
    let events = [created(json!({})), moved("5-5"), moved("5-1"), moved("1-9")];

    for reply in together(4, |_| upload(&ana, 0, &events[..3])) {
        assert_eq!(reply.ok(), json!({"version": 3}));
    }
    assert_eq!(upload(&ana, 2, &events[2..]).ok()["version"], 4);
    assert_eq!(upload(&ana, 0, &events[..2]).ok()["version"], 4);

    let listed = &ana.get("/api/games").ok()["games"];
    assert_eq!(listed.as_array().unwrap().len(), 1);
    assert_eq!(listed[0]["moves"], json!(["5-5", "5-1", "1-9"]));
    assert_eq!(listed[0]["tally"], json!({"x": 2, "o": 1, "draws": 0}));
    assert_eq!(listed[0]["created_at"], LONG_AGO);

    let log = ana.get(&at(&game(), "/events")).ok();
    let stored = log["events"].as_array().unwrap().iter().map(|entry| &entry["event"]);
    assert!(stored.eq(&events));

    upload(&ana, 3, &[moved("1-8")]).refused(409, "diverged");
    upload(&ana, 5, &[moved("9-9")]).refused(409, "diverged");
    assert_eq!(ana.play(&game(), 3, "9-9").ok()["version"], 5);
}

#[test]
fn a_retry_is_safe_where_the_server_corrected_the_setup() {
    let site = Site::new();
    let ana = site.guest();
    let events = [created(json!({"from_device": false})), moved("5-5")];

    assert_eq!(upload(&ana, 0, &events).ok()["version"], 2);
    assert_eq!(upload(&ana, 0, &events).ok()["version"], 2);
}

#[test]
fn an_upload_that_is_illegal_or_too_large_is_refused_with_its_cause_and_none_of_it_is_stored() {
    let site = Site::new();
    let ana = site.guest();
    let start = created(json!({}));

    let illegal = upload(&ana, 0, &[start.clone(), moved("5-5"), moved("1-1")]);
    assert_eq!(
        illegal.refused(422, "bad_event"),
        "Event 3 of this game is refused. You must play in the centre board."
    );

    for (changes, cause) in [
        (json!({"opponent": {"computer": {"level": 11}}}), "levels go from 1 to 10"),
        (json!({"opponent": {"friend": null}}), "online game"),
        (json!({"clock": {"seconds": 0}}), "A clock has"),
        (json!({"names": ["a".repeat(41), null]}), "at most 40"),
        (json!({"position": "nonsense"}), "Not a position"),
        (json!({"paired": true}), "Nothing that a player can do"),
        (json!({"tally": {"host": u32::MAX, "opponent": 0, "draws": 0}}), "Nothing that"),
    ] {
        let detail = upload(&ana, 0, &[created(changes)]).refused(422, "bad_event");
        assert!(detail.contains(cause), "{detail}");
    }

    let timeless = json!({"after": 0, "events": [{"at": i64::MAX, "event": start}]});
    assert!(ana.post(&at(&game(), "/events"), timeless).refused(422, "bad_event").contains("9999"));
    upload(&ana, 0, &[moved("5-5")]).refused(422, "bad_event");
    upload(&ana, 0, &[json!("unheard_of")]).refused(422, "bad_request");
    upload(&ana, 1, &[moved("5-5")]).refused(404, "not_found");
    upload_to("short", &ana, 0, &[start]).refused(404, "not_found");

    assert!(upload(&ana, 0, &vec![moved("5-5"); 201]).refused(413, "too_large").contains("200"));
    let huge = created(json!({"position": "x".repeat(256 * 1024)}));
    assert!(upload(&ana, 0, &[huge]).refused(413, "too_large").contains("262144"));

    ana.get(&at(&game(), "")).refused(404, "not_found");
}

#[test]
fn no_one_reads_or_adds_to_the_events_of_anothers_game_or_of_an_online_one() {
    let site = Site::new();
    let (ana, ben) = (site.guest(), site.guest());
    upload(&ana, 0, &[created(json!({}))]).ok();

    upload(&ben, 1, &[moved("5-5")]).refused(403, "not_a_player");
    upload(&ben, 0, &[created(json!({}))]).refused(403, "not_a_player");
    ben.get(&at(&game(), "/events")).refused(403, "not_a_player");
    upload(&site.visitor(), 1, &[moved("5-5")]).refused(401, "not_signed_in");

    let online = ana.start(json!({"opponent": "friend"}));
    ben.act(&online, "join").ok();
    upload_to(online["id"].as_str().unwrap(), &ana, 2, &[moved("5-5")]).refused(409, "online_game");
    ana.get(&at(&online, "/events")).refused(409, "online_game");
    assert_eq!((ply(&ana.look(&online)), ply(&ana.look(&game()))), (0, 0));
}

#[test]
fn a_game_from_a_device_is_not_rated_even_once_it_has_become_an_invitation() {
    let site = Site::new();
    let [ana, ben] = ["Ana", "Ben"].map(|name| site.account(name));
    upload(&ana, 0, &[created(json!({"from_device": false}))]).ok();

    ana.ask("PATCH", &at(&game(), ""), json!({"opponent": "friend"})).ok();
    ben.act(&game(), "join").ok();
    ana.play_with(&ben, &game(), "5-5 5-1");

    assert_eq!(ben.act(&game(), "forfeit").ok()["rated"], false);
    assert_eq!(ana.get("/api/me").ok()["rating"], 1500);
}

#[test]
fn the_server_leaves_the_clock_and_the_computer_to_the_device_until_a_page_asks_it() {
    let site = Site::new();
    let ana = site.guest();
    let timed = created(json!({"clock": {"seconds": 1}}));
    upload_to("timedOnPhone", &ana, 0, &[timed, moved("5-5")]).ok();
    upload(&ana, 0, &[created(json!({"opponent": {"computer": {"level": 1}}})), moved("5-5")]).ok();

    // By the time that this flag falls, the server has seen to all that was due earlier.
    let own = ana.start(json!({"opponent": "local", "clock": {"seconds": 1}}));
    ana.play(&own, 0, "5-5").ok();
    ana.until(&own, |own| own["reason"] == "time");

    assert_eq!(ana.get("/api/games/timedOnPhone").ok()["status"], "playing");
    assert_eq!(ply(&ana.look(&game())), 1);
    ana.watch(&game()).until(|game| ply(game) == 2);
}

#[test]
fn progress_is_the_union_of_facts_in_any_order_and_follows_the_player() {
    let site = Site::new();
    let puzzle = site.visitor().get("/api/puzzles/daily").ok()["id"].clone();
    let start = json!({"rating": 1493.5, "deviation": 80.0, "volatility": 0.06});
    let position = "xx..o.... o";
    let facts = [
        json!({"kind": "lesson", "id": "sending", "steps": 3}),
        json!({"kind": "lesson", "id": "sending", "steps": 1}),
        json!({"kind": "rating", "rating": 1493.5, "deviation": 80.0, "volatility": 0.06}),
        json!({"kind": "rating", "rating": 1190.0, "deviation": 300.0, "volatility": 0.06}),
        json!({"kind": "seen", "id": "earlier"}),
        json!({"kind": "puzzle", "id": puzzle, "solved": true, "at": 9}),
        json!({"kind": "puzzle", "id": puzzle, "solved": false, "at": 5}),
        json!({"kind": "win", "level": 3, "unaided": true, "second": false}),
        json!({"kind": "run", "length": 7}),
        json!({"kind": "daily", "day": "2027-01-31", "at": 9, "utc_offset": -300}),
        json!({"kind": "reviewed", "game": "g", "at": 5, "moves": 3, "habits": ["threats"]}),
        json!({"kind": "mistake", "game": "g", "at": 5, "rules": "classic", "position": position, "played": "9", "best": "3"}),
        json!({"kind": "retry", "rules": "classic", "position": position, "right": true, "at": 9, "utc_offset": 0}),
    ];
    let tries = format!("/api/puzzles/{}/tries", puzzle.as_str().unwrap());
    let failed = site.visitor().post(&tries, json!({"moves": [], "rating": start})).ok();
    let points = failed["rating"]["rating"].as_f64().unwrap().round() as i64;
    let mistake = json!({"game": "g", "at": 5, "rules": "classic", "position": position, "played": "9", "best": "3", "habit": null});
    let expected = json!({
        "lessons": {"sending": 3}, "puzzle_rating": failed["rating"], "puzzles_seen": ["earlier", puzzle],
        "puzzle_ratings": [{"at": 5, "rating": points}], "best_run": 7,
        "stars": {"3": {"unaided": true, "second": false}},
        "dailies": [{"day": "2027-01-31", "at": 9, "utc_offset": -300}],
        "reviewed_games": [{"game": "g", "at": 5, "moves": 3, "habits": ["threats"]}],
        "exercises": [{"mistake": mistake, "step": 1, "due_at": 86_400_000}], "mistakes_learned": 0,
    });

    let (ana, guest) = (site.account("Ana"), site.guest());
    ana.post("/api/me/facts", json!({"facts": facts[3..]})).ok();
    guest.post("/api/me/facts", json!({"facts": facts[..5]})).ok();
    let mut sign_in = credentials("Ana", "open sesame");
    sign_in["bring_games"] = true.into();
    guest.post("/api/session", sign_in).ok();

    assert_eq!(ana.get("/api/me/progress").ok(), expected);
    assert_eq!(ana.get("/api/me/facts").ok()["facts"].as_array().unwrap().len(), facts.len());
    assert_eq!(site.visitor().get("/api/me/progress").ok()["lessons"], json!({}));

    let too_strong = json!({"kind": "win", "level": 11, "unaided": true, "second": true});
    for bad in [json!({"kind": "seen", "id": "a\0"}), json!({"kind": "unheard_of"}), too_strong] {
        let own = json!({"kind": "seen", "id": "only-anas"});
        ana.post("/api/me/facts", json!({"facts": [own, bad]})).refused(422, "bad_request");
    }
    assert_eq!(ana.get("/api/me/progress").ok(), expected);

    ana.post("/api/me/facts", json!({"facts": [{"kind": "seen", "id": "only-anas"}]})).ok();
    assert!(contents(&site.database).contains("only-anas"));
    ana.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
    assert!(!contents(&site.database).contains("only-anas"));
}

#[test]
fn either_of_two_at_one_screen_may_give_up_but_no_one_for_the_computer() {
    let site = Site::new();
    let ana = site.guest();
    let forfeit_of_x = json!({"ended": {"result": "o", "reason": "forfeit"}});
    upload(&ana, 0, &[created(json!({})), moved("5-5"), forfeit_of_x]).ok();

    let give_up = |opponent, mark| {
        let setup = json!({"opponent": opponent, "mark": "x", "first": "x"});
        let game = ana.post("/api/games", setup).ok();
        ana.post(&at(&game, "/forfeit"), json!({"mark": mark}))
    };
    assert_eq!(give_up("local", "x").ok()["result"], "o");
    assert_eq!(give_up("local", "o").ok()["result"], "x");
    give_up("computer", "o").refused(403, "not_a_player");
}
