//! Accounts and ratings.

use serde_json::{Value, json};

use crate::client::{Client, at, race};
use crate::online::meet;
use crate::site::{Site, failure};

fn credentials(name: &str, password: &str) -> Value {
    json!({"name": name, "password": password})
}

/// Plays a game that the winner wins by forfeit.
pub fn beat(winner: &Client, loser: &Client) -> Value {
    loser.act(&winner.play_with(loser, &meet(winner, loser, json!({})), "5-5 5-1"), "forfeit").ok()
}

#[test]
fn a_guest_who_signs_up_keeps_their_games_on_any_device() {
    let site = Site::new();
    let guest = site.guest();
    let game = guest.start(json!({"opponent": "local"}));
    guest.post("/api/account", credentials("Ana", "short")).refused(422, "bad_password");
    for name in ["A", "..", "An\u{200b}a", "An\na"] {
        guest.post("/api/account", credentials(name, "open sesame")).refused(422, "bad_name");
    }
    guest.post("/api/account", credentials("Åna/?", "open sesame")).ok();
    guest.post("/api/account", credentials("Other", "open sesame")).refused(409, "has_account");
    site.visitor()
        .post("/api/account", credentials("åNA/?", "open sesame"))
        .refused(409, "name_taken");

    let phone = site.visitor().session("/api/session", credentials("åna/?", "open sesame"));
    assert_eq!(phone.get("/api/games").ok()["games"][0]["id"], game["id"]);
    assert_eq!(phone.get("/api/players/%C3%85na%2F%3F").ok()["player"], phone.get("/api/me").ok());
    phone.delete("/api/session").ok();
    phone.get("/api/me").refused(401, "bad_token");
    assert_eq!(guest.get("/api/me").ok()["name"], "Åna/?");
}

#[test]
fn of_two_who_want_one_name_one_gets_it() {
    let site = Site::new();
    let sign_up = || site.visitor().post("/api/account", credentials("Ana", "open sesame"));
    let (a, b) = race(sign_up, sign_up);
    let (made, refused) = if a.status == 201 { (a, b) } else { (b, a) };
    made.ok();
    refused.refused(409, "name_taken");
}

#[test]
fn a_new_password_signs_other_devices_out() {
    let site = Site::new();
    let laptop = site.account("Ana");
    let sign_in = |password| site.visitor().post("/api/session", credentials("Ana", password));
    let phone = site.visitor().session("/api/session", credentials("Ana", "open sesame"));
    let change = |old| {
        laptop.ask(
            "PUT",
            "/api/account/password",
            json!({"password": old, "new_password": "new sesame"}),
        )
    };
    change("a guess").refused(401, "wrong_password");
    change("open sesame").ok();
    phone.get("/api/me").refused(401, "bad_token");
    laptop.get("/api/me").ok();
    sign_in("open sesame").refused(401, "wrong_password");
    sign_in("new sesame").ok();

    let reset = String::from_utf8(site.database.run(&["reset-password", "ana"]).stdout).unwrap();
    laptop.get("/api/me").refused(401, "bad_token");
    sign_in(reset.trim()).ok();
    assert!(failure(site.database.run(&["reset-password", "Nobody"])).contains("Nobody"));
}

#[test]
fn guessing_a_password_is_cut_short() {
    let site = Site::new();
    site.account("Ana");
    let sign_in = |name, password| site.visitor().post("/api/session", credentials(name, password));
    for _ in 0..10 {
        sign_in("Ana", "a guess").refused(401, "wrong_password");
    }
    sign_in("Ana", "open sesame").refused(429, "too_many_attempts");
    sign_in("Nobody", "a guess").refused(404, "not_found");
}

#[test]
fn ultimate_games_between_accounts_are_rated() {
    let site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Ben"));
    ben.act(&ana.play_with(&ben, &meet(&ana, &ben, json!({"rules": "classic"})), "5 1"), "forfeit")
        .ok();
    ben.act(&meet(&ana, &ben, json!({})), "forfeit").ok();
    assert_eq!(beat(&ana, &site.guest())["rated"], false);
    assert_eq!(ana.get("/api/leaderboard").ok()["players"], json!([]));

    // Glicko-2 from 1500 and a deviation of 500 on both sides.
    let game = beat(&ana, &ben);
    assert_eq!(
        json!([game["players"]["x"]["rating_change"], game["players"]["o"]["rating_change"]]),
        json!([242, -242])
    );
    let leader = |name, rating| json!({"player": {"name": name, "account": true, "bot": false, "rating": rating}, "games": 1});
    assert_eq!(
        ana.get("/api/leaderboard").ok()["players"],
        json!([leader("Ana", 1742), leader("Ben", 1258)])
    );
    assert_eq!(
        ben.get("/api/players/Ana").ok()["ratings"],
        json!([{"at": game["ended_at"], "rating": 1742}])
    );
    assert_eq!(
        ben.get("/api/players/Ana/games").ok()["games"],
        json!([]),
        "games by link are unlisted"
    );
    ana.act(&game, "rematch").ok();
    assert_eq!(ben.act(&game, "rematch").ok()["players"]["o"]["rating"], 1742);
}

#[test]
fn a_game_is_rated_exactly_once_across_races_and_crashes() {
    let mut site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Ben"));
    let mut rating = 1500;
    for round in 1..=8 {
        let game = ana.play_with(&ben, &meet(&ana, &ben, json!({})), "5-5 5-1");
        let forfeit =
            |player: &Client| drop(player.try_send("POST", &at(&game, "/forfeit"), &[], b"{}"));
        let crash = || {
            std::thread::sleep(std::time::Duration::from_millis(round));
            site.restart();
        };
        race(|| race(|| forfeit(&ana), || forfeit(&ben)), crash);
        forfeit(&ana.via(&site.url));
        rating += ana.via(&site.url).look(&game)["players"]["x"]["rating_change"].as_i64().unwrap();
        let profile = ana.get("/api/players/Ana").ok();
        assert_eq!(
            (profile["ratings"].as_array().unwrap().len() as u64, &profile["player"]["rating"]),
            (round, &json!(rating))
        );
    }
}

#[test]
fn a_deleted_account_leaves_no_name_and_no_secret_is_stored_or_logged() {
    let site = Site::with(
        &crate::site::Database::new(),
        &["--log-level", "debug", "--log-format", "json"],
    );
    let (leaver, ben) = (site.account("Leaver"), site.account("Ben"));
    let bot = leaver.session("/api/tokens", json!({"name": "Leaver's bot"}));
    meet(&leaver, &ben, json!({"names": ["Leaver"]}));
    let alone = leaver.start(json!({"opponent": "local"}));
    let shared = ben.play_with(&leaver, &meet(&ben, &leaver, json!({})), "5-5 5-1");
    leaver
        .ask("DELETE", "/api/account", json!({"password": "a guess"}))
        .refused(401, "wrong_password");
    leaver.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();

    leaver.get("/api/me").refused(401, "bad_token");
    bot.get("/api/me").refused(401, "bad_token");
    ben.get(&at(&alone, "")).refused(404, "not_found");
    let shared = ben.look(&shared);
    assert_eq!(
        json!([shared["result"], shared["players"]["o"]["name"]]),
        json!(["x", "Former player"])
    );
    let (stored, log) = (crate::backups::contents(&site.database), site.log());
    assert!(stored.contains("Ben") && stored.contains("$argon2id$") && !stored.contains("Leaver"));
    assert!(
        log.lines().all(|line| serde_json::from_str::<Value>(line).is_ok())
            && log.contains("/api/games/{id}/moves")
    );
    for secret in [ben.token.as_ref().unwrap(), "open sesame"] {
        assert!(!stored.contains(secret) && !log.contains(secret));
    }
    site.account("Leaver");
}
