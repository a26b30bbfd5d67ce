//! Each player's stream.

use serde_json::{Value, json};

use crate::client::{Client, is_connected};
use crate::faults::two_servers;
use crate::online::meet;
use crate::pairing::seek;
use crate::site::Site;
use crate::timed_site::TimedSite;

fn newest(inbox: &Value) -> &Value {
    &inbox["games"][0]
}

/// The host only listens here, and all else happens at the server of this address.
fn assert_a_host_hears_of_everything(host: &Client, there: &str) {
    let mut inbox = host.inbox();
    assert_eq!(inbox.until(|_| true)["games"], json!([]));
    let host = host.via(there);
    let friend = Client::new(there, None).session("/api/guests", json!({"name": "Ben"}));

    let game = host.start(json!({"opponent": "friend", "first": "o", "clock": {"seconds": 600}}));
    inbox.until(|inbox| newest(inbox)["status"] == "waiting");
    let joined = friend.act(&game, "join").ok();
    assert_eq!(
        *newest(&inbox.until(|inbox| newest(inbox)["status"] == "playing")),
        json!({
            "id": game["id"], "status": "playing", "paired": false, "opponent": "Ben", "ply": 0,
            "your_turn": false, "offer": null, "abort_at": joined["abort_at"], "claim_at": null,
            "mark": "x", "flag_at": null, "result": null, "days": null, "tournament": null,
            "invited": null, "challenge_declined": false,
        })
    );

    let moved = friend.play(&game, 0, "5-5").ok();
    inbox.until(|inbox| newest(inbox)["your_turn"] == true);
    assert_eq!(moved["players"]["x"]["connected"], false, "a stream is no seat at the board");

    friend.act(&game, "forfeit").ok();
    friend.act(&game, "rematch").ok();
    assert_eq!(newest(&inbox.until(|inbox| newest(inbox)["offer"] == "rematch"))["result"], "x");

    host.delete("/api/session").ok();
    assert_eq!(inbox.until(|inbox| inbox["player"].is_null())["games"], json!([]));
}

#[test]
fn a_host_hears_of_their_friend_their_turn_a_rematch_and_being_signed_out() {
    let site = Site::new();
    assert_a_host_hears_of_everything(&site.guest(), &site.url);
    assert!(site.visitor().try_open("/api/me/ws", None).unwrap_err().contains("401"));
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn they_hear_the_same_from_another_server() {
    let (a, b) = two_servers();
    assert_a_host_hears_of_everything(&a.guest(), &b.url);
}

#[test]
fn a_stream_keeps_a_seek_alive_and_tells_of_its_pairing() {
    let site = TimedSite::new();
    let me = site.guest();
    let sought = seek(&me);
    let mut first_tab = me.inbox();
    first_tab.until(|inbox| newest(inbox)["status"] == "waiting");
    let _open = first_tab.keep_open();

    site.pass(15_000);
    let mut second_tab = me.inbox();
    assert_eq!(seek(&site.guest())["id"], sought["id"]);
    assert_eq!(newest(&second_tab.until(|it| newest(it)["status"] == "playing"))["paired"], true);
}

#[test]
fn a_stream_keeps_an_offer_of_a_rematch_alive() {
    let site = Site::new();
    let (x, o) = (site.guest(), site.guest());
    let game = x.act(&meet(&x, &o, json!({})), "forfeit").ok();
    x.act(&game, "rematch").ok();
    let mut other_screen = x.inbox();
    other_screen.until(|inbox| newest(inbox)["status"] == "over");
    assert!(is_connected(&o.look(&game), "x"));

    let next = o.act(&game, "rematch").ok();
    assert_eq!(
        newest(&other_screen.until(|it| newest(it)["id"] == next["id"]))["status"],
        "playing"
    );
}

#[test]
fn a_bot_hears_that_it_is_challenged() {
    let site = Site::new();
    let bot = site.account("Ana").session("/api/tokens", json!({"name": "Robin"}));
    bot.get("/api/challenges").ok();
    let mut inbox = bot.inbox();
    inbox.until(|_| true);

    let game = site.guest().start(json!({"opponent": "friend", "bot": "Robin"}));
    inbox.until(|inbox| newest(inbox)["id"] == game["id"]);
}
