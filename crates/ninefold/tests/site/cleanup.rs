//! What is deleted in time, and what never is.

use serde_json::json;

use crate::accounts::credentials;
use crate::client::at;
use crate::online::meet;
use crate::site::wait_until;
use crate::studies::{put, study};
use crate::timed_site::TimedSite;

const DAY: i64 = 86_400_000;

#[test]
fn after_thirty_days_idle_guests_go_unless_they_have_a_study_or_a_game_with_a_move_or_an_account() {
    let site = TimedSite::new();
    let [idle, mover, friend_of_ana, author] = [(); 4].map(|()| site.guest());
    put(&author, 0, &study("Kept")).ok();
    let ana = site.account("Ana");
    let deleted =
        [idle.start(json!({"opponent": "local"})), mover.start(json!({"opponent": "friend"}))];
    let kept = [
        mover.play_with(&mover, &mover.start(json!({"opponent": "local"})), "5-5"),
        meet(&ana, &friend_of_ana, json!({})),
        ana.start(json!({"opponent": "friend"})),
    ];

    site.jump(2 * DAY);
    let newcomer = site.guest();
    site.jump(29 * DAY);

    for game in &deleted {
        wait_until(|| site.visitor().get(&at(game, "")).status == 404);
    }
    idle.get("/api/me").refused(401, "bad_token");
    for player in [&mover, &friend_of_ana, &author, &newcomer, &ana] {
        player.get("/api/me").ok();
    }
    for game in &kept {
        assert_eq!(ana.look(game)["version"], game["version"]);
    }
}

#[test]
fn an_account_is_signed_out_of_a_device_that_it_has_not_used_for_400_days() {
    let site = TimedSite::new();
    let lost_phone = site.account("Ana");
    let bot = lost_phone.session("/api/tokens", json!({"name": "Robin"}));
    site.jump(2 * DAY);
    let laptop = site.visitor().session("/api/session", credentials("Ana", "open sesame"));
    let marker = site.guest().start(json!({"opponent": "local"}));

    // Asking with a token would count as using it, so the end of the cleanup shows by a game.
    site.jump(399 * DAY);
    wait_until(|| site.visitor().get(&at(&marker, "")).status == 404);

    lost_phone.get("/api/me").refused(401, "bad_token");
    laptop.get("/api/me").ok();
    bot.get("/api/me").ok();
}
