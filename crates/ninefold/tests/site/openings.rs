//! The opening book, and the count of what was played.

use serde_json::{Value, json};

use crate::accounts::beat;
use crate::backups::{contents, move_to_another_database};
use crate::client::{Client, at};
use crate::evening::{Place, swiss, with};
use crate::pairing::seek;
use crate::site::{Site, wait_until};
use crate::uploads::{created, moved, upload};

fn look_up(site: &Site, query: &str) -> Value {
    site.visitor().get(&format!("/api/openings?{query}")).ok()
}

/// How many games went on with a move, whether the book knows it or not.
pub fn games(site: &Site, moves: &str, next: &str) -> u64 {
    games_under("standard", site, moves, next)
}

pub fn games_under(rules: &str, site: &Site, moves: &str, next: &str) -> u64 {
    let opening = look_up(site, &format!("rules={rules}&moves={moves}"));
    let mut legal =
        ["moves", "others"].into_iter().flat_map(|list| opening[list].as_array().unwrap());

    legal.find(|it| it["move"] == next).unwrap()["games"].as_u64().unwrap()
}

/// Plays these moves, and then gives the game up.
fn play_out(one: &Client, other: &Client, game: &Value, moves: &str) -> Value {
    let begins = one.look(game)["you"][0] == game["first"];
    let (first, second) = if begins { (one, other) } else { (other, one) };
    one.act(&first.play_with(second, game, moves), "forfeit").ok()
}

fn play_paired(one: &Client, other: &Client, moves: &str) -> Value {
    let _waiting = one.attend(&seek(one));
    play_out(one, other, &seek(other), moves)
}

fn play_at_one_screen(player: &Client, setup: Value, moves: &str) -> Value {
    play_out(player, player, &player.start(with(json!({"opponent": "local"}), setup)), moves)
}

#[test]
fn the_book_gives_its_moves_best_first_and_every_other_legal_move_beside_them() {
    let site = Site::new();

    for rules in ["standard", "most-boards", "open-boards"] {
        let opening = look_up(&site, &format!("rules={rules}&moves="));
        let moves = opening["moves"].as_array().unwrap();
        assert_eq!((moves.len(), &opening["others"]), (81, &json!([])));
        assert!(moves.is_sorted_by(|a, b| a["chances"].as_f64() >= b["chances"].as_f64()));
    }

    let opening = look_up(&site, "moves=5-5");
    let corner = opening["moves"].as_array().unwrap().iter().find(|it| it["move"] == "5-3");
    let corner = corner.unwrap();
    assert_eq!(opening["name"], "Centre of the centre");
    assert_eq!(corner["name"], look_up(&site, "moves=55,%205.3")["name"]);
    assert_eq!(corner["description"], "Corner reply");
    assert_eq!(corner["twins"], json!(["5-1", "5-3", "5-7", "5-9"]));
    assert_eq!(corner["games"], 0);

    let beyond = look_up(&site, "moves=1-2,2-1,1-3,3-1,1-4,4-1,1-7,7-1");
    assert_eq!(beyond["moves"], json!([]));
    assert_eq!(beyond["others"].as_array().unwrap().len(), 5);
}

#[test]
fn a_line_that_cannot_be_looked_up_is_refused_with_its_fault() {
    let site = Site::new();
    let too_many = format!("moves={}", ["5-5"; 82].join(","));

    for (query, code, words) in [
        (
            "moves=5-5,1-1",
            "wrong_board",
            r#"Move 2 ("1-1") is illegal. You must play in the centre"#,
        ),
        ("moves=5-5,5-5", "cell_taken", r#"Move 2 ("5-5")"#),
        ("moves=5-5,5-1,e5", "bad_move", r#"Move 3 ("e5")"#),
        ("moves=5", "bad_move", r#"Move 1 ("5")"#),
        (&too_many, "bad_request", "at most 81 moves"),
        ("rules=classic&moves=5", "no_book", "classic"),
        ("rules=chess", "bad_request", "rules"),
    ] {
        let detail = site.visitor().get(&format!("/api/openings?{query}")).refused(422, code);
        assert!(detail.contains(words), "{detail}");
    }
}

#[test]
fn finished_games_of_every_kind_are_counted_once_with_their_mirror_images() {
    let site = Site::new();
    let (ana, ben) = (site.guest(), site.guest());

    beat(&ana, &ben);
    let given_up = json!({"ended": {"result": "o", "reason": "forfeit"}});
    upload(&ana, 0, &[created(json!({})), moved("5-5"), moved("5-3"), given_up]).ok();
    let empty = format!("{} o -", ["........."; 9].join("/"));
    play_at_one_screen(&ana, json!({"position": empty}), "5-5 5-7");

    let first = play_paired(&ana, &ben, "5-5 5-1 1-2 2-3");
    wait_until(|| games(&site, "", "5-5") == 4);
    ana.act(&first, "takeback").refused(409, "game_over");
    ana.post(&at(&first, "/rematch"), json!({})).ok();

    play_paired(&ana, &ben, "5-5 5-9 9-6 6-3 3-3");
    wait_until(|| games(&site, "5-5,5-9,9-6,6-3", "3-3") > 0);

    for (moves, next, count) in [
        ("", "5-5", 5),
        ("5-5", "5-7", 5),
        ("5-5", "5-2", 0),
        ("5-5,5-3", "3-2", 2),
        ("5-5,5-3", "3-6", 2),
        ("5-5,5-3,3-2", "2-1", 2),
        ("5-5,5-3,3-2", "2-3", 0),
    ] {
        assert_eq!(games(&site, moves, next), count, "{moves} {next}");
    }
    assert_eq!(games_under("most-boards", &site, "", "5-5"), 0);
}

#[test]
fn a_tournaments_game_counts_but_not_a_clubs_nor_one_that_was_set_up() {
    let site = Site::new();
    let (host, players) = (site.guest(), [site.account("Ana"), site.account("Ben")]);
    let [ana, ben] = &players;
    let play_in = |setup, moves| {
        let event = Place::started(&host, setup, &players);
        play_out(ana, ben, &event.game_of(ana), moves);
    };

    play_in(with(swiss(1), json!({"club": Place::club(&host, &players).id()})), "1-1 1-2");
    let set_up = format!("x......../{} o 1", ["........."; 8].join("/"));
    play_at_one_screen(ana, json!({"position": set_up}), "1-5 5-1");

    // The games of one round of counting come in any order, so only the next shows that it is over.
    for count in 1..=2 {
        play_in(swiss(1), "5-5 5-1");
        wait_until(|| games(&site, "", "5-5") == count);
    }
    assert_eq!([games(&site, "", "1-1"), games(&site, "", "1-5")], [0, 0]);
}

#[test]
fn counts_move_with_a_backup_and_go_with_their_game() {
    let old = Site::new();
    let [ana, ben, cleo, dan] = ["Ana", "Ben", "Cleo", "Dan"].map(|name| old.account(name));
    play_paired(&ana, &ben, "5-5 5-1");
    play_paired(&cleo, &dan, "5-5 5-2");
    play_at_one_screen(&cleo, json!({}), "5-5 5-2");
    wait_until(|| games(&old, "", "5-5") == 3);

    let site = move_to_another_database(&old);
    for leaver in [cleo, ana, ben] {
        leaver
            .via(&site.url)
            .ask("DELETE", "/api/account", json!({"password": "open sesame"}))
            .ok();
    }

    wait_until(|| games(&site, "", "5-5") == 1);
    assert_eq!([games(&site, "5-5", "5-1"), games(&site, "5-5", "5-2")], [0, 1]);
}

#[test]
fn a_line_that_only_a_deleted_game_played_is_not_kept() {
    let site = Site::new();
    let ana = site.account("Ana");
    play_at_one_screen(&ana, json!({}), "5-5 5-1 1-2 2-3 3-4 4-6 6-7 7-8 8-9 9-1 1-3 3-2 2-4");
    wait_until(|| games(&site, "", "5-5") == 1);
    assert!(contents(&site.database).contains("5-5 5-1"));

    ana.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
    assert!(!contents(&site.database).contains("5-5"));
}

#[test]
fn a_review_says_how_far_a_game_from_the_empty_board_followed_the_book() {
    let site = Site::new();
    let opening_of = |study: Value| {
        let lines = site.visitor().post("/api/review", study).text;
        let last: Value = serde_json::from_str(lines.lines().last().unwrap()).unwrap();
        last["review"].get("opening").unwrap().clone()
    };

    let unknown = look_up(&site, "moves=1-2,2-3,3-4")["others"][0]["move"].clone();
    let left = opening_of(json!({"first": "o", "moves": ["1-2", "2-3", "3-4", unknown]}));
    let name = &look_up(&site, "moves=1-2,2-3,3-4")["name"];
    assert_eq!(left, json!({"name": name, "book_moves": 3}));

    let set_up = format!("x......../{} o 1", ["........."; 8].join("/"));
    assert!(opening_of(json!({"position": set_up, "moves": ["1-5"]})).is_null());
    assert!(opening_of(json!({"rules": "classic", "moves": ["5"]})).is_null());
}
