//! The names of openings, for every line of the three moves that make one.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_api::{MoveSequence, Opening, OpeningLine};
use ninefold_rules::{Mark, Move, Position, Rules, Symmetry};
use serde_json::{Value, json};

fn look_up(moves: &[Move]) -> Value {
    let start = Position::new(Rules::Standard, Mark::X);
    let line = OpeningLine::new(MoveSequence { start, moves: moves.into() }).unwrap();
    serde_json::to_value(Opening::after(&line, &[], Default::default())).unwrap()
}

fn line(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// A field of each legal move, whether the book knows it or not.
fn by_move(moves: &[Move], field: &str) -> BTreeMap<Move, Value> {
    let opening = look_up(moves);
    let legal = ["moves", "others"].into_iter().flat_map(|list| opening[list].as_array().unwrap());

    legal.map(|it| (it["move"].as_str().unwrap().parse().unwrap(), it[field].clone())).collect()
}

#[test]
fn a_name_tells_the_first_three_moves_and_is_then_inherited() {
    let main_line = "Centre of the centre · Corner reply · Sent straight back";

    for (moves, name) in [
        ("", Value::Null),
        ("1-9", json!("Inner corner of a corner board")),
        ("2-4", json!("Side edge of an edge board")),
        ("5-1 1-1", json!("Corner of the centre · Kept in the same board")),
        ("1-5 5-9", json!("Centre of a corner board · Sent to the opposite corner")),
        ("2-2 2-7", json!("Outer edge of an edge board · Sent to a far corner")),
        ("5-5 5-1 1-5", json!(main_line)),
        ("5-5 5-1 1-5 5-9 9-9", json!(main_line)),
    ] {
        assert_eq!(look_up(&line(moves))["name"], name, "{moves}");
    }
}

#[test]
fn mirror_images_have_one_name() {
    let firsts = by_move(&[], "name").into_keys();
    let replies = |first| by_move(&[first], "name").into_keys().map(move |mv| vec![first, mv]);
    let lines = firsts.flat_map(replies).map(|moves| (moves.clone(), by_move(&moves, "name")));
    let names: BTreeMap<_, _> = lines.collect();

    for symmetry in Symmetry::ALL {
        for (moves, thirds) in &names {
            let image: Vec<_> = moves.iter().map(|&mv| symmetry.of_move(mv)).collect();
            for (&third, name) in thirds {
                assert_eq!(&names[&image][&symmetry.of_move(third)], name, "{moves:?} {third}");
            }
        }
    }
}

#[test]
fn in_the_main_lines_moves_that_differ_have_names_that_differ() {
    for moves in ["", "5-5", "5-1", "5-2", "1-1", "1-5", "5-5 5-1", "5-5 5-2", "5-1 1-1"].map(line)
    {
        let [names, twins] = ["name", "twins"].map(|field| {
            by_move(&moves, field).values().map(Value::to_string).collect::<BTreeSet<_>>()
        });
        assert_eq!(names.len(), twins.len(), "{moves:?}");
    }
}

#[test]
fn a_move_that_does_more_than_send_says_so() {
    let threat = line("1-5 5-1 1-4 4-1");
    assert_eq!(by_move(&threat, "description")[&line("1-6")[0]], "Takes the board");

    let taken = line("1-5 5-1 1-4 4-1 1-6");
    assert_eq!(by_move(&taken, "description")[&line("6-1")[0]], "Gives a free move");
}
