//! Accounts: signing up and in, passwords, and leaving.

use serde_json::{Value, json};

use crate::client::{Client, at, race};
use crate::faults::two_servers;
use crate::online::meet;
use crate::pairing::seek;
use crate::site::{Database, Site, failure};

pub fn credentials(name: &str, password: &str) -> Value {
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
fn guessing_a_password_is_cut_short_without_locking_its_owner_out() {
    let site = Site::with(&Database::new(), &["--rate-limits=off", "--trusted-proxy=127.0.0.0/8"]);
    let signed_in = site.account("Ana");
    let sign_in = |from: u8, name, password| {
        let (address, body) = (format!("192.0.2.{from}"), credentials(name, password).to_string());
        let forwarded = [("x-forwarded-for", address.as_str())];
        site.visitor().send("POST", "/api/session", &forwarded, body.as_bytes())
    };
    sign_in(0, "Nobody", "a guess").refused(404, "not_found");

    for guesser in 0..10 {
        for _ in 0..10 {
            sign_in(guesser, "Ana", "a guess").refused(401, "wrong_password");
        }
    }
    sign_in(0, "Ana", "open sesame").refused(429, "too_many_attempts");

    // After a hundred in all, each address has one try.
    sign_in(10, "Ana", "a guess").refused(401, "wrong_password");
    sign_in(10, "Ana", "a guess").refused(429, "too_many_attempts");
    sign_in(11, "Ana", "open sesame").ok();
    let change = json!({"password": "open sesame", "new_password": "new sesame"});
    signed_in.ask("PUT", "/api/account/password", change).ok();
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn a_deleted_name_leaves_the_other_servers_too() {
    let (a, b) = two_servers();
    let (leaver, ben) = (a.account("Leaver"), b.account("Ben"));
    let (shared, invitation) = (beat(&leaver, &ben), leaver.start(json!({"opponent": "friend"})));
    let mut watcher = ben.watch(&shared);
    assert_eq!(ben.look(&invitation)["players"]["x"]["name"], "Leaver");

    leaver.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
    ben.get(&at(&invitation, "")).refused(404, "not_found");
    assert!(!ben.get(&at(&shared, "")).text.contains("Leaver"));
    watcher.until(|game| game["players"]["x"]["name"] == "Former player");
}

#[test]
fn a_deleted_account_leaves_no_name_and_no_secret_is_stored_or_logged() {
    let site = Site::with(&Database::new(), &["--log-level", "debug", "--log-format", "json"]);
    let (leaver, ben) = (site.account("Leaver"), site.account("Ben"));
    let bot = leaver.session("/api/tokens", json!({"name": "Leaver's bot"}));
    meet(&leaver, &ben, json!({"names": ["Leaver"]}));
    let alone = leaver.start(json!({"opponent": "local"}));
    let unjoined = [
        leaver.act(&leaver.start(json!({"opponent": "friend"})), "cancel").ok(),
        leaver.start(json!({"opponent": "friend"})),
        leaver.act(&seek(&leaver), "cancel").ok(),
        seek(&leaver),
    ];
    let shared = ben.play_with(&leaver, &meet(&ben, &leaver, json!({})), "5-5 5-1");
    leaver
        .ask("DELETE", "/api/account", json!({"password": "a guess"}))
        .refused(401, "wrong_password");
    leaver.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();

    leaver.get("/api/me").refused(401, "bad_token");
    bot.get("/api/me").refused(401, "bad_token");
    for game in unjoined.iter().chain([&alone]) {
        ben.get(&at(game, "")).refused(404, "not_found");
    }
    let shared = ben.look(&shared);
    assert_eq!(
        json!([shared["result"], shared["rated"], shared["players"]["o"]["name"]]),
        json!(["x", true, "Former player"])
    );
    assert_eq!(shared["players"]["o"]["deleted"], true);
    ben.act(&shared, "rematch").refused(409, "opponent_left");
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
