//! The page, the refusals and the coach each hold the names of the nine places, and must agree.

use ninefold_api::Refusal;
use ninefold_coach::Lesson;
use ninefold_notation::{ReadOptions, Reader};
use ninefold_rules::{Cell, Move};

/// The page's name for a place, from a line such as `[2] top middle`.
fn name_on_the_page(place: Cell) -> &'static str {
    let key = format!("[{}] ", place.number());
    let mut lines = include_str!("../../../locales/en/board.ftl").lines();

    let (_, name) = lines.find_map(|line| line.split_once(&key)).unwrap();
    name
}

#[test]
fn the_coach_names_each_board_as_the_page_does() {
    // The first step of all starts from the empty board, and answers with where a move sends O.
    let step = &Lesson::all().next().unwrap().steps[0];

    for place in Cell::ALL {
        let text = step.answer(Move::new(Cell::Centre, place)).explanation.text;
        assert!(text.contains(&format!("the {} board", name_on_the_page(place))), "{text}");
    }
}

#[test]
fn a_refusal_names_each_board_as_the_page_does() {
    for place in Cell::ALL {
        let elsewhere = if place == Cell::Top { Cell::Left } else { Cell::Top };
        let text = format!("5-{place} {elsewhere}-1");
        let mut games = Reader::new(text.as_bytes(), ReadOptions::default()).unwrap();

        let refusal = Refusal::from(games.next().unwrap().unwrap_err()).to_string();
        assert!(refusal.contains(&format!("the {} board", name_on_the_page(place))), "{refusal}");
    }
}
