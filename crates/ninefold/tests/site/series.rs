//! Scores that last from game to game, names, and the choice of opponent.

use serde_json::{Value, json};

use crate::client::{Client, at, ply};
use crate::site::Site;
use crate::timed_site::TimedSite;

fn ana_and_ben(follows: &Value) -> Value {
    json!({"opponent": "local", "names": ["Ana", "Ben"], "follows": follows})
}

fn against_level(level: u8, follows: &Value) -> Value {
    json!({"opponent": "computer", "level": level, "follows": follows})
}

/// The host has X and the first move, so a forfeit is a win for O. Gives the next game.
fn lose(me: &Client, game: &Value) -> Value {
    me.act(game, "forfeit").ok();
    me.act(game, "rematch").ok()
}

fn losses(game: &Value) -> &Value {
    &game["tally"]["o"]
}

#[test]
fn a_new_setup_goes_on_from_the_scores_of_the_game_that_it_follows() {
    let site = Site::new();
    let me = site.guest();
    let first = me.start(ana_and_ben(&Value::Null));
    let second = lose(&me, &first);
    me.act(&second, "forfeit").ok();

    let computer = me.start(against_level(10, &first["id"]));
    assert_eq!(losses(&computer), 0);
    assert_eq!(me.look(&second)["next"], computer["id"]);
    lose(&me, &computer);

    assert_eq!(losses(&me.start(against_level(1, &first["id"]))), 0);
    assert_eq!(losses(&me.start(ana_and_ben(&first["id"]))), 2);
    assert_eq!(losses(&me.start(against_level(10, &first["id"]))), 1);
}

#[test]
fn a_game_in_mid_play_hands_on_its_scores_and_can_still_be_resumed() {
    let site = Site::new();
    let me = site.guest();
    let game = lose(&me, &me.start(ana_and_ben(&Value::Null)));
    me.play(&game, 0, "5-5").ok();

    assert_eq!(losses(&me.start(ana_and_ben(&game["id"]))), 1);
    assert_eq!(me.play(&game, 1, "5-1").ok()["next"], Value::Null);
}

#[test]
fn a_game_that_is_gone_or_anothers_hands_on_nothing() {
    let site = Site::new();
    let (me, other) = (site.guest(), site.guest());
    let theirs = other.act(&other.start(ana_and_ben(&Value::Null)), "forfeit").ok();

    for follows in [&theirs["id"], &json!("nothing"), &json!("AAAAAAAAAAAA")] {
        assert_eq!(losses(&me.start(ana_and_ben(follows))), 0);
    }
    assert_eq!(other.look(&theirs)["next"], Value::Null);
}

#[test]
fn clearing_an_earlier_game_clears_those_two_in_the_latest_and_no_one_else() {
    let site = Site::new();
    let me = site.guest();
    let first = me.start(ana_and_ben(&Value::Null));
    lose(&me, &lose(&me, &first));
    let latest = lose(&me, &me.start(against_level(3, &first["id"])));

    site.guest().delete(&at(&first, "/tally")).refused(403, "not_a_player");
    assert_eq!(losses(&me.delete(&at(&first, "/tally")).ok()), 0);
    assert_eq!(losses(&me.look(&latest)), 1);
    assert_eq!(losses(&me.start(ana_and_ben(&latest["id"]))), 0);
}

#[test]
fn the_opponent_changes_after_the_computer_has_opened() {
    let site = Site::new();
    let me = site.guest();
    let game = me.start(json!({"opponent": "computer", "level": 1, "first": "o"}));
    me.until(&game, |game| ply(game) == 1);

    let changed = me.ask("PATCH", &at(&game, ""), json!({"opponent": "local"})).ok();
    assert_eq!(json!([changed["moves"], changed["turn"]]), json!([[], "o"]));
}

#[test]
fn people_at_one_screen_have_labels_until_they_are_named() {
    let site = Site::new();
    let me = site.guest();
    let game = me.start(json!({"opponent": "local", "names": ["You"]}));
    let seat = |game: &Value, mark: &str| {
        json!([game["players"][mark]["name"], game["players"][mark]["named"]])
    };
    assert_eq!(seat(&game, "x"), json!(["Player 1", false]));

    let name = |by: &Client, names| by.ask("PUT", &at(&game, "/names"), json!({"names": names}));
    let named = name(&me, json!([" Ana ", ""])).ok();
    assert_eq!(seat(&named, "x"), json!(["Ana", true]));
    assert_eq!(seat(&named, "o"), json!(["Player 2", false]));

    name(&me, json!(["A".repeat(41)])).refused(422, "bad_name");
    name(&me, json!(["A", "B", "C"])).refused(422, "bad_request");
    name(&site.guest(), json!(["Eve"])).refused(403, "not_a_player");
    me.act(&game, "forfeit").ok();
    name(&me, json!(["Cleo"])).refused(409, "game_over");

    let online = me.start(json!({"opponent": "friend"}));
    let renamed = me.ask("PUT", &at(&online, "/names"), json!({"names": ["Ana"]}));
    renamed.refused(409, "online_game");
}

#[test]
fn a_game_says_how_long_its_turns_took() {
    let site = TimedSite::new();
    let me = site.guest();
    let game = me.start(json!({"opponent": "local"}));
    site.pass(4_000);
    assert_eq!(me.play(&game, 0, "5-5").ok()["time_played"], 4_000);
}

#[test]
fn records_are_dated_by_the_clock_that_is_asked_for() {
    let site = Site::new();
    let me = site.guest();
    let game = me.start(json!({"opponent": "local"}));

    for path in [at(&game, "/record"), "/api/me/records".into()] {
        let date = |query: &str| {
            let record = me.get(&format!("{path}{query}")).text;
            record.lines().find(|line| line.starts_with("[Date")).unwrap().to_owned()
        };
        assert!(date("?utc_offset=-720") < date("?utc_offset=720"));
        assert_eq!(date(""), date("?utc_offset=0"));
        me.get(&format!("{path}?utc_offset=1441")).refused(422, "bad_request");
    }
}
