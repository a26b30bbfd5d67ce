//! Following, challenges, phrases and blocks.

use serde_json::{Value, json};

use crate::accounts::beat;
use crate::backups::contents;
use crate::client::{Client, at};
use crate::evening::{Place, arena, each, id, list, with};
use crate::online::meet;
use crate::site::{Site, wait_until};

fn challenge(from: &Client, whom: Value) -> Value {
    from.start(json!({"opponent": "friend", "challenge": whom}))
}

#[test]
fn a_friend_is_seen_online_with_the_score_against_them() {
    let site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Ben"));
    for (winner, loser) in [(&ana, &ben), (&ben, &ana), (&ana, &ben)] {
        beat(winner, loser);
    }

    ana.post("/api/me/friends", json!({"name": "Ana"})).refused(422, "bad_request");
    ana.post("/api/me/friends", json!({})).refused(422, "bad_request");
    let friend = ana.post("/api/me/friends", json!({"name": "ben"})).ok()["friends"][0].clone();
    assert_eq!(
        json!([friend["name"], friend["account"], friend["online"]]),
        json!(["Ben", true, false])
    );

    let path = format!("/api/me/friends/{}", id(&friend));
    assert_eq!(ana.get(&format!("{path}/score")).ok(), json!({"wins": 2, "draws": 0, "losses": 1}));
    ben.get(&format!("{path}/score")).refused(404, "not_found");
    ben.delete(&path).ok();

    let _tab = ben.inbox().keep_open();
    wait_until(|| ana.get("/api/me/friends").ok()["friends"][0]["online"] == true);
    assert_eq!(ana.delete(&path).ok()["friends"], json!([]));
}

#[test]
fn unfollowing_lifts_no_block_and_unblocking_ends_no_following() {
    let site = Site::new();
    let (ana, _ben) = (site.account("Ana"), site.account("Ben"));
    let friend = ana.post("/api/me/friends", json!({"name": "Ben"})).ok()["friends"][0].clone();

    let lists = ana.delete(&format!("/api/me/blocks/{}", id(&friend))).ok();
    assert_eq!(each(&lists["friends"], "name"), json!(["Ben"]));

    // Another tab still shows him as a friend.
    ana.post("/api/me/blocks", json!({"name": "Ben"})).ok();
    let lists = ana.delete(&format!("/api/me/friends/{}", id(&friend))).ok();
    assert_eq!(each(&lists["blocked"], "name"), json!(["Ben"]));
}

#[test]
fn a_challenge_is_for_one_player_who_may_accept_or_decline_it() {
    let site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Benedikt"));
    let mut inbox = ben.inbox();
    let mut until = |games: Value| inbox.until(|it| each(&it["challenges"], "game") == games);

    let replaced = challenge(&ana, json!({"name": "Benedikt"}));
    let declined = challenge(&ana, json!({"name": "Benedikt"}));
    assert_eq!(
        json!([ana.look(&replaced)["status"], declined["invited"]]),
        json!(["over", "Benedikt"])
    );
    assert_eq!(until(json!([declined["id"]]))["challenges"][0]["from"]["name"], "Ana");

    site.guest().act(&declined, "join").refused(409, "seat_taken");
    site.guest().act(&declined, "cancel").refused(403, "not_a_player");
    ben.act(&declined, "cancel").ok();
    until(json!([]));

    // The answer waits for one who was away. What they withdrew themselves is gone.
    let listed = ana.get("/api/games").ok();
    assert_eq!(each(&listed["games"], "id"), json!([declined["id"]]));
    assert_eq!(
        json!([
            ana.look(&replaced)["challenge_declined"],
            listed["games"][0]["challenge_declined"]
        ]),
        json!([false, true])
    );
    ana.inbox().until(|it| each(&it["games"], "challenge_declined") == json!([true]));

    let accepted = challenge(&ana, json!({"name": "Benedikt"}));
    until(json!([accepted["id"]]));
    assert_eq!(ben.act(&accepted, "join").ok()["status"], "playing");
    until(json!([]));

    let open = challenge(&ana, json!({"name": "Benedikt"}));
    ana.post("/api/me/friends", json!({"name": "Benedikt"})).ok();
    ben.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
    assert_eq!(ana.look(&open)["status"], "over");
    assert!(!contents(&site.database).contains("Benedikt"));
}

#[test]
fn guests_become_friends_through_a_game_and_learn_no_other_name() {
    let site = Site::new();
    let (host, players) = (site.guest(), [site.guest(), site.account("Benedikt")]);
    let event = Place::started(&host, with(arena(), json!({"made_up_names": true})), &players);
    let game = json!({"game": event.game_of(&players[0])["id"]});
    host.post("/api/me/friends", game.clone()).refused(403, "not_a_player");

    let friend = players[0].post("/api/me/friends", game).ok()["friends"][0].clone();
    let made = challenge(&players[0], json!({"friend": friend["id"]}));
    let alias = &event.own(&players[1])["name"];
    assert_eq!(
        json!([friend["name"], friend["account"], made["invited"]]),
        json!([alias, false, alias])
    );
}

#[test]
fn only_a_few_fixed_phrases_can_be_said() {
    let site = Site::new();
    let (x, o) = (site.guest(), site.guest());
    let game = meet(&x, &o, json!({}));
    let say = |who: &Client, phrase| who.post(&at(&game, "/say"), json!({"phrase": phrase}));

    say(&x, "you are bad").refused(422, "bad_request");
    say(&site.guest(), "oops").refused(403, "not_a_player");
    x.act(&game, "forfeit").ok();
    say(&o, "good_game").ok();
    assert_eq!(say(&o, "good_game").ok()["remarks"], json!([{"by": "o", "phrase": "good_game"}]));

    for phrase in ["oops", "thanks"].repeat(4) {
        say(&x, phrase).ok();
    }
    say(&x, "oops").refused(409, "too_many_phrases");
}

#[test]
fn two_of_whom_one_has_blocked_the_other_are_seated_only_in_a_tournament() {
    let site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Ben"));
    let last = ben.act(&meet(&ana, &ben, json!({})), "forfeit").ok();
    ben.post("/api/me/friends", json!({"name": "Ana"})).ok();
    let pending = challenge(&ben, json!({"name": "Ana"}));
    let block = ana.post("/api/me/blocks", json!({"game": last["id"]})).ok()["blocked"][0].clone();
    assert_eq!(
        json!([
            block["name"],
            ben.get("/api/me/friends").ok()["friends"],
            ben.look(&pending)["status"]
        ]),
        json!(["Ben", [], "over"])
    );

    for (one, other, name) in [(&ana, &ben, "Ben"), (&ben, &ana, "Ana")] {
        one.post("/api/me/friends", json!({"name": name})).refused(403, "blocked");
        other.act(&one.start(json!({"opponent": "friend"})), "join").refused(403, "blocked");
        one.post("/api/games", json!({"opponent": "friend", "challenge": {"name": name}}))
            .refused(403, "blocked");
    }
    ben.act(&last, "rematch").ok();
    ana.act(&last, "rematch").refused(403, "blocked");

    let seeks = [&ana, &ben].map(|player| player.post("/api/pairing", json!({})).ok());
    let _tabs = [ana.attend(&seeks[0]), ben.attend(&seeks[1])];
    let third = site.guest().post("/api/pairing", json!({})).ok();
    assert_eq!(json!([seeks[1]["status"], third["status"]]), json!(["waiting", "playing"]));

    let event = Place::started(&site.guest(), arena(), &[ana.clone(), ben.clone()]);
    assert_eq!(event.game_of(&ana)["id"], event.game_of(&ben)["id"]);

    assert!(
        list(&ana.delete(&format!("/api/me/blocks/{}", id(&block))).ok()["blocked"]).is_empty()
    );
    meet(&ana, &ben, json!({}));
}
