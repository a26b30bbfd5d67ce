//! What happens as time passes, to the millisecond.

use serde_json::{Value, json};

use crate::client::{ply, race};
use crate::online::meet;
use crate::timed_site::TimedSite;

const HOUR: i64 = 3_600_000;

/// When the flag of X, who is to move, will fall.
pub fn flag(game: &Value) -> i64 {
    game["clock"]["running_since"].as_i64().unwrap() + game["clock"]["x"].as_i64().unwrap()
}

#[test]
fn a_move_is_charged_its_time_and_gains_the_increment() {
    let site = TimedSite::new();
    let (x, o) = (site.guest(), site.guest());
    let clock = json!({"clock": {"seconds": 60, "increment": 2}});
    let game = x.play_with(&o, &meet(&x, &o, clock), "5-5 5-1");

    site.pass(4_321);
    assert_eq!(x.play(&game, 2, "1-1").ok()["clock"]["x"], 60_000 - 4_321 + 2_000);
}

#[test]
fn a_move_that_meets_the_flag_has_one_outcome() {
    let site = TimedSite::new();
    let (x, o) = (site.guest(), site.guest());

    for _ in 0..10 {
        let game = x.play_with(&o, &meet(&x, &o, json!({"clock": {"seconds": 1}})), "5-5 5-1");
        site.pass(999);
        // The look takes about as long as the move needs to reach the game.
        let flag_falls = || {
            o.look(&game);
            site.jump(1);
        };
        let ((), in_time) = race(flag_falls, || x.play(&game, 2, "1-1").status == 200);

        site.pass(1_000);
        let over = x.until(&game, |game| game["status"] == "over");
        assert_eq!(
            (ply(&over), over["result"].as_str().unwrap()),
            if in_time { (3, "x") } else { (2, "o") }
        );
    }
}

#[test]
fn time_that_the_server_was_down_is_given_back() {
    let site = TimedSite::new();
    let (x, o) = (site.guest(), site.guest());
    let game = x.play_with(&o, &meet(&x, &o, json!({"clock": {"seconds": 600}})), "5-5 5-1");

    let site = site.crash_for(2_000);
    let x = x.via(&site.url);
    assert_eq!(flag(&x.act(&game, "draw").ok()), flag(&game) + 2_000);

    // So is time that a laptop slept, though it is longer than the clock had left.
    let before = x.look(&game);
    site.jump(HOUR);
    let awake = x.until(&game, |game| flag(game) != flag(&before));
    assert_eq!((flag(&awake), &awake["status"]), (flag(&before) + HOUR, &json!("playing")));
}

#[test]
fn a_timed_game_with_no_first_move_is_aborted_after_30_seconds() {
    let site = TimedSite::new();
    let (x, o) = (site.guest(), site.guest());
    let game = meet(&x, &o, json!({"clock": {"seconds": 600}}));

    site.pass(29_999);
    assert_eq!(o.act(&game, "draw").ok()["status"], "playing");
    site.pass(1);
    assert_eq!(x.until(&game, |game| game["status"] == "over")["reason"], "aborted");
}

#[test]
fn a_game_can_be_claimed_from_a_player_who_has_been_gone_for_40_seconds() {
    let site = TimedSite::new();
    let (x, o) = (site.guest(), site.guest());
    let game = x.play_with(&o, &meet(&x, &o, json!({"clock": {"seconds": 600}})), "5-5 5-1");

    site.pass(39_999);
    o.act(&game, "claim").refused(409, "no_claim");
    site.pass(1);
    let claimed = o.act(&game, "claim").ok();
    assert_eq!(json!([claimed["result"], claimed["reason"]]), json!(["o", "left"]));
}

#[test]
fn sign_in_opens_again_five_minutes_after_ten_wrong_passwords() {
    let site = TimedSite::new();
    site.account("Ana");
    let sign_in = |password: &str| {
        site.visitor().post("/api/session", json!({"name": "Ana", "password": password}))
    };
    for _ in 0..10 {
        sign_in("open barley").refused(401, "wrong_password");
    }

    site.jump(5 * 60_000);
    sign_in("open sesame").refused(429, "too_many_attempts");
    site.jump(1);
    sign_in("open sesame").ok();
}

#[test]
fn a_bot_is_offline_15_seconds_after_it_last_asked_for_games() {
    let site = TimedSite::new();
    let ana = site.account("Ana");
    let bot = ana.session("/api/tokens", json!({"name": "Robin"}));
    bot.get("/api/challenges").ok();

    site.jump(15_000);
    assert_eq!(ana.get("/api/bots").ok()["players"][0]["name"], "Robin");
    site.jump(1);
    assert_eq!(ana.get("/api/bots").ok()["players"], json!([]));
    let challenge = json!({"opponent": "friend", "bot": "Robin"});
    ana.post("/api/games", challenge).refused(409, "bot_offline");
}

#[test]
fn the_daily_puzzle_changes_at_midnight_utc() {
    let site = TimedSite::new();
    let daily = || site.visitor().get("/api/puzzles/daily");
    let noon = daily();
    let now: i64 = noon.headers["ninefold-time"].to_str().unwrap().parse().unwrap();

    site.jump(24 * HOUR - now % (24 * HOUR) - 1);
    assert_eq!(daily().ok()["id"], noon.ok()["id"]);
    site.jump(1);
    assert_ne!(daily().ok()["id"], noon.ok()["id"]);
}
