//! What becomes of a guest who signs up or in.

use serde_json::{Value, json};

use crate::accounts::credentials;
use crate::client::Client;
use crate::online::meet;
use crate::site::Site;

fn ids_of_games(player: &Client) -> Vec<Value> {
    let games = player.get("/api/games").ok();
    games["games"].as_array().unwrap().iter().map(|game| game["id"].clone()).collect()
}

fn sign_in(guest: &Client, bring_games: bool) -> Client {
    let given = json!({"name": "Ana", "password": "open sesame", "bring_games": bring_games});
    guest.session("/api/session", given)
}

#[test]
fn a_guest_may_bring_their_games_and_their_seat_in_play_to_an_account() {
    let site = Site::new();
    let (laptop, guest, ben) = (site.account("Ana"), site.guest(), site.account("Ben"));
    let alone = guest.start(json!({"opponent": "local"}));
    let in_play = guest.play_with(&ben, &meet(&guest, &ben, json!({})), "5-5 5-1");
    let invitation = guest.start(json!({"opponent": "friend"}));
    assert_eq!(ids_of_games(&sign_in(&guest, false)), [] as [Value; 0]);

    let phone = sign_in(&guest, true);
    guest.get("/api/me").refused(401, "bad_token");
    for game in [&alone, &in_play, &invitation] {
        assert!(ids_of_games(&laptop).contains(&game["id"]));
    }

    phone.play(&in_play, 2, "1-5").ok();
    assert_eq!(ben.act(&in_play, "forfeit").ok()["rated"], false, "it began as a guest's game");
    let joined = ben.act(&invitation, "join").ok();
    assert_eq!(json!([joined["players"]["x"]["name"], joined["rated"]]), json!(["Ana", true]));
}

#[test]
fn no_one_gets_both_seats_of_a_game_or_the_games_of_another_account() {
    let site = Site::new();
    let (ana, guest, ben) = (site.account("Ana"), site.guest(), site.account("Ben"));
    let against_herself = meet(&ana, &guest, json!({}));
    ben.start(json!({"opponent": "local"}));

    assert_eq!(sign_in(&guest, true).look(&against_herself)["you"], json!(["x"]));
    assert_eq!(ids_of_games(&sign_in(&ben, true)), [against_herself["id"].clone()]);
    assert_eq!(ids_of_games(&ben).len(), 1);
}

#[test]
fn signing_up_puts_the_account_into_a_waiting_invitation() {
    let site = Site::new();
    let guest = site.guest();
    let invitation = guest.start(json!({"opponent": "friend"}));
    let mut lobby = guest.watch(&invitation);

    guest.post("/api/account", credentials("Ana", "open sesame")).ok();
    let seat = &lobby.until(|game| game["players"]["x"]["account"] == true)["players"]["x"];
    assert_eq!(json!([seat["name"], seat["provisional"]]), json!(["Ana", true]));
}

#[test]
fn a_browser_that_was_signed_out_elsewhere_can_sign_out() {
    let site = Site::new();
    let ana = site.account("Ana");
    ana.delete("/api/session").ok();

    let cookie = format!("ninefold={}", ana.token.unwrap());
    let answer = site.visitor().send("DELETE", "/api/session", &[("cookie", &cookie)], b"");
    assert_eq!(answer.status, 200);
    assert!(answer.headers["set-cookie"].to_str().unwrap().contains("Max-Age=0"));
}
