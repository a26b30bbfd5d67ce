//! `convert`, `review`, `openings` and `puzzles`, on the real binary.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Whether a command succeeds, and its standard output and error.
fn outcome(args: &str, input: &str) -> (bool, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = process.wait_with_output().unwrap();
    let [printed, error] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.success(), printed, error)
}

/// What a command prints, or the one line with which it fails.
fn run(args: &str, input: &str) -> Result<String, String> {
    let (succeeded, printed, error) = outcome(args, input);
    assert_eq!(error.lines().count(), usize::from(!succeeded), "{error}");
    if succeeded { Ok(printed) } else { Err(error) }
}

#[test]
fn convert_writes_the_spelling_that_is_asked_for() {
    assert_eq!(run("convert", "f6").unwrap(), "[Result \"*\"]\n\n1. 5-3 *\n");
    assert_eq!(run("convert --to compass", "3 5").unwrap(), "C/NE\n");
    assert_eq!(run("convert --from index --to letters", "38").unwrap(), "ec\n");
    assert_eq!(
        run("convert --rules classic --to position", "5 *\n1 2 *").unwrap(),
        "....x.... o\nxo....... x\n"
    );
    assert!(
        run("convert --to algebraic", "1. 5 1 2. 9").unwrap_err().contains("no algebraic spelling")
    );
    assert!(
        run("convert", "5-5 *\n1-1 2-2").unwrap_err().contains("Line 2: Move 2 (2-2) is illegal")
    );
    assert!(run("convert no-such-file", "").unwrap_err().contains("cannot read no-such-file"));
}

#[test]
fn convert_keeps_notes_only_when_asked() {
    let record = "[Result \"*\"]\n\n1. 5-5 {Fine} 1... 5-1 (1... 5-9) 2. 1-9 *\n";
    let two = format!("{record}\n{record}");

    assert_eq!(run("convert --notes", &two).unwrap(), two);
    assert_eq!(run("convert", record).unwrap(), "[Result \"*\"]\n\n1. 5-5 5-1 2. 1-9 *\n");
    assert!(run("convert --notes --to letters", "").unwrap_err().contains("Only a record"));
}

#[test]
fn bad_games_are_reported_and_fail_the_command_after_the_others_are_done() {
    let games = "5 5 1 *\n5 1 9 *\n1 2 2 *\n1 2 3 *";

    for (command, lines) in
        [("convert --to position", 2), ("review --json", 2), ("review --summary --json", 1)]
    {
        let (succeeded, printed, errors) = outcome(&format!("{command} --rules classic"), games);
        assert!(!succeeded);
        assert_eq!(printed.lines().count(), lines, "{printed}");

        let places: Vec<_> = errors.lines().map(|error| &error[..13]).collect();
        assert_eq!(places, ["error: Line 1", "error: Line 3"]);
    }

    let (succeeded, printed, _) = outcome("convert --to letters", "5-5 *\n5 1 9 *\n1-1 *");
    assert_eq!((succeeded, printed.as_str()), (false, "ee\n*\n\naa *\n"));
}

#[test]
fn review_prints_words_or_json() {
    let game = "[O \"Ada\"]\n[Rules \"classic\"]\n1 5 9 3 7 4 8";
    let words = run("review", game).unwrap();
    let head = "X: accuracy 100%\nO (Ada): accuracy 68%\n\n2. O 3: Blunder";
    let story = "\n\nDecided by 2. 3: Ada allowed a fork\nTo work on: Count the threats\n";
    assert!(words.starts_with(head) && words.ends_with(story), "{words}");
    let review: Value = serde_json::from_str(&run("review --json", game).unwrap()).unwrap();
    let (fine, blunder) = (&review["moves"][2], &review["moves"][3]);
    assert_eq!([&fine["move"], &fine["best"]], ["9", "9"]);
    assert!(fine["judgement"].is_null() && fine["explanation"].is_null());
    assert_eq!([&blunder["move"], &blunder["judgement"]], ["3", "blunder"]);
    assert!(words.contains(blunder["explanation"].as_str().unwrap()));

    assert_eq!(review["decisive"], 3);
    assert_eq!([&blunder["reason"], &blunder["headline"]], ["allowed_fork", "Ada allowed a fork"]);
    assert!(blunder["summary"].is_string() && fine["summary"].is_null());
}

#[test]
fn review_totals_the_reasons_of_all_games() {
    let games = "1 5 9 3 7 4 8 *\n1 5 9 7 3 2 6 *\n5 1 9 3 4 2 *\n5 *";

    let table = run("review --rules classic --summary", games).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows[0], ["Games:", "4"]);
    assert_eq!(rows[2..], [["allowed_fork", "2", "2"], ["left_threat", "1", "1"]]);

    let json = run("review --rules classic --summary --json", games).unwrap();
    let totals: Value = serde_json::from_str(&json).unwrap();
    assert_eq!([&totals["games"], &totals["reasons"]["left_threat"]["decisive"]], [4, 1]);
}

#[test]
fn review_names_the_opening() {
    let words = run("review", "5-5 5-1").unwrap();
    let line = "\nOpening: Centre of the centre · Corner reply. Every move is in the book\n";
    assert!(words.contains(line), "{words}");
}

#[test]
fn openings_prints_the_book_after_moves_in_any_spelling() {
    assert_eq!(run("openings --rules most-boards", "").unwrap().lines().count(), 81);

    let book = run("openings 5-5 5-1", "").unwrap();
    let rows: Vec<Vec<&str>> = book.lines().map(|row| row.split('\t').collect()).collect();
    let back = rows.iter().find(|row| row[0] == "1-5").unwrap();
    assert_eq!(back[2..], ["Centre of the centre · Corner reply · Sent straight back"]);
    assert!(rows.iter().map(|row| row[1].parse::<f64>().unwrap()).is_sorted_by(|a, b| a >= b));

    for moves in ["5-5,5-1", "1. 55 51", "C/C C/NW", "ee ea", "--from index 40 36"] {
        assert_eq!(run(&format!("openings {moves}"), "").unwrap(), book, "{moves}");
    }
}

#[test]
fn openings_prints_no_line_beyond_the_book_and_refuses_what_it_cannot_look_up() {
    let (succeeded, printed, note) = outcome("openings 1-2 2-1 1-3 3-1 1-4 4-1 1-7 7-1", "");
    assert_eq!((succeeded, &*printed, &*note), (true, "", "The book has no move here.\n"));

    for (args, words) in [
        ("5-5 1-1", "Move 2 (1-1) is illegal"),
        ("--rules classic", "no opening book"),
        ("5-5 * 5-1 *", "one game"),
    ] {
        let error = run(&format!("openings {args}"), "").unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn puzzles_are_listed_and_mined_in_one_form() {
    let (listed, mined) =
        (run("puzzles", "").unwrap(), run("puzzles --mine 3 --seed 7", "").unwrap());
    assert_eq!((listed.lines().count() >= 1000, mined.lines().count()), (true, 3));
    for line in listed.lines().take(3).chain(mined.lines()) {
        let [rules, position, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let record =
            run(&format!("convert --rules {rules}"), &format!("{position}\n{moves}")).unwrap();
        assert!(
            record.ends_with(if position.contains(" x ") { "1-0\n" } else { "0-1\n" }),
            "{record}"
        );
    }
}

#[test]
fn puzzles_of_another_kind_are_listed_mined_and_proved_when_asked_for() {
    let listed = run("puzzles --kind safe-move", "").unwrap();
    let mined = run("puzzles --kind safe-move --mine 2 --seed 7", "").unwrap();

    assert_eq!(mined.lines().count(), 2);
    for line in listed.lines().chain(mined.lines()) {
        assert_eq!(line.split('\t').nth(3), Some("safe-move"), "{line}");
    }

    let proved = run("puzzles --kind safe-move --prove", "").unwrap();
    assert_eq!(proved, format!("All {} puzzles are proved.\n", listed.lines().count()));
    assert_eq!(run("puzzles", "").unwrap().lines().count(), 1200);
}

#[test]
fn a_reader_may_leave_early() {
    for name in ["puzzles", "openings"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        let mut process = command.arg(name).stdout(Stdio::piped()).spawn().unwrap();
        drop(process.stdout.take());
        assert!(process.wait().unwrap().success(), "{name}");
    }
}

#[test]
fn review_speaks_the_language_that_is_asked_for_but_not_to_programs() {
    let review =
        |flags: &str| run(&format!("review --rules classic {flags}"), "5 2 1 9 7 3 4").unwrap();
    let english = review("--language en");

    assert!(english.contains("X: accuracy 100%") && english.contains("Blunder"), "{english}");
    assert_eq!(review("--language ../??"), english);

    let german = review("--language de-AT");
    assert_eq!(german.lines().count(), english.lines().count());
    assert!(german.lines().all(|line| line.is_empty() || !english.contains(line)), "{german}");
    assert!(run("review --language de", "5-5 1-1").unwrap_err().contains("Zeile 1"));
    assert_eq!(review("--summary --json --language ar"), review("--summary --json"));
}

#[test]
fn review_gives_one_figure_for_a_chance_and_no_sentence_twice_in_a_paragraph() {
    let game =
        "5-5 5-1 1-4 4-7 7-5 5-2 2-9 9-9 9-1 1-8 8-8 8-9 9-6 6-1 1-1 1-3 3-8 8-5 5-6 6-6 6-2 2-7";
    let review = run("review", game).unwrap();
    let figures = |text: &str| -> Vec<String> {
        text.split(' ')
            .filter(|word| word.contains('%'))
            .map(|word| word.replace('.', ""))
            .collect()
    };

    let mistakes = review.split("\n\n").skip(1).map(|it| it.split_once('\n').unwrap());
    let estimated: Vec<_> = mistakes.filter(|(_, why)| why.contains('%')).collect();
    assert!(estimated.len() > 3, "{review}");
    for (heading, why) in estimated {
        assert_eq!(figures(heading), figures(why), "{why}");

        let sentences: Vec<_> = why.trim_end_matches(['.', '\n']).split(". ").collect();
        assert!(
            sentences.iter().all(|it| sentences.iter().filter(|other| *other == it).count() == 1),
            "{why}"
        );
    }
}
