//! The words in which a text is refused.

use std::{fs, path::Path};

use ninefold_api::Refusal;
use ninefold_notation::{ReadOptions, Reader};

fn refusal(text: &str) -> String {
    let mut games = Reader::new(text.as_bytes(), ReadOptions::default()).unwrap();
    let error = games.find_map(Result::err).expect(text);
    Refusal::from(error).to_string()
}

fn saved(file: &str) -> String {
    let records = Path::new(env!("CARGO_MANIFEST_DIR")).join("../notation/tests/records");
    fs::read_to_string(records.join(file)).unwrap()
}

#[test]
fn the_saved_files_that_are_refused_have_their_cause_named() {
    let expectations = saved("expected.tsv");
    let refused: Vec<_> =
        expectations.lines().filter_map(|row| row.split_once("\t-\trefused\t")).collect();
    assert!(!refused.is_empty());

    for (file, word) in refused {
        let refusal = refusal(&saved(file));
        assert!(refusal.contains(word), "{file}: {refusal}");
    }
}

#[test]
fn a_fault_is_named_and_never_skipped() {
    for (text, message) in [
        (
            "Title\n\n1. 5-5 5-1\n2. 2-2",
            "Line 4: Move 3 (2. 2-2) is illegal. You must play in the top left board.",
        ),
        ("e5 e5", "Move 2 (e5) is illegal. That cell is taken."),
        ("5-5 oops 5-1", "Move 2, \"oops\", is not a move such as 5-3."),
        ("5-x\n5-1\n1-9", "Line 1: Move 1, \"5-x\""),
        ("1. oops 5-1 2. 1-9\n9-2", "Line 1: Move 1, \"oops\""),
        ("5-5\n5-1\nand so on", "Line 3: Move 3, \"and so on\""),
        (
            "1. 5-5 5-1\n(1... 5-9\n2. 1-9) 2. 1-9",
            "Line 3: Move 3 (2. 1-9) is illegal. You must play in the bottom right board. It is in a side line.",
        ),
        ("5-5 (or 5-3) 5-1", "Move 1, \"or\", is not a move such as 5-3. It is in a side line."),
        ("5-5 5-1\n(5-9\n1-9 *", "Line 2: A side line opens with ( and never closes."),
        ("1. (5-3) 5-5", "A side line must follow the move that it replaces."),
        ("X,O,\n,X,\n,,\n,,O", "Line 1: A drawn board needs three rows of three cells"),
        ("5-5 5-3)", "Move 2, \"5-3)\""),
        (&"5-5 (".repeat(101), "nested up to 100 deep"),
        (&format!("5-5\n{}", "(5-3)\n".repeat(250_000)), "up to 1 MB of comments and side lines"),
        ("http://localhost:8181/game/a1B2", "Line 1: This link holds only a game's id"),
        ("55 51 19.", "The numbers start at 19"),
        ("5-5 { 5-1", "never closes"),
        ("[Rules \"classic\"\n5", "never closes"),
        ("[Result \"1-0\"]\n5-5 0-1", "not the one in the Result tag"),
        ("X40 X36", "Move 2 must be O's."),
        ("4 4\n3", "Line 2: Move 2, \"3\""),
        ("1 2\n4 7", "as codingame (1-6 6-5), or as a classic record (1 2 4 7)"),
        ("5-5 5-1 1-0 1-9", "The game is over, and this is not the start of another."),
        ("5-5 5-1 1-0\n1-0", "Line 2: The game is over"),
        ("5-5 5-1\n[Result \"1-0\"]", "Line 2: The game is over"),
        ("Only a title", "no game or position"),
        ("", "no game or position"),
        (&(saved("commas.txt") + "88"), "Move 62 (88) is illegal. The game is over."),
        (
            &saved("plain.txt").replace("1-0", "0-1"),
            "says a win for O, but the board shows a win for X",
        ),
        (
            &saved("open-boards.txt").replace("[Rules \"open-boards\"]", ""),
            "If the rules were open-boards",
        ),
        (&saved("position-semicolons.txt").replace("@....O", "@....X"), "big board does not agree"),
        (&saved("position-digits.txt")[1..], "93 digits, not 92"),
        (&"5".repeat(2 << 20), "up to 1 MB"),
    ] {
        let refusal = refusal(text);
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn faults_of_tags_and_positions_are_whole_sentences() {
    let many_tags: String = (0..101).map(|tag| format!("[Tag{tag} \"\"]")).collect();
    let wrong_last_digit = format!("{}1", &saved("position-digits.txt")[..92]);

    for (text, sentence) in [
        ("5-5 {", "A comment opens with { and never closes."),
        (&many_tags, "A game may have up to 100 tags."),
        ("[X \"Al\"] [X \"Ed\"]", "The tag \"X\" comes twice."),
        ("[First \"me\"]", "First cannot be \"me\": choose x or o."),
        ("[Result \"2-0\"]", "Result cannot be \"2-0\": choose 1-0, 0-1, ½-½ or *."),
        ("1.", "There is no move here."),
        (
            "xx....... o",
            "Impossible position: X has 2 marks and O has 0, so it cannot be O's turn.",
        ),
        (&wrong_last_digit, "Impossible position: its last digit is not the result on the board."),
    ] {
        assert_eq!(refusal(text), format!("Line 1: {sentence}"));
    }
}

#[test]
fn a_users_text_is_cut_short_and_cannot_steer_a_terminal() {
    let word = format!("\u{1b}{}", "z".repeat(99));
    let shown = format!("\"\\u{{1b}}{}…\"", "z".repeat(39));

    let refusal = refusal(&format!("5-5 {word}"));
    assert_eq!(refusal, format!("Line 1: Move 2, {shown}, is not a move such as 5-3."));
}
