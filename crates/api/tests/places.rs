//! The page, the refusals and the coach each hold the names of the nine places, and must agree.

use ninefold_api::{Explanation, Language, Problem, Refusal, Voice};
use ninefold_coach::Lesson;
use ninefold_locales::message;
use ninefold_rules::{Cell, IllegalMove};
use serde_json::json;

/// Each place in each language, with the page's name for it.
fn places() -> impl Iterator<Item = (Language, Cell, String)> {
    Language::all().flat_map(|language| {
        let path = format!("../../locales/{}/board.ftl", language.tag());
        let page = Language::read(language.tag(), &std::fs::read_to_string(path).unwrap());
        let name = |place: Cell| message("board-place").with("number", place.number()).say(page);

        Cell::ALL.map(|place| (language, place, name(place)))
    })
}

#[test]
fn the_coach_names_each_board_as_the_page_does() {
    let step = &Lesson::all().next().unwrap().steps[0];
    let wrong_board = step.answer("5-5".parse().unwrap()).explanation;

    for (language, place, name) in places() {
        let facts = ninefold_coach::Explanation { board: Some(place), ..wrong_board.clone() };
        let text = Explanation::in_voice(&facts, &Voice::new(language)).summary;
        assert!(text.contains(&name), "{name}: {text}");
    }
}

#[test]
fn a_refusal_names_each_board_as_the_page_does() {
    for (language, place, name) in places() {
        let refusal = Refusal::Move(IllegalMove::WrongBoard { forced: Some(place) });
        let text = json!(Problem::of(&refusal, language))["detail"].to_string();
        assert!(text.contains(&name), "{name}: {text}");
    }
}
