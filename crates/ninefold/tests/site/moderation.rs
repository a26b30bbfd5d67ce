//! Reports, moderators and rude names.

use serde_json::{Value, json};

use crate::accounts::{beat, credentials};
use crate::backups::contents;
use crate::client::{Client, at};
use crate::evening::{Place, arena, each, id, list, with};
use crate::online::meet;
use crate::site::{Site, failure};

fn moderator(site: &Site) -> Client {
    let account = site.account("Mod");
    assert!(site.database.run(&["moderator", "mod"]).status.success());
    account
}

fn rating(player: &Client) -> Value {
    player.get("/api/me").ok()["rating"].clone()
}

#[test]
fn only_the_command_makes_a_moderator() {
    let site = Site::new();
    let (moderator, ana) = (moderator(&site), site.account("Ana"));
    assert!(failure(site.database.run(&["moderator", "Nobody"])).contains("no account"));
    assert_eq!(moderator.get("/api/me").ok()["moderator"], true);
    assert_eq!(ana.get("/api/players/Mod").ok()["player"].get("moderator"), None);
    moderator.get("/api/moderation").ok();

    assert!(site.database.run(&["moderator", "Mod", "--revoke"]).status.success());
    for other in [&moderator, &ana, &site.guest()] {
        other.get("/api/moderation").refused(403, "not_a_moderator");
        other
            .post("/api/moderation", json!({"act": "suspend", "name": "Ana"}))
            .refused(403, "not_a_moderator");
    }
}

#[test]
fn signing_in_and_renaming_show_a_player_as_they_see_themselves() {
    let site = Site::new();
    let (moderator, guest) = (moderator(&site), site.guest());
    let session = site.visitor().post("/api/session", credentials("Mod", "open sesame")).json();
    assert_eq!(session["player"]["moderator"], true);

    let game = meet(&guest, &moderator, json!({}));
    moderator.post("/api/reports", json!({"game": game["id"], "reason": "conduct"})).ok();
    let report = moderator.get("/api/moderation").ok()["reports"][0]["id"].clone();
    moderator.post("/api/moderation", json!({"act": "suspend", "report": report})).ok();

    let renamed = guest.ask("PATCH", "/api/me", json!({"name": "Ana"})).ok();
    assert_eq!(json!([renamed["name"], renamed["suspended"]]), json!(["Ana", true]));
}

#[test]
fn a_cheat_is_reported_suspended_and_their_ratings_undone_and_all_of_it_is_logged() {
    let site = Site::new();
    let (moderator, cheat, ana, ben) =
        (moderator(&site), site.account("Cheetah"), site.account("Ana"), site.account("Ben"));
    beat(&ana, &ben);
    let fair = rating(&ana);
    let (_, game) = (beat(&cheat, &ana), beat(&cheat, &ana));
    let in_play = meet(&cheat, &ben, json!({}));
    let local = cheat.start(json!({"opponent": "local"}));

    for _ in 0..2 {
        ana.post("/api/reports", json!({"game": game["id"], "reason": "cheating"})).ok();
    }
    let reports = moderator.get("/api/moderation").ok()["reports"].clone();
    assert_eq!(
        json!([each(&reports, "name"), reports[0]["game"]]),
        json!([["Cheetah"], game["id"]])
    );
    assert_eq!(each(&ana.get("/api/me/data").ok()["reports"], "reason"), json!(["cheating"]));
    let act = |act| {
        moderator.post("/api/moderation", json!({"act": act, "report": reports[0]["id"]})).ok()
    };

    act("suspend");
    assert_eq!(ben.look(&in_play)["status"], "over");
    assert_eq!(cheat.get("/api/me").ok()["suspended"], true);
    ben.post("/api/games", json!({"opponent": "friend", "challenge": {"name": "Cheetah"}}))
        .refused(403, "blocked");
    cheat.post("/api/pairing", json!({})).refused(403, "suspended");
    cheat.post(&at(&in_play, "/say"), json!({"phrase": "oops"})).refused(403, "suspended");

    cheat.act(&ben.start(json!({"opponent": "friend"})), "join").refused(403, "suspended");
    Place::tournament(&ben, arena()).act(&cheat, "join").refused(403, "suspended");
    cheat.ask("PATCH", &at(&local, ""), json!({"opponent": "friend"})).refused(403, "suspended");

    for _ in 0..2 {
        act("undo_ratings");
        assert_eq!(
            json!([rating(&ana), rating(&cheat), ana.look(&game)["rated"]]),
            json!([fair, 1500, false])
        );
    }
    assert_eq!(list(&ana.get("/api/players/Ana").ok()["ratings"]).last().unwrap()["rating"], fair);

    act("close");
    let after = act("reinstate");
    cheat.act(&game, "rematch").ok();
    assert_eq!(ana.act(&game, "rematch").ok()["rated"], true);
    assert_eq!(after["reports"], json!([]));
    assert_eq!(
        each(&after["log"], "act"),
        json!(["reinstate", "close", "undo_ratings", "undo_ratings", "suspend"])
    );
    assert_eq!(
        json!([after["log"][0]["moderator"], after["log"][0]["name"]]),
        json!(["Mod", "Cheetah"])
    );

    cheat.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
    assert!(!contents(&site.database).contains("Cheetah"));
    assert_eq!(list(&moderator.get("/api/moderation").ok()["log"]).len(), 5);
}

#[test]
fn a_renamed_player_loses_the_name_in_their_games_too() {
    let site = Site::new();
    let (moderator, ana, guest) = (moderator(&site), site.account("Nasty One"), site.guest());
    let game =
        ana.act(&guest.start(json!({"opponent": "friend", "names": ["Nasty Two"]})), "join").ok();
    let (event, club) =
        (Place::tournament(&ana, arena()), ana.post("/api/clubs", json!({"name": "Club"})).ok());
    let clubs_event = Place::tournament(&ana, with(arena(), json!({"club": club["id"]})));
    for event in [&event, &clubs_event] {
        event.act(&ana, "join").ok();
    }
    ana.post("/api/reports", json!({"game": game["id"], "reason": "name"})).ok();
    let report = moderator.get("/api/moderation").ok()["reports"][0]["id"].clone();

    moderator
        .post("/api/moderation", json!({"act": "rename", "name": "Nasty One", "new_name": "Mod"}))
        .refused(409, "name_taken");
    moderator
        .post("/api/moderation", json!({"act": "rename", "name": "Nasty One", "new_name": "Ana"}))
        .ok();
    let log =
        moderator.post("/api/moderation", json!({"act": "rename", "report": report})).ok()["log"]
            .clone();

    let seats = &ana.look(&game)["players"];
    assert_eq!(json!([seats["x"]["name"], seats["o"]["name"]]), each(&log, "new_name"));
    let member = Place(format!("/api/clubs/{}", id(&club))).own(&ana);
    for place in [event.own(&ana), clubs_event.own(&ana), member] {
        assert_eq!(place["name"], "Ana");
    }
    for name in ["Ana", "nasty one"] {
        let session =
            site.visitor().post("/api/session", json!({"name": name, "password": "open sesame"}));
        assert_eq!(session.ok()["player"]["name"], "Ana");
    }

    site.visitor()
        .post("/api/account", json!({"name": "Nasty One", "password": "open sesame"}))
        .refused(409, "name_taken");
}

#[test]
fn a_guest_cannot_take_back_a_name_that_a_moderator_took() {
    let site = Site::new();
    let (moderator, ana, guest) = (moderator(&site), site.account("Ana"), site.guest());
    let rename = |name: &str| guest.ask("PATCH", "/api/me", json!({"name": name}));
    rename("Nasty").ok();
    let game = meet(&ana, &guest, json!({}));
    ana.post("/api/reports", json!({"game": game["id"], "reason": "name"})).ok();

    let report = moderator.get("/api/moderation").ok()["reports"][0]["id"].clone();
    moderator.post("/api/moderation", json!({"act": "rename", "report": report})).ok();
    rename("NASTY").refused(422, "bad_name");
    rename("Nice").ok();
}

#[test]
fn a_rude_name_is_refused_wherever_others_would_see_it() {
    let site = Site::new();
    let (guest, owner, name) = (site.guest(), site.account("Ana"), "sh1thead");
    let (event, club) = (Place::tournament(&owner, arena()), Place::club(&owner, &[]));
    let invitation = owner.start(json!({"opponent": "friend"}));

    for reply in [
        guest.post("/api/guests", json!({"name": name})),
        guest.ask("PATCH", "/api/me", json!({"name": name})),
        guest.post("/api/account", json!({"name": name, "password": "open sesame"})),
        owner.post("/api/tokens", json!({"name": name})),
        guest.post("/api/games", json!({"opponent": "friend", "names": [name]})),
        guest.post(&at(&invitation, "/join"), json!({"name": name})),
        guest.post("/api/tournaments", with(arena(), json!({"name": name}))),
        guest.post(&event.at("/join"), json!({"name": name})),
        guest.post("/api/clubs", json!({"name": name})),
        guest.post("/api/me/clubs", json!({"code": club.look(&owner)["code"], "name": name})),
    ] {
        assert!(reply.refused(422, "bad_name").contains("offend"));
    }

    let local = guest.start(json!({"opponent": "local", "names": [name]}));
    guest.ask("PATCH", &at(&local, ""), json!({"opponent": "friend"})).refused(422, "bad_name");
}
