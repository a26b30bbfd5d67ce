//! `Accept-Language`, and what other keyboards type.

use serde_json::{Value, json};

use crate::client::Client;
use crate::evening::{Place, swiss, with};
use crate::online::meet;
use crate::site::Site;

const TRANSLATIONS: [&str; 6] = ["ar", "de", "es", "fr", "pt-BR", "zh-Hans"];

fn not_found(visitor: &Client) -> String {
    visitor.get("/api/games/none").refused(404, "not_found")
}

#[test]
fn the_most_wanted_language_that_there_is_is_chosen_and_else_english() {
    let site = Site::new();
    let said = |wishes| not_found(&site.visitor().reading(wishes));

    for (wishes, tag) in [
        ("de-CH", "de"),
        ("DE", "de"),
        ("pt", "pt-BR"),
        ("pt-PT,en;q=0.9", "pt-BR"),
        ("zh-CN,zh;q=0.9", "zh-Hans"),
        ("fi, fr;q=0.8, de;q=0.7", "fr"),
        ("en;q=0.1, es-419", "es"),
        ("de;q=0, ar;q=0.5", "ar"),
    ] {
        assert_eq!(said(wishes), said(tag), "{wishes}");
        assert_ne!(said(wishes), said("en"), "{wishes}");
    }

    let long = "x,".repeat(3_000);
    for wishes in
        ["", "*", "fi", "en-US,de;q=0.9", "de;q=0", "../de", "de;q=NaN", ";;q=,", "deutsch!", &long]
    {
        assert_eq!(said(wishes), "There is no such game.", "{wishes}");
    }
}

/// The answer with all that is not a sentence: its numbers, codes and moves.
fn without_sentences(answer: &Value) -> Value {
    const WORDED: &str =
        "title summary text headline narration idea answer explanation name description detail";
    match answer {
        Value::Array(items) => items.iter().map(without_sentences).collect(),
        Value::Object(fields) => (fields.iter())
            .filter(|(name, value)| value.is_object() || !WORDED.split(' ').any(|it| it == *name))
            .map(|(name, value)| (name.clone(), without_sentences(value)))
            .collect(),
        other => other.clone(),
    }
}

#[test]
fn every_answer_with_words_is_translated_and_nothing_else_in_it_changes() {
    let site = Site::new();
    let classic = json!({"rules": "classic", "moves": ["5", "2"]});
    let puzzle = site.visitor().get("/api/puzzles/next?kinds=strong-move").ok();
    let answers = |visitor: Client| {
        let review = visitor.post("/api/review", classic.clone()).text;
        [
            visitor.get("/api/lessons").ok(),
            visitor.post("/api/lessons/sending/steps/0", json!({"move": "5-5"})).ok(),
            visitor.get("/api/openings?moves=5-5").ok(),
            visitor.get(&format!("/api/puzzles/{}", puzzle["id"].as_str().unwrap())).ok(),
            visitor.post("/api/hint", classic.clone()).ok(),
            visitor.post("/api/judgement", classic.clone()).ok(),
            serde_json::from_str(review.lines().last().unwrap()).unwrap(),
            visitor.send("POST", "/api/paste?partial=true", &[], b"5-5 1-1").ok(),
            visitor
                .post("/api/scene", json!({"rules": "classic", "position": "xx....... o"}))
                .json(),
            visitor.get("/api/me/data").json(),
        ]
    };

    let english = answers(site.visitor());
    for tag in TRANSLATIONS {
        for (translated, english) in answers(site.visitor().reading(tag)).iter().zip(&english) {
            assert_ne!(translated, english, "{tag}");
            assert_eq!(without_sentences(translated), without_sentences(english), "{tag}");
            assert!(!translated.to_string().contains(" the "), "{translated}");
        }
    }
}

#[test]
fn two_players_each_read_their_own_and_the_record_is_one() {
    let site = Site::new();
    let (x, o) = (site.guest().reading("de"), site.guest().reading("ar"));
    let game = x.play_with(&o, &meet(&x, &o, json!({})), "٥-٥ ５－１");
    assert_eq!(game["moves"], json!(["5-5", "5-1"]));

    assert!(x.play(&game, 2, "9-9").refused(422, "wrong_board").contains("oben links"));
    assert!(o.play(&game, 2, "1-1").refused(403, "not_your_turn").contains('ك'));

    let record = crate::client::at(&game, "/record");
    assert_eq!(x.get(&record).text, o.get(&record).text);
    assert!(x.get(&record).text.contains("1. 5-5 5-1"));
}

#[test]
fn a_code_is_read_in_arabic_digits_and_a_made_up_name_is_in_the_joiners_language() {
    let site = Site::new();
    let (host, child) = (site.guest(), site.guest().reading("ar"));
    let new = with(swiss(1), json!({"made_up_names": true}));
    let code_of = |made: &Value| made["code"].as_str().unwrap().to_owned();

    // Nearly nine codes in ten hold a digit.
    let mut made =
        std::iter::repeat_with(|| site.guest().post("/api/tournaments", new.clone()).ok());
    let made = made.find(|it| code_of(it).contains(char::is_numeric)).unwrap();
    let arabic =
        |symbol: char| symbol.to_digit(10).map_or(symbol, |it| char::from_u32(0x660 + it).unwrap());
    let typed: String = code_of(&made).chars().map(arabic).collect();
    assert_eq!(child.post("/api/codes", json!({"code": typed})).ok()["id"], made["id"]);

    let event = Place(format!("/api/tournaments/{}", made["id"].as_str().unwrap()));
    let joined = event.act(&child, "join").ok();
    let name = joined["standings"][0]["name"].as_str().unwrap();
    assert!(name.chars().all(|it| it == ' ' || ('\u{600}'..'\u{700}').contains(&it)), "{name:?}");
    assert!(host.reading("de").get(&event.at("/results")).text.contains("Punkte"));
}
