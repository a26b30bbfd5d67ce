//! Text that is refused, and text that must stay text.

use ninefold_rules::{IllegalMove, Move, Outcome, Position, Record, Rules};

/// The first boards as given, and the rest empty.
fn padded(boards: &str, rest: &str) -> String {
    format!("{boards}{} {rest}", "/.........".repeat(8 - boards.matches('/').count()))
}

#[test]
fn a_bad_position_is_refused_with_its_reason() {
    use Rules::*;
    for (rules, text, reason) in [
        (Standard, String::new(), "nine boards"),
        (Standard, "......... x -".into(), "nine boards joined"),
        (Standard, padded("........é", "x -"), "each x, o or ."),
        (Standard, padded(".........", "y -"), "side to move"),
        (Standard, padded(".........", "x 0"), "forced board"),
        (Standard, padded("xx.......", "o -"), "X has 2 marks and O has 0"),
        (
            Standard,
            padded("x........", "x 1"),
            "X has 1 mark and O has 0, so it cannot be X's turn",
        ),
        (Standard, padded("xxxooo...", "x -"), "lines of both marks"),
        (Standard, padded("xxx...xxx/oo.oo..../oo.......", "x -"), "after it was won"),
        (Standard, padded("xxx....../oo.......", "o 1"), "board 1 is closed"),
        (OpenBoards, padded("xxxooo...", "x -"), "add the owners"),
        (OpenBoards, padded("xxx....../oo.......", "o - o........"), "the owners x........"),
        (Classic, "xxxooo... x".into(), "after the game was won"),
        (Classic, "......... x -".into(), "nine cells and the side"),
    ] {
        let refusal = Position::parse(rules, &text).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
}

#[test]
fn a_bad_move_is_refused() {
    for text in ["", "0", "5-0", "5-", "5-33", "a1", "５", "5/3"] {
        assert_eq!(text.parse::<Move>(), Err(IllegalMove::BadMove), "{text}");
    }
}

#[test]
fn a_record_keeps_any_name_on_its_line() {
    let record = Record {
        tags: vec![("X".into(), "\"]\n[O \\ Zoë\u{2028}".into())],
        start: Position::parse(Rules::Classic, "xoxxo.ox. o").unwrap(),
        moves: vec!["6".parse().unwrap(), "9".parse().unwrap()],
        result: Some(Outcome::Draw),
    };
    let expected = r#"[X "\"]\u{a}[O \\ Zoë\u{2028}"]
[Rules "classic"]
[Position "xoxxo.ox. o"]
[Result "½-½"]

1. 6 9 ½-½
"#;
    assert_eq!(record.to_string(), expected);
}
