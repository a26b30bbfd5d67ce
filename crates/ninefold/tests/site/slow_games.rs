//! Games at days a move, and the notices of their turns.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde_json::{Value, json};
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Verifier;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey};
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;

use crate::backups::contents;
use crate::client::Client;
use crate::fake_network::Received;
use crate::online::meet;
use crate::site::{Site, eventually, wait_until};
use crate::timed_site::TimedSite;

const DAY: i64 = 86_400_000;
const AUTH: [u8; 16] = [7; 16];
const ENDPOINT: &str = "https://push.example.test/send/abc";
/// The fake network only notes it, and connects to loopback.
const PUBLIC: &str = "100.128.0.1";

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[9; 32]).unwrap()
}

fn subscription(endpoint: &str) -> Value {
    let public = BASE64.encode(browser_key().public_key().to_encoded_point(false));
    json!({"endpoint": endpoint, "keys": {"p256dh": public, "auth": BASE64.encode(AUTH)}})
}

/// Moves the clock on with no gap in the heartbeats, as if the server had run all along.
fn run_for(site: TimedSite, millis: i64) -> TimedSite {
    site.database.execute(&format!(
        "INSERT INTO pulses VALUES ('{}', {})",
        site.now(),
        site.now() + millis
    ));
    site.jump(millis);
    site
}

/// X is to move, and O has asked for notices.
fn subscribed(site: &TimedSite) -> (Client, Client, Value) {
    let (x, o) = (site.account("Ana"), site.guest());
    o.ask("PUT", "/api/me/push", subscription(ENDPOINT)).ok();
    *site.network.addresses.lock().unwrap() = vec![PUBLIC.parse().unwrap()];

    let game = meet(&x, &o, json!({"days": 3}));
    (x, o, game)
}

fn nth_notice(site: &TimedSite, index: usize) -> Received {
    eventually(|| site.network.received.lock().unwrap().get(index).cloned())
}

#[test]
fn a_slow_game_waits_its_days_and_is_then_lost_on_time() {
    let site = TimedSite::new();
    let (x, o) = (site.account("Ana"), site.account("Ben"));
    let untouched = meet(&x, &o, json!({"days": 1}));
    let game = x.play_with(&o, &meet(&x, &o, json!({"days": 2, "rated": false})), "5-5 5-1");
    assert_eq!(
        json!([
            game["days"],
            game["due_at"],
            game["clock"],
            game["claim_at"],
            untouched["abort_at"],
            game["rated"],
            untouched["rated"]
        ]),
        json!([2, site.now() + 2 * DAY, null, null, null, false, true])
    );

    let site = run_for(site, 2 * DAY - 1);
    o.act(&game, "claim").refused(409, "no_claim");
    assert_eq!(o.until(&untouched, |it| it["status"] == "over")["reason"], "aborted");

    site.jump(1);
    let over = o.until(&game, |it| it["status"] == "over");
    assert_eq!(
        json!([
            over["result"],
            over["reason"],
            over["due_at"],
            over["players"]["o"]["rating_change"]
        ]),
        json!(["o", "time", null, null])
    );
}

#[test]
fn the_days_in_which_the_laptop_was_shut_are_given_back() {
    let site = TimedSite::new();
    let game = meet(&site.guest(), &site.guest(), json!({"days": 1}));

    let site = site.crash_for(6 * DAY);
    site.wait_for_heartbeat();
    assert_eq!(site.visitor().look(&game)["due_at"], site.now() + DAY);
}

#[test]
fn bad_days_and_bad_subscriptions_are_refused() {
    let site = Site::new();
    let me = site.guest();
    for (setup, code) in [
        (json!({"opponent": "friend", "days": 0}), "bad_clock"),
        (json!({"opponent": "friend", "days": 15}), "bad_clock"),
        (json!({"opponent": "friend", "days": 1, "clock": {"seconds": 60}}), "bad_clock"),
        (json!({"opponent": "local", "days": 1}), "bad_request"),
    ] {
        me.post("/api/games", setup).refused(422, code);
    }

    let long = format!("https://push.example.test/{}", "a".repeat(2_000));
    let endpoints = "http://push.example.test/ https://localhost/ https://127.0.0.1/ https://2130706433/ https://[::1]/ \
        https://push.example.test:8443/ https://me@push.example.test/ push.example.test";
    for endpoint in endpoints.split(' ').chain([long.as_str()]) {
        me.ask("PUT", "/api/me/push", subscription(endpoint)).refused(422, "bad_push");
    }
    me.ask(
        "PUT",
        "/api/me/push",
        json!({"endpoint": ENDPOINT, "keys": {"p256dh": "AAAA", "auth": "AAAA"}}),
    )
    .refused(422, "bad_push");
}

#[test]
fn a_turn_is_told_encrypted_and_signed_with_a_key_that_outlasts_the_server() {
    let site = TimedSite::new();
    let (x, o, game) = subscribed(&site);
    x.play(&game, 0, "5-5").ok();

    let Received { head, body } = nth_notice(&site, 0);
    let notice: Value = serde_json::from_slice(
        &web_push_native::decrypt(body, &browser_key(), &AUTH.into()).unwrap(),
    )
    .unwrap();
    assert_eq!(
        notice,
        json!({"title": "Your move against Ana", "body": "You have 3 days to make it.", "game": game["id"]})
    );
    assert!(head.starts_with("POST /send/abc ") && head.contains("\nttl: 86400"), "{head}");

    let authorization =
        head.lines().find_map(|line| line.strip_prefix("authorization: vapid t=")).unwrap();
    let (token, key) = authorization.split_once(", k=").unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let signature = Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap();
    VerifyingKey::from_sec1_bytes(&BASE64.decode(key).unwrap())
        .unwrap()
        .verify(signed.as_bytes(), &signature)
        .unwrap();

    let claims: Value =
        serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap();
    assert_eq!(
        claims,
        json!({"aud": "https://push.example.test", "sub": site.url, "exp": site.now() / 1_000 + 43_200})
    );

    o.delete("/api/session").ok();
    let site = site.crash_for(0);
    assert_eq!(site.visitor().get("/api/push").ok()["key"], key);
}

#[test]
fn a_notice_is_in_the_language_of_the_device_that_asked() {
    let site = TimedSite::new();
    let (x, o, game) = subscribed(&site);
    o.reading("de").ask("PUT", "/api/me/push", subscription(ENDPOINT)).ok();
    x.reading("fr").play(&game, 0, "5-5").ok();

    let body = nth_notice(&site, 0).body;
    let notice = web_push_native::decrypt(body, &browser_key(), &AUTH.into()).unwrap();
    assert!(String::from_utf8(notice).unwrap().contains("3 Tage"));
}

#[test]
fn a_notice_never_goes_to_a_private_address_or_after_a_redirect() {
    let site = TimedSite::new();
    let (x, o, game) = subscribed(&site);
    let private = "127.0.0.1 10.0.0.1 172.31.0.1 192.168.1.1 169.254.0.1 100.64.0.1 0.0.0.0 255.255.255.255 ::1 fd00::1 fe80::1 ::ffff:127.0.0.1 64:ff9b::a00:1 2002:a00:1::";
    *site.network.addresses.lock().unwrap() =
        private.split(' ').map(|it| it.parse().unwrap()).collect();

    x.play(&game, 0, "5-5").ok();
    wait_until(|| *site.network.lookups.lock().unwrap() == 1);

    // The name now has a public address too, whose answer leads elsewhere.
    site.network.addresses.lock().unwrap().push(PUBLIC.parse().unwrap());
    *site.network.status.lock().unwrap() = 307;
    let site = run_for(site, 300_000);
    nth_notice(&site, 0);

    *site.network.status.lock().unwrap() = 410;
    let site = run_for(site, 300_000);
    wait_until(|| o.get("/api/me/data").ok()["push_endpoints"] == json!([]));

    assert_eq!(
        *site.network.aimed_at.lock().unwrap(),
        [format!("{PUBLIC}:443").parse().unwrap(); 2]
    );
    let received = site.network.received.lock().unwrap().clone();
    assert!(
        received.len() == 2 && received.iter().all(|it| it.head.starts_with("POST /send/abc "))
    );
    assert!(!contents(&site.database).contains("push.example.test"));
}

#[test]
fn the_offer_of_a_slow_rematch_waits_for_its_answer() {
    let site = TimedSite::new();
    let (x, o) = (site.guest(), site.guest());
    let game = x.play_with(&o, &meet(&x, &o, json!({"days": 1})), "5-5 5-1");
    x.act(&game, "forfeit").ok();
    x.act(&game, "rematch").ok();

    let _site = run_for(site, DAY);
    let next = o.act(&game, "rematch").ok();
    assert_eq!(json!([next["status"], next["days"]]), json!(["playing", 1]));
}
