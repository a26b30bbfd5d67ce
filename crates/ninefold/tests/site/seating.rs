//! The limits on games and bots, however those come about and however many are asked for at once.

use serde_json::json;

use crate::client::{Reply, together};
use crate::online::meet;
use crate::pairing::seek;
use crate::site::{Database, Site};

/// How many succeeded. All others were refused in this way.
fn successes(replies: Vec<Reply>, status: u16, code: &str) -> usize {
    let (made, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status < 300);
    for reply in refused {
        reply.refused(status, code);
    }
    made.len()
}

#[test]
fn a_player_has_at_most_a_hundred_open_games_by_any_way_of_getting_one() {
    let site = Site::with(&Database::new(), &[]);
    let (me, other) = (site.guest(), site.guest());
    let finished = me.act(&meet(&me, &other, json!({})), "forfeit").ok();
    let alone = me.act(&me.start(json!({"opponent": "local"})), "forfeit").ok();
    me.act(&finished, "rematch").ok();

    let replies = together(120, |_| me.post("/api/games", json!({"opponent": "local"})));
    assert_eq!(successes(replies, 429, "too_many_games"), 100);

    me.act(&other.start(json!({"opponent": "friend"})), "join").refused(429, "too_many_games");
    me.act(&alone, "rematch").refused(429, "too_many_games");
    assert!(other.act(&finished, "rematch").refused(429, "too_many_games").contains("opponent"));
    me.post("/api/pairing", json!({})).refused(429, "too_many_games");
    let waiting = seek(&other);
    me.post("/api/pairing", json!({})).refused(429, "too_many_games");
    assert_eq!(other.look(&waiting)["status"], "waiting");

    me.act(&me.get("/api/games").ok()["games"][0], "abort").ok();
    assert_eq!(other.act(&finished, "rematch").status, 201);
}

#[test]
fn an_account_has_at_most_twenty_bots() {
    let site = Site::new();
    let ana = site.account("Ana");

    let replies = together(40, |n| ana.post("/api/tokens", json!({"name": format!("Bot {n}")})));
    assert_eq!(successes(replies, 409, "too_many_bots"), 20);
    assert_eq!(ana.get("/api/tokens").ok()["tokens"].as_array().unwrap().len(), 20);
}

#[test]
fn a_bot_has_at_most_eight_challenges_and_a_rematch_is_one() {
    let site = Site::new();
    let bot = site.account("Ana").session("/api/tokens", json!({"name": "Robin"}));
    let guests: Vec<_> = (0..30).map(|_| site.guest()).collect();
    let challenge = json!({"opponent": "friend", "bot": "Robin"});
    bot.get("/api/challenges").ok();
    let finished = guests[0].act(&guests[0].start(challenge.clone()), "forfeit").ok();

    let replies = together(30, |n| guests[n].post("/api/games", challenge.clone()));
    assert_eq!(successes(replies, 409, "bot_busy"), 8);
    guests[0].act(&finished, "rematch").refused(409, "bot_busy");
}
