//! Studies: who may do what, their limits, and their records.

use ninefold_rules::{Mark, Position, Rules};
use serde_json::{Value, json};

use crate::backups::{contents, move_to_another_database};
use crate::client::{Client, Reply, together};
use crate::site::Site;

const PATH: &str = "/api/studies/aStudy000001";

pub fn study(name: &str) -> Value {
    let notes = json!({"comment": "The centre.", "arrows": [{"from": "5-5", "to": "5-1"}]});
    let moves = json!([
        {"ply": 1, "move": "5-5", "glyph": "!", "notes": notes},
        {"ply": 2, "move": "5-1"},
        {"ply": 3, "move": "1-9"},
        {"ply": 2, "move": "5-2"},
    ]);
    json!({"name": name, "chapters": [{"name": "First", "rules": "standard", "moves": moves}]})
}

pub fn put(client: &Client, version: u32, content: &Value) -> Reply {
    client.ask("PUT", PATH, json!({"version": version, "content": content}))
}

fn read(client: &Client, query: &str, text: &str) -> Reply {
    client.send("POST", &format!("/api/studies/from-record{query}"), &[], text.as_bytes())
}

#[test]
fn anyone_reads_a_study_and_only_its_owner_changes_the_latest_version() {
    let site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.guest());
    assert_eq!(put(&ana, 0, &study("Openings")).status, 201);
    assert_eq!(put(&ana, 0, &study("Openings")).ok()["version"], 1);

    let shown = site.visitor().get(PATH).ok();
    assert_eq!((&shown["content"], &shown["yours"]), (&study("Openings"), &json!(false)));
    assert_eq!(ana.get(PATH).ok()["yours"], true);
    put(&site.visitor(), 1, &study("Mine")).refused(401, "not_signed_in");
    put(&ben, 1, &study("Mine")).refused(403, "not_the_owner");
    ben.delete(PATH).refused(403, "not_the_owner");

    let mut statuses = together(4, |device| put(&ana, 1, &study(&format!("No. {device}"))).status);
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409]);
    ana.delete(&format!("{PATH}?version=1")).refused(409, "diverged");

    ana.delete(&format!("{PATH}?version=2")).ok();
    ben.get(PATH).refused(404, "not_found");
    assert_eq!(ana.get("/api/studies").ok(), json!({"studies": [], "deleted": ["aStudy000001"]}));
    put(&ben, 0, &study("Mine")).refused(403, "not_the_owner");

    // A device that went on meanwhile brings it back.
    assert_eq!(put(&ana, 1, &study("Back")).ok()["version"], 3);
}

#[test]
fn a_large_study_follows_its_guest_into_an_account_a_backup_and_an_export_and_goes_with_it() {
    let site = Site::new();
    let chapter = json!({"name": "", "notes": {"comment": "\"".repeat(5_000)}, "moves": []});
    let large = json!({"name": "Quotations", "chapters": vec![chapter; 24]});
    let (_, guest) = (site.account("Ana"), site.guest());
    put(&guest, 0, &large).ok();

    let sign_in = json!({"name": "Ana", "password": "open sesame", "bring_games": true});
    let ana = guest.session("/api/session", sign_in);
    let moved = move_to_another_database(&site);
    assert_eq!(ana.via(&moved.url).get("/api/me/data").ok()["studies"][0]["content"], large);

    ana.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
    assert!(!contents(&site.database).contains("Quotations"));
}

#[test]
fn a_study_is_refused_with_the_reason() {
    let site = Site::new();
    let ana = site.guest();

    for (place, value, reason) in [
        ("/moves/3/move", json!("1-1"), "Chapter 1: Move 2 (1-1) is refused. You must play in"),
        ("/moves/3/move", json!("5-1"), "Another line goes on with it"),
        ("/moves/3/ply", json!(5), "No move before it"),
        ("/moves/0/ply", json!(0), "No move before it"),
        ("/moves/0/glyph", json!("}"), "glyph"),
        ("/moves/0/notes/comment", json!("a\0"), "plain text"),
        ("/moves/0/notes/comment", json!("a".repeat(5_001)), "5000 characters"),
        ("/moves/0/notes/arrows/0/to", json!("5"), "cells of its board"),
        ("/name", json!("a".repeat(81)), "80 characters"),
    ] {
        let mut bad = study("Bad");
        *bad["chapters"][0].pointer_mut(place).unwrap() = value;
        let detail = put(&ana, 0, &bad).refused(422, "bad_study");
        assert!(detail.contains(reason), "{detail}");
    }

    let with_chapters = |count, length| {
        let chapter = json!({"name": "", "notes": {"comment": "a".repeat(length)}, "moves": []});
        json!({"name": "Long", "chapters": vec![chapter; count]})
    };
    put(&ana, 0, &with_chapters(0, 1)).refused(422, "bad_study");
    put(&ana, 0, &with_chapters(65, 1)).refused(422, "bad_study");
    put(&ana, 0, &with_chapters(50, 5_000)).refused(413, "too_large");
    put(&ana, 0, &study(" ")).refused(422, "bad_name");
    put(&ana, 0, &study("a\0")).refused(422, "bad_name");

    let make =
        |id: &str| ana.ask("PUT", &format!("/api/studies/{id}"), json!({"content": study("A")}));
    make("short").refused(422, "bad_request");
    put(&ana, 0, &study("First")).ok();
    for number in 1..200 {
        make(&format!("{number:012}")).ok();
    }
    make("oneTooMany00").refused(409, "too_many");
    put(&ana, 1, &study("Changed")).ok();
}

#[test]
fn a_record_holds_the_names_side_lines_comments_and_arrows() {
    let site = Site::new();
    let ana = site.guest();
    put(&ana, 0, &study("Openings")).ok();
    assert_eq!(
        site.visitor().get(&format!("{PATH}/record")).text,
        "[Study \"Openings\"]\n[Chapter \"First\"]\n[Result \"*\"]\n\n\
         1. 5-5! {The centre. [%arrows 5-5>5-1]} 1... 5-1 (1... 5-2) 2. 1-9 *\n"
    );

    let text =
        "[X \"Ada\"] [O \"Li\"]\n1. 5-5 5-1 ({Or} 5-1 1-2) {Good} 1-9 *\n\n1. 5-5 (9-9 1-1) *";
    assert!(read(&ana, "", text).refused(422, "unreadable").starts_with("Line 4:"));
    let moves = json!([
        {"ply": 1, "move": "5-5"},
        {"ply": 2, "move": "5-1", "notes": {"comment": "Good\nOr"}},
        {"ply": 3, "move": "1-9"},
        {"ply": 3, "move": "1-2"},
    ]);
    assert_eq!(
        read(&ana, "?partial=true", text).ok()["chapters"],
        json!([{"name": "Ada – Li", "rules": "standard", "moves": moves}])
    );
    read(&ana, "", &"1. 5-5 *\n".repeat(65)).refused(422, "bad_study");
}

#[test]
fn any_study_comes_back_from_its_record() {
    let site = Site::new();
    let visitor = site.visitor();
    let mut chance = fastrand::Rng::with_seed(5);

    for _ in 0..60 {
        let chapters: Vec<_> = (0..3).map(|_| random_chapter(&mut chance)).collect();
        let name = random_text(&mut chance).replace(['\n', '\t'], "/");
        let study = json!({"name": name, "chapters": chapters});

        let record = visitor.post("/api/studies/to-record", study.clone()).text;
        assert_eq!(read(&visitor, "", &record).json(), study, "{record}");
    }
}

fn random_chapter(chance: &mut fastrand::Rng) -> Value {
    let rules = chance.choice([Rules::Standard, Rules::OpenBoards, Rules::Classic]).unwrap();
    let start = Position::new(rules, if chance.bool() { Mark::X } else { Mark::O });
    let mut moves = Vec::new();
    grow(start, 1, chance, &mut moves);

    let name = random_text(chance).replace(['\n', '\t'], "/");
    let mut chapter = json!({"name": name, "rules": rules.to_string(), "moves": moves});
    if start.turn() == Mark::O {
        chapter["position"] = start.to_string().into();
    }
    if chance.bool() {
        chapter["notes"] = json!({"comment": random_text(chance)});
    }
    chapter
}

fn grow(position: Position, ply: usize, chance: &mut fastrand::Rng, moves: &mut Vec<Value>) {
    let mut legal: Vec<_> = position.legal_moves().collect();
    chance.shuffle(&mut legal);
    let count =
        if moves.len() > 150 { 0 } else { chance.choice([0, 1, 1, 1, 1, 1, 2, 3]).unwrap() };

    for mv in legal.into_iter().take(count) {
        let arrows = json!([{"from": mv.to_string(), "to": mv.to_string()}]);
        let mut entry = json!({"ply": ply, "move": mv.to_string()});
        match chance.u8(..8) {
            0 => entry["notes"] = json!({"comment": random_text(chance)}),
            1 => entry["notes"] = json!({"comment": random_text(chance), "arrows": arrows}),
            2 => entry["notes"] = json!({"arrows": arrows}),
            3 => entry["glyph"] = "?!".into(),
            _ => {}
        }

        moves.push(entry);
        grow(position.play(mv).unwrap(), ply + 1, chance, moves);
    }
}

/// Text that a reader could take for part of the record.
fn random_text(chance: &mut fastrand::Rng) -> String {
    let pieces =
        "} { ) ( \n \n\n \t \" \\ ] [X\"A\"] [%arrows] [% &#125; &# & 1-0 1. 5-5 * é🙂 … #";
    let pieces: Vec<_> = pieces.split(' ').chain([" "]).collect();

    let text: String = (0..6).filter_map(|_| chance.choice(&pieces).copied()).collect();
    text.trim().into()
}
