use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::{Client, Reply};
use crate::site::{Database, Site, eventually, wait_until};

/// X's corners lure O into 3, and X's 7 is then a fork.
const FORK: &str = "1 5 9 3 7 4 8";

/// Its review takes a while.
const LONG_GAME: &str = r#"{"first": "o", "moves": ["2-8", "8-6", "6-3", "3-1", "1-4", "4-8", "8-7",
    "7-4", "4-9", "9-3", "3-8", "8-3", "3-5", "5-6", "6-1", "1-6", "6-2", "2-5", "5-4", "4-5"]}"#;

fn last_line(reply: Reply) -> Value {
    assert_eq!(reply.headers["content-type"], "application/x-ndjson", "{reply:?}");
    serde_json::from_str(reply.text.lines().last().unwrap()).unwrap()
}

fn classic(moves: &str) -> Value {
    json!({"rules": "classic", "moves": moves.split(' ').collect::<Vec<_>>()})
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[field]).collect()
}

fn paste(visitor: &Client, query: &str, text: impl AsRef<[u8]>) -> Reply {
    visitor.send("POST", &format!("/api/paste{query}"), &[], text.as_ref())
}

#[test]
fn a_scene_says_what_a_game_says() {
    let site = Site::new();
    let (player, visitor) = (site.guest(), site.visitor());
    let game = player.play_with(
        &player,
        &player.start(json!({"opponent": "local"})),
        "5-1 1-5 5-9 9-5 5-5",
    );
    let scene = visitor.post("/api/scene", json!({"moves": game["moves"]})).ok();
    for field in
        ["start", "start_owners", "history", "position", "turn", "options", "line", "result"]
    {
        assert_eq!(scene[field], game[field], "{field}");
    }
    assert_eq!(scene["owners"][4], "x");
    assert_eq!(visitor.post("/api/scene", json!({"game": game["id"]})).ok(), scene);
    assert_eq!(
        visitor.post("/api/scene", json!({"game": game["id"], "ply": 1})).ok()["moves"],
        json!(["5-1"])
    );

    for (study, status, code) in [
        (json!({"moves": ["5-5", "1-1"]}), 422, "wrong_board"),
        (json!({"moves": ["five"]}), 422, "bad_move"),
        (json!({"rules": "classic", "position": "xx....... o"}), 422, "bad_position"),
        (json!({"game": game["id"], "ply": 6}), 422, "bad_request"),
        (json!({"game": game["id"], "moves": ["1-1"]}), 422, "bad_request"),
        (json!({"game": "nothing"}), 404, "not_found"),
    ] {
        visitor.post("/api/scene", study).refused(status, code);
    }
}

#[test]
fn an_online_game_gets_no_help_until_it_is_over() {
    let site = Site::new();
    let (host, friend) = (site.guest(), site.guest());
    let game = host.start(json!({"opponent": "friend", "rules": "classic"}));
    friend.act(&game, "join").ok();
    host.play_with(&friend, &game, "1 5 9 3");
    let study = json!({"game": game["id"]});
    for route in ["scene", "hint", "review", "analysis", "judgement"] {
        host.post(&format!("/api/{route}"), study.clone()).refused(409, "game_in_progress");
    }
    host.play_with(&friend, &game, "7 4 8");
    let review = &last_line(friend.post("/api/review", study.clone()))["review"];
    assert_eq!(review["turning_points"], json!([3]));
    friend.post("/api/hint", study).refused(409, "game_over");
}

#[test]
fn a_mistake_is_explained_and_can_be_tried_again() {
    let site = Site::new();
    let visitor = site.visitor();
    let last = last_line(visitor.post("/api/review", classic(FORK)));
    assert_eq!((&last["done"], &last["total"]), (&json!(7), &json!(7)));
    let mistake = &last["review"]["moves"][3];
    assert_eq!((&mistake["judgement"], &mistake["mark"]), (&json!("blunder"), &json!("o")));
    assert_eq!(mistake["after"], json!({"chances": 0.0, "proof": "loss", "moves": 2}));
    assert_eq!(each(&mistake["line"], "move"), ["3", "7"]);
    assert_eq!(mistake["best_line"][0]["move"], mistake["best"]);
    assert!(mistake["explanation"].as_str().unwrap().contains("two threats at once"));

    let is_right = |moves| visitor.post("/api/judgement", classic(moves)).ok()["right"].clone();
    assert_eq!([is_right("1 5 9 7"), is_right("1 5 9 8")], [false, true]);
    visitor.post("/api/judgement", json!({})).refused(422, "no_move");
    assert_eq!(visitor.post("/api/hint", classic("1 5 9 3")).ok()["move"], "7");
    let analysis = last_line(visitor.post("/api/analysis", classic("1 5 9 3")));
    assert_eq!(
        analysis["lines"][0]["value"],
        json!({"chances": 100.0, "proof": "win", "moves": 2})
    );
    assert_eq!(analysis["lines"].as_array().unwrap().len(), 5);
    assert_eq!(last_line(visitor.post("/api/analysis", classic(FORK)))["lines"], json!([]));
}

#[test]
fn the_coach_speaks_to_the_player_and_names_their_opponent() {
    let site = Site::new();
    let visitor = site.visitor();
    let ask = |route: &str, moves, voice: Value| {
        let mut study = classic(moves);
        study["voice"] = voice;
        visitor.post(&format!("/api/{route}"), study)
    };

    let review = &last_line(ask("review", FORK, json!({"you": "o", "x": "Fox"})))["review"];
    let moment = &review["moments"][0];
    assert_eq!([&review["decisive"], &moment["index"]], [3, 3]);
    assert_eq!([&moment["kind"], &moment["headline"]], ["decisive", "You allowed a fork"]);
    assert!(moment["summary"].as_str().unwrap().contains("let Fox set up"));
    assert_eq!(moment["picture"]["threats"], json!([{"mark": "x", "move": "7"}]));
    assert_eq!(review["advice"]["lesson"], "classic-fork");

    let hint = ask("hint", "1 5 2", json!({"x": "Fox"})).ok();
    assert_eq!(hint["idea"], "Fox has two in a row. Stop it while you can.");
    assert_eq!(hint["explanation"]["summary"], "This move blocks Fox’s two in a row.");

    for route in ["review", "hint", "judgement"] {
        ask(route, "1 5", json!({"x": "x".repeat(41)})).refused(422, "bad_name");
    }
}

#[test]
fn a_paste_becomes_a_study_or_a_clear_refusal() {
    let site = Site::new();
    let visitor = site.visitor();
    let games =
        &paste(&visitor, "", b"[X \"Ren\xe9e\"]\r\n[First \"o\"]\r\ne5 d6 0-1\r\nx...o.... x").ok()
            ["games"];
    let study = json!({"rules": "standard", "first": "o", "moves": ["5-5", "5-1"]});
    assert_eq!(games[0], json!({"study": study, "x": "Renée", "o": null, "result": "o"}));
    assert_eq!(
        visitor.post("/api/scene", games[1]["study"].clone()).ok()["position"],
        "x...o.... x"
    );

    assert!(
        paste(&visitor, "", "5-5\n2-2").refused(422, "unreadable").starts_with("Line 2: Move 2")
    );
    paste(&visitor, "", "1 2 4 7").refused(422, "ambiguous");
    assert_eq!(
        paste(&visitor, "?from=codingame", "1 2 4 7").ok()["games"][0]["study"]["moves"][0],
        "1-6"
    );
    assert_eq!(
        paste(&visitor, "?rules=classic", "1 2 4 7").ok()["games"][0]["study"]["moves"][0],
        "1"
    );
    let padded = |length: usize| format!("5-5{}", "\n".repeat(length - 3));
    paste(&visitor, "", padded(1 << 20)).ok();
    paste(&visitor, "", padded((1 << 20) + 1)).refused(413, "too_large");
    paste(&visitor, "", "55 *\n".repeat(10_001)).refused(413, "too_large");
}

#[test]
fn a_partial_paste_lists_its_bad_games_beside_the_others() {
    let site = Site::new();
    let visitor = site.visitor();
    let text = "5-5 *\n5-5 5-5 *\nhttps://ninefold.test/game/a1B2\n1-1 (2-2) *";

    let answer = paste(&visitor, "?partial=true", text).ok();
    let studies = [0, 1].map(|index| &answer["games"][index]["study"]["moves"]);
    assert_eq!(studies, [&json!(["5-5"]), &json!(["1-1"])]);

    let detail = "Line 2: Move 2 (5-5) is illegal. That cell is taken.";
    let refused = json!({"line": 2, "code": "unreadable", "detail": detail, "game": null});
    assert_eq!(answer["refused"][0], refused);
    assert_eq!(answer["refused"][1]["game"], "a1B2");

    assert_eq!(paste(&visitor, "", text).refused(422, "unreadable"), detail);
    paste(&visitor, "?partial=true", "00 *\n".repeat(10_001)).refused(413, "too_large");
}

#[test]
fn every_lesson_can_be_played_through() {
    let site = Site::new();
    let visitor = site.visitor();
    for lesson in visitor.get("/api/lessons").ok()["lessons"].as_array().unwrap() {
        for (index, step) in lesson["steps"].as_array().unwrap().iter().enumerate() {
            let path = format!("/api/lessons/{}/steps/{index}", lesson["id"].as_str().unwrap());
            assert_eq!(visitor.post(&path, json!({"move": step["solution"]})).ok()["right"], true);
        }
    }
    let verdict = visitor.post("/api/lessons/sending/steps/0", json!({"move": "5-1"})).ok();
    assert_eq!(verdict["right"], false);
    assert_eq!(verdict["explanation"]["headline"], "That sends O somewhere else");
    let text = verdict["explanation"]["text"].as_str().unwrap();
    assert!(text.ends_with("You played 5-1. That sends O to the top left board."), "{text}");
    let arrows = json!([{"mark": "x", "from": "5-1", "to": 1}]);
    assert_eq!(verdict["explanation"]["picture"]["arrows"], arrows);
    visitor
        .post("/api/lessons/sending/steps/1", json!({"move": "1-1"}))
        .refused(422, "wrong_board");
    for path in ["sending/steps/9", "sending/steps/x", "nothing/steps/0"] {
        visitor
            .post(&format!("/api/lessons/{path}"), json!({"move": "5-1"}))
            .refused(404, "not_found");
    }
}

#[test]
fn a_puzzle_is_solved_or_failed_and_the_rating_follows() {
    let site = Site::new();
    let visitor = site.visitor();
    let puzzle = visitor.get("/api/puzzles/daily").ok();
    let path = format!("/api/puzzles/{}", puzzle["id"].as_str().unwrap());
    assert_eq!(visitor.get(&path).ok(), puzzle);
    let attempt =
        |moves: &[&Value]| visitor.post(&format!("{path}/tries"), json!({"moves": moves})).ok();
    let solution = each(&puzzle["solution"], "move");

    let first = attempt(&solution[..1]);
    assert_eq!(
        (&first["state"], &first["scene"]["moves"]),
        (&json!("continue"), &json!(solution[..2]))
    );
    let solved = attempt(&solution);
    assert_eq!(
        (&solved["state"], &solved["scene"]["result"]),
        (&json!("solved"), &puzzle["scene"]["turn"])
    );
    assert!(solved["rating"]["rating"].as_f64() > Some(1000.0));
    let wrong = each(&puzzle["scene"]["options"], "move")
        .into_iter()
        .find(|&mv| mv != solution[0])
        .unwrap();
    let failed = attempt(&[wrong]);
    assert_eq!(
        (&failed["state"], &failed["explanation"]["line"][0]["move"]),
        (&json!("failed"), wrong)
    );
    assert!(failed["rating"]["rating"].as_f64() < Some(1000.0));
    assert_eq!(attempt(&[])["rating"], failed["rating"]);

    let refused = |body, code| visitor.post(&format!("{path}/tries"), body).refused(422, code);
    refused(json!({"moves": solution[..2]}), "bad_move");
    refused(
        json!({"moves": [], "rating": {"rating": 1e300, "deviation": 0, "volatility": 0}}),
        "bad_request",
    );
    visitor.get("/api/puzzles/nothing").refused(404, "not_found");
    let next = visitor.get("/api/puzzles/next?rating=1500&theme=sacrifice&seen=a,b").ok();
    assert!(next["themes"].as_array().unwrap().contains(&json!("sacrifice")));
}

/// Sends a request's headers, which promise so many bytes.
fn begin_to_ask(site: &Site, route: &str, length: usize) -> TcpStream {
    let mut stream = TcpStream::connect(site.address()).unwrap();
    write!(stream, "POST /api/{route} HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n\r\n")
        .unwrap();
    stream.set_nonblocking(true).unwrap();
    stream
}

fn status(mut stream: &TcpStream) -> Option<String> {
    let mut start = [0; 12];
    stream.read_exact(&mut start).ok()?;
    Some(String::from_utf8_lossy(&start[9..]).into_owned())
}

#[test]
fn stalled_pastes_hold_thirty_places_of_their_own_and_leaving_frees_one() {
    let site = Site::with(&Database::new(), &[]);
    let began = Instant::now();
    let pastes: Vec<_> = (0..31).map(|_| begin_to_ask(&site, "paste", 1)).collect();
    assert_eq!(eventually(|| pastes.iter().find_map(status)), "429");
    site.visitor().post("/api/hint", json!({})).ok();

    drop(pastes);
    wait_until(|| paste(&site.visitor(), "", "5-5").status == 200);
    assert!(began.elapsed() < Duration::from_secs(15), "the place was freed only by a time limit");
}

#[test]
fn one_address_has_thirty_questions_and_another_is_answered_before_them() {
    let site = Site::with(&Database::new(), &["--trusted-proxy", "127.0.0.0/8"]);
    let mut reviews: Vec<_> =
        (0..30).map(|_| begin_to_ask(&site, "review", LONG_GAME.len())).collect();
    for review in &mut reviews {
        review.write_all(LONG_GAME.as_bytes()).unwrap();
        assert_eq!(eventually(|| status(review)), "200");
    }
    site.visitor().post("/api/hint", json!({})).refused(429, "too_many_requests");

    site.visitor().send("POST", "/api/hint", &[("x-forwarded-for", "192.0.2.1")], b"{}").ok();
    let mut so_far = Vec::new();
    reviews[20].read_to_end(&mut so_far).unwrap_err();
    assert!(!String::from_utf8_lossy(&so_far).contains('{'), "the hint waited for the reviews");

    drop(reviews);
    wait_until(|| site.visitor().post("/api/hint", json!({})).status == 200);
}
