//! Games between two people online.

use serde_json::{Value, json};

use crate::client::{Client, at, ply, race};
use crate::site::Site;

/// The host has X, and begins.
pub fn meet(host: &Client, friend: &Client, mut setup: Value) -> Value {
    setup["opponent"] = "friend".into();
    friend.act(&host.start(setup), "join").ok()
}

#[test]
fn looking_at_a_link_takes_no_seat_and_joining_does() {
    let site = Site::new();
    let (host, friend, late) = (site.guest(), site.guest(), site.guest());
    let game = host.start(json!({"opponent": "friend", "names": ["Ana"]}));
    let link = host.get(&at(&game, "/invitation")).ok();
    assert_eq!(link["url"], format!("{}/game/{}", site.url, game["id"].as_str().unwrap()));
    assert!(link["qr"].as_str().unwrap().starts_with("data:image/svg+xml,"));
    let seen = friend.watch(&game).until(|_| true);
    assert_eq!(
        json!([seen["status"], seen["players"]["x"]["name"], seen["players"]["o"], seen["legal"]]),
        json!(["waiting", "Ana", null, []])
    );
    host.play(&game, 0, "5-5").refused(409, "not_started");
    assert_eq!(host.act(&game, "join").ok()["status"], "waiting");

    let joined = friend.post(&at(&game, "/join"), json!({"name": "Ben"})).ok();
    assert_eq!(
        json!([joined["status"], joined["you"], joined["players"]["o"]["name"]]),
        json!(["playing", ["o"], "Ben"])
    );
    late.act(&game, "join").refused(409, "seat_taken");
    friend.play(&game, 0, "5-5").refused(403, "not_your_turn");
    for action in ["forfeit", "draw", "takeback", "abort", "cancel", "claim", "rematch", "pair"] {
        late.act(&game, action).refused(403, "not_a_player");
    }
    late.delete(&at(&game, "/tally")).refused(403, "not_a_player");
    host.ask("PATCH", &at(&game, ""), json!({"opponent": "local"})).refused(409, "game_started");
    assert!(!late.get(&at(&game, "")).text.contains(host.token.as_ref().unwrap()));
    assert_eq!(late.get("/api/live").ok()["games"], json!([]));
}

#[test]
fn of_two_who_take_one_seat_one_gets_it() {
    let site = Site::new();
    let (host, a, b) = (site.guest(), site.guest(), site.guest());
    for _ in 0..20 {
        let game = host.start(json!({"opponent": "friend"}));
        let (by_a, by_b) = race(|| a.act(&game, "join"), || b.act(&game, "join"));
        let (winner, refusal) = if by_a.status == 200 { (&a, by_b) } else { (&b, by_a) };
        refusal.refused(409, "seat_taken");
        assert_eq!(winner.look(&game)["you"], json!(["o"]));
    }
}

#[test]
fn watchers_see_moves_and_who_is_connected() {
    let site = Site::new();
    let (x, o) = (site.guest(), site.guest());
    let game = meet(&x, &o, json!({}));
    let mut spectator = site.visitor().watch(&game);
    let connected = |game: &Value| game["players"]["o"]["connected"] == true;
    assert!(!connected(&spectator.until(|_| true)));
    let (first_tab, mut second_tab) = (o.watch(&game), o.watch(&game));
    let before = spectator.until(connected)["version"].as_u64().unwrap();
    drop(first_tab);
    spectator.until(|game| connected(game) && game["version"].as_u64().unwrap() >= before + 2);

    x.play(&game, 0, "5-5").ok();
    assert_eq!(second_tab.until(|game| ply(game) == 1)["you"], json!(["o"]));
    drop(second_tab);
    assert_eq!(spectator.until(|game| ply(game) == 1 && !connected(game))["you"], json!([]));
}

#[test]
fn offers_are_accepted_or_declined() {
    let site = Site::new();
    let (x, o) = (site.guest(), site.guest());
    let game = x.play_with(&o, &meet(&x, &o, json!({})), "5-5 5-1 1-5");
    assert_eq!(o.act(&game, "takeback").ok()["offer"], json!({"kind": "takeback", "by": "o"}));
    assert_eq!(ply(&o.act(&game, "takeback").ok()), 3, "no one accepts their own offer");
    assert_eq!(x.act(&game, "takeback").ok()["moves"], json!(["5-5"]));

    x.act(&game, "draw").ok();
    assert_eq!(o.delete(&at(&game, "/offer")).ok()["offer"], Value::Null);
    x.act(&game, "draw").ok();
    assert_eq!(o.play(&game, 1, "5-2").ok()["offer"], Value::Null);
    x.act(&game, "abort").refused(409, "game_started");
    x.act(&game, "rematch").refused(409, "game_not_over");
    x.act(&game, "claim").refused(409, "no_claim");
    o.act(&game, "draw").ok();
    let drawn = x.act(&game, "draw").ok();
    assert_eq!(
        json!([drawn["result"], drawn["reason"], drawn["tally"]["draws"]]),
        json!(["draw", "agreement", 1])
    );
}

#[test]
fn two_offers_of_a_rematch_make_one_game() {
    let site = Site::new();
    let (host, friend) = (site.guest(), site.guest());
    let mut game = meet(&host, &friend, json!({}));
    for round in 1..=10 {
        friend.act(&game, "forfeit").ok();
        let (a, b) =
            race(|| host.act(&game, "rematch").status, || friend.act(&game, "rematch").status);
        assert_eq!((a.min(b), a.max(b)), (200, 201));
        game = host.look(&json!({"id": host.look(&game)["next"]}));
        let mark = ["x", "o"][round % 2];
        assert_eq!(
            json!([game["you"], game["first"], game["tally"][mark]]),
            json!([[mark], "x", round])
        );
    }
    assert_eq!(friend.get("/api/games").ok()["games"].as_array().unwrap().len(), 11);
}

#[test]
fn a_flag_falls_with_no_one_asking() {
    let site = Site::new();
    let (x, o) = (site.guest(), site.guest());
    let game =
        x.play_with(&o, &meet(&x, &o, json!({"clock": {"seconds": 1, "increment": 0}})), "5-5 5-1");
    let over = site.visitor().watch(&game).until(|game| game["status"] == "over");
    assert_eq!(
        json!([over["result"], over["reason"], over["clock"]["x"], over["clock"]["o"]]),
        json!(["o", "time", 0, 1000])
    );
    x.play(&game, 2, "1-1").refused(409, "game_over");
    for clock in
        [json!({"seconds": 0}), json!({"seconds": 10801}), json!({"seconds": 60, "increment": 181})]
    {
        x.post("/api/games", json!({"opponent": "friend", "clock": clock}))
            .refused(422, "bad_clock");
    }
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
fn distant_ratings_are_paired_only_after_a_wait() {
    let site = Site::new();
    let (strong, weak, new) = (site.account("Strong"), site.account("Weak"), site.guest());
    weak.act(&strong.play_with(&weak, &meet(&strong, &weak, json!({})), "5-5 5-1"), "forfeit").ok();
    let seek = |player: &Client| player.post("/api/pairing", json!({})).ok();
    let first = seek(&strong);
    let _open = strong.watch(&first);
    let second = seek(&weak);
    assert_eq!(second["status"], "waiting");
    weak.act(&second, "cancel").ok();
    let mut mine = seek(&new);
    crate::site::wait_until(|| {
        mine = new.act(&mine, "pair").ok();
        mine["status"] == "playing"
    });
    assert_eq!(mine["id"], first["id"]);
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
