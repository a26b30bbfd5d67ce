//! Games at one screen and against the computer.

use serde_json::{Value, json};

use crate::client::{at, ply, race};
use crate::site::Site;

const X_WINS: &str = "1 4 2 5 3";

fn classic() -> Value {
    json!({"rules": "classic", "opponent": "local", "names": ["Ana", "Ben"]})
}

#[test]
fn a_game_holds_what_the_interface_promises() {
    let site = Site::new();
    let me = site.guest();
    let created = me.post(
        "/api/games",
        json!({"opponent": "local", "mark": "o", "first": "x", "names": ["Ana"]}),
    );
    assert_eq!(created.status, 201);
    let game = me.play(&created.json(), 0, "5-5").ok();
    assert_eq!(
        game["position"],
        "........./........./........./........./....x..../........./........./........./......... o 5"
    );
    assert_eq!(game["legal"], json!(["5-1", "5-2", "5-3", "5-4", "5-6", "5-7", "5-8", "5-9"]));
    assert_eq!(
        game["options"][2],
        json!({"move": "5-3", "decides": null, "sends": 3, "ends": null})
    );
    let facts = ["rules", "first", "you", "moves", "turn", "status", "result", "reason", "tally"]
        .map(|key| &game[key]);
    assert_eq!(
        json!(facts),
        json!(["standard", "x", ["x", "o"], ["5-5"], "o", "playing", null, null, {"x": 0, "o": 0, "draws": 0}])
    );
    assert_eq!(
        json!([game["players"]["o"]["name"], game["players"]["x"]["name"]]),
        json!(["Ana", "Player 2"])
    );
    assert_eq!(site.visitor().look(&game)["you"], json!([]));
}

#[test]
fn a_refused_move_gets_its_code_and_changes_nothing() {
    let site = Site::new();
    let me = site.guest();
    let game = me.play_with(&me, &me.start(json!({"opponent": "local"})), "5-5");
    me.play(&game, 1, "5-5").refused(422, "cell_taken");
    assert_eq!(
        me.play(&game, 1, "1-1").refused(422, "wrong_board"),
        "You must play in the centre board."
    );
    for nonsense in ["", "0-0", "5", "5-10", "five", "5-1 5-2"] {
        me.play(&game, 1, nonsense).refused(422, "bad_move");
    }
    me.play(&game, 0, "5-1").refused(409, "stale_ply");
    me.play(&game, 2, "5-1").refused(409, "stale_ply");
    site.guest().play(&game, 1, "5-1").refused(403, "not_a_player");
    site.guest().play(&game, 0, "5-5").refused(403, "not_a_player");
    site.visitor().play(&game, 1, "5-1").refused(401, "not_signed_in");
    assert_eq!(me.look(&game), game);
}

#[test]
fn a_move_sent_twice_counts_once_and_of_two_moves_one_counts() {
    let site = Site::new();
    let me = site.guest();
    for _ in 0..10 {
        let game = me.start(json!({"opponent": "local"}));
        let (a, b) = race(|| me.play(&game, 0, "5-5").ok(), || me.play(&game, 0, "5-5").ok());
        assert_eq!((&a["moves"], &a), (&json!(["5-5"]), &b));
        let (a, b) = race(|| me.play(&game, 1, "5-1").status, || me.play(&game, 1, "5-2").status);
        assert_eq!((a.min(b), a.max(b), ply(&me.look(&game))), (200, 409, 2));
    }
}

#[test]
fn the_end_says_who_won_and_how_and_is_final() {
    let site = Site::new();
    let me = site.guest();
    let game = me.play_with(&me, &me.start(classic()), X_WINS);
    assert_eq!(
        json!([game["status"], game["result"], game["reason"], game["line"], game["legal"]]),
        json!(["over", "x", "line", [1, 2, 3], []])
    );
    assert!(game["ended_at"].as_i64() >= game["started_at"].as_i64());
    me.play(&game, 5, "9").refused(409, "game_over");
    for action in ["takeback", "forfeit", "draw"] {
        me.act(&game, action).refused(409, "game_over");
    }
    assert_eq!(me.play(&game, 4, "3").ok(), game);
}

#[test]
fn the_tally_follows_the_player_and_can_be_cleared() {
    let site = Site::new();
    let me = site.guest();
    let mut game = me.start(json!({"rules": "classic", "opponent": "local", "names": ["Ana", "Ben"], "mark": "random", "first": "random"}));
    let mut starts = std::collections::HashSet::new();
    for wins in 1..=80 {
        let (ana, ben) =
            if game["players"]["x"]["name"] == "Ana" { ("x", "o") } else { ("o", "x") };
        starts.insert((ana, game["first"].to_string()));
        if game["turn"] == ana {
            me.play(&game, 0, "5").ok();
        }
        game = me.act(&game, "forfeit").ok();
        assert_eq!(
            (&game["result"], &game["tally"]),
            (&json!(ana), &json!({ana: wins, ben: 0, "draws": 0}))
        );
        game = me.act(&game, "rematch").ok();
    }
    assert_eq!(starts.len(), 4, "marks and the first move are tossed apart");
    assert_eq!(me.delete(&at(&game, "/tally")).ok()["tally"], json!({"x": 0, "o": 0, "draws": 0}));
    let game = me.act(&game, "draw").ok();
    assert_eq!(me.act(&game, "rematch").ok()["tally"], json!({"x": 0, "o": 0, "draws": 1}));
}

#[test]
fn a_new_game_in_mid_game_scores_nothing_and_is_made_once() {
    let site = Site::new();
    let me = site.guest();
    let game = me.play_with(&me, &me.start(classic()), "5");
    let (first, again) = (me.act(&game, "rematch"), me.act(&game, "rematch"));
    assert_eq!((first.status, again.status, first.json()), (201, 200, again.json()));
    assert_eq!(first.json()["tally"], json!({"x": 0, "o": 0, "draws": 0}));
    let old = me.look(&game);
    assert_eq!(
        json!([old["reason"], old["result"], old["next"]]),
        json!(["aborted", null, first.json()["id"]])
    );
}

#[test]
fn the_opponent_changes_until_the_first_move() {
    let site = Site::new();
    let me = site.guest();
    let game = me.act(&me.play_with(&me, &me.start(classic()), X_WINS), "rematch").ok();
    let change = |body| me.ask("PATCH", &at(&game, ""), body);
    let computer = change(json!({"opponent": "computer"})).ok();
    assert_eq!(
        json!([computer["players"]["o"]["name"], computer["you"], computer["tally"]["x"]]),
        json!(["Level 10", ["x"], 0])
    );
    change(json!({"opponent": "computer", "level": 11})).refused(422, "bad_level");
    let local = change(json!({"opponent": "local"})).ok();
    assert_eq!(json!([local["players"]["o"]["name"], local["tally"]["x"]]), json!(["Ben", 1]));
    me.play(&game, 0, "5").ok();
    change(json!({"opponent": "computer"})).refused(409, "game_started");
}

#[test]
fn the_computer_plays_whole_games_under_every_rule_set() {
    let site = Site::new();
    let me = site.guest();
    for rules in ["standard", "most-boards", "open-boards", "classic"] {
        let mut game =
            me.start(json!({"rules": rules, "opponent": "computer", "level": 3, "first": "o"}));
        let mut socket = me.watch(&game);
        loop {
            let played = ply(&game);
            game = socket.until(|game| {
                ply(game) >= played && (game["turn"] == "x" || game["status"] == "over")
            });
            let Some(mv) = game["legal"][0].as_str() else { break };
            game = me.play(&game, ply(&game), mv).ok();
        }
        assert!(game["result"].is_string(), "{game}");
    }
}

#[test]
fn taking_back_against_the_computer_returns_to_my_turn() {
    let site = Site::new();
    let me = site.guest();
    let game = me.start(json!({"opponent": "computer", "level": 10}));
    me.act(&game, "takeback").refused(409, "nothing_to_take_back");
    me.play(&game, 0, "5-1").ok();
    assert_eq!(me.act(&game, "takeback").ok()["moves"], json!([]));
    me.play(&game, 0, "5-9").ok();
    let answered = me.until(&game, |game| ply(game) == 2);
    assert!(answered["moves"][1].as_str().unwrap().starts_with("9-"), "{answered}");
    me.act(&game, "draw").refused(409, "offer_declined");
    me.post(&at(&game, "/takeback"), json!({"ply": 4})).refused(409, "stale_ply");
    assert_eq!(me.post(&at(&game, "/takeback"), json!({"ply": 2})).ok()["moves"], json!([]));
}

#[test]
fn a_game_with_no_line_left_can_be_ended() {
    let site = Site::new();
    let me = site.guest();
    let game =
        me.start(json!({"rules": "classic", "opponent": "computer", "position": "x...o.... x"}));
    assert_eq!(game["dead"], false);
    let game =
        me.start(json!({"rules": "classic", "opponent": "computer", "position": "xoxxooox. x"}));
    assert_eq!(
        (&game["dead"], &me.act(&game, "draw").ok()["reason"]),
        (&json!(true), &json!("dead"))
    );
    let impossible = json!({"rules": "classic", "opponent": "local", "position": "xxxx..... o"});
    assert!(me.post("/api/games", impossible).refused(422, "bad_position").contains("marks"));
}

#[test]
fn names_stay_text_in_the_game_and_its_record() {
    let site = Site::new();
    let me = site.guest();
    let names = ["\"]\n[Result \"0-1\"] <b>'; --", &"🦊".repeat(40)];
    let game = me.play_with(
        &me,
        &me.start(json!({"rules": "classic", "opponent": "local", "names": names})),
        X_WINS,
    );
    assert_eq!(json!([game["players"]["x"]["name"], game["players"]["o"]["name"]]), json!(names));
    let record = site.visitor().get(&at(&game, "/record"));
    assert_eq!(record.headers["content-type"], "text/plain; charset=utf-8");
    let results: Vec<_> = record.text.lines().filter(|line| line.starts_with("[Result")).collect();
    assert_eq!(results, ["[Result \"1-0\"]"]);
    assert!(record.text.ends_with("\n\n1. 1 4 2. 2 5 3. 3 1-0\n"), "{}", record.text);
    for name in ["a".repeat(41), "a\0".into()] {
        me.post("/api/games", json!({"opponent": "local", "names": [name]}))
            .refused(422, "bad_name");
        me.post("/api/guests", json!({"name": name})).refused(422, "bad_name");
    }
}

#[test]
fn my_games_are_listed_newest_first_in_pages() {
    let site = Site::new();
    let me = site.guest();
    let mut made: Vec<_> = (0..25).map(|_| me.start(classic())).collect();
    made.sort_by_key(|game| -game["created_at"].as_i64().unwrap());
    site.guest().start(classic());
    let page = |query: &str| {
        me.get(&format!("/api/games{query}")).ok()["games"].as_array().unwrap().clone()
    };
    let first = page("");
    let listed =
        [first.clone(), page(&format!("?before={}", first[19]["id"].as_str().unwrap()))].concat();
    assert_eq!((first.len(), listed.len()), (20, 25));
    assert!(
        made.iter()
            .zip(&listed)
            .all(|(made, at)| listed.contains(made) && made["created_at"] == at["created_at"])
    );
    assert_eq!(me.get("/api/me/records").text.matches("[Date ").count(), 25);
}
