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
fn accepting_names_the_offer_that_it_answers() {
    let site = Site::new();
    let (x, o) = (site.guest(), site.guest());
    let game = x.play_with(&o, &meet(&x, &o, json!({})), "5-5 5-1");
    let accept = |seen: &Value| o.post(&at(&game, "/accept"), json!({"version": seen["version"]}));
    let decline =
        |seen: &Value| o.delete(&at(&game, &format!("/offer?version={}", seen["version"])));

    let take_back = x.act(&game, "takeback").ok();
    x.act(&game, "draw").refused(409, "offer_open");
    x.delete(&at(&game, "/offer")).ok();
    accept(&take_back).refused(409, "no_offer");
    assert_eq!(o.look(&game)["offer"], Value::Null);

    let draw = x.act(&game, "draw").ok();
    accept(&take_back).refused(409, "no_offer");
    assert_eq!(decline(&take_back).ok()["offer"], draw["offer"]);
    assert_eq!(decline(&draw).ok()["declined"], draw["offer"]);

    let third = x.act(&game, "draw").ok();
    assert_eq!(accept(&third).ok()["reason"], "agreement");
    let next = accept(&x.act(&game, "rematch").ok());
    assert_eq!((next.status, &next.ok()["tally"]["draws"]), (201, &json!(1)));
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
