//! The engine's commands, as the real binary runs them.

#[cfg(unix)]
mod matches;

use std::{fs, io, process::Command};

const NINEFOLD: &str = env!("CARGO_BIN_EXE_ninefold");
const EMPTY: &str =
    "........./........./........./........./........./........./........./........./......... x -";

/// Standard output if it succeeded, and standard error if it failed.
fn run(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(NINEFOLD).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The report of a match, and its records. `NINEFOLD` in a command stands for the binary.
fn play(commands: [&str; 2], flags: &str) -> (String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let [first, second] =
        commands.map(|command| command.replace("NINEFOLD", &format!("'{NINEFOLD}'")));
    let start = ["match", &first, &second, "--records", file.path().to_str().unwrap()];
    let report = run(&start.into_iter().chain(flags.split(' ')).collect::<Vec<_>>()).unwrap();
    (report, fs::read_to_string(file).unwrap())
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run(&["perft", "3"]).unwrap(), "6336\n");
    let refusal =
        run(&["perft", "--rules", "classic", "--position", "xx....... o", "1"]).unwrap_err();
    assert_eq!(
        refusal,
        "error: impossible position: X has 2 marks and O has 0, so it cannot be O's turn\n"
    );
}

#[test]
fn solve_proves_or_says_unknown() {
    let solve = |position| run(&["solve", "--rules", "classic", "--position", position]);
    assert_eq!(solve("xox.o.x.. o").unwrap(), "win 8\n");
    assert_eq!(solve("x........ o").unwrap(), "draw 5\n");
    assert!(solve("xo..x.... o").unwrap().starts_with("loss "));
    assert!(solve("xxxoo.... o").unwrap_err().contains("the game is over"));
    assert_eq!(run(&["solve", "--position", EMPTY, "--seconds", "1"]).unwrap(), "unknown\n");
}

#[test]
fn solve_gives_a_line_of_best_play() {
    let position = ["--rules", "classic", "--position", "xox.o.x.. o"];
    let flags = ["--line", "--threads", "2", "--hash", "1"];
    assert_eq!(run(&[&["solve"], &position[..], &flags].concat()).unwrap(), "win 8\n8\n");

    let position = ["--rules", "classic", "--position", "xoxxo.o.. x"];
    let printed = run(&[&["solve"], &position[..], &flags].concat()).unwrap();
    assert!(["draw 8\n8 6 9\n", "draw 8\n8 9 6\n"].contains(&printed.as_str()), "{printed}");
}

#[test]
fn a_table_that_the_machine_has_no_room_for_is_refused() {
    let refusal = run(&["solve", "--position", EMPTY, "--hash", "1048576"]).unwrap_err();
    assert!(refusal.starts_with("error: a table of 1048576 MB does not fit"), "{refusal}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_table_that_the_process_may_not_have_is_refused() {
    let script = r#"ulimit -v 3000000
        "$0" solve --position "$1" --hash 4096 2>&1
        printf 'setoption name Hash value 4096\ngo depth 1\n' | "$0" engine"#;
    let output = Command::new("sh").args(["-c", script, NINEFOLD, EMPTY]).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();

    assert_eq!(printed.matches("error: a table of 4096 MB does not fit").count(), 2, "{printed}");
    assert!(printed.contains("bestmove "), "{printed}");
}

#[test]
fn a_reader_that_has_left_is_no_failure() {
    let solve = ["solve", "--rules", "classic", "--position", "x........ o"];
    for arguments in [&solve[..], &["perft", "1"], &["bench", "--depth", "1"]] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);

        let output = Command::new(NINEFOLD).args(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}: {output:?}");
    }
}

/// Any change to the search or the network changes this number. One that only speeds it up does not.
#[test]
fn the_bench_signature() {
    assert_eq!(run(&["bench"]).unwrap().split(' ').next(), Some("13718078"));
}

#[test]
fn a_match_stops_once_the_test_has_decided() {
    let flags = "--second-option Level=1 --nodes 500 --games 1000 --sprt 0 100 --concurrency 2";
    let (report, records) = play(["NINEFOLD engine"; 2], flags);
    assert!(report.contains(" 0 lost") && report.contains("passed"), "{report}");
    let games: usize = report.split(' ').next().unwrap().parse().unwrap();
    assert!(games < 100, "{report}");
    assert_eq!(records.matches("[Result ").count(), games);
    assert_eq!(records.matches("Level=1\"]\n[O ").count(), games / 2);
}

#[test]
fn a_codingame_program_is_led_through_the_opening() {
    let commands =
        ["codingame:NINEFOLD engine --protocol codingame --movetime 2", "NINEFOLD engine"];
    let (report, records) = play(commands, "--rules most-boards --nodes 500 --games 2");
    assert!(report.starts_with("2 games"), "{report}");
    let openings: Vec<_> =
        records.lines().filter(|line| line.starts_with("1. ")).map(|line| &line[..21]).collect();
    assert_eq!(openings[0], openings[1]);
}

#[test]
fn a_missing_program_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let refusal =
        run(&["match", "no-such-engine", "true", "--records", file.path().to_str().unwrap()]);
    assert!(refusal.unwrap_err().starts_with("error: cannot run no-such-engine"));
}

#[test]
fn a_sequential_test_tells_a_crippled_search_from_the_shipped_one() {
    // Every line is cut short as soon as either side has any lead.
    let crippled = ["rfp_doubt_percent=0", "rfp_doubt_percent_per_ply=0"];
    let test = [&["tune", "--test", "--nodes", "1000", "--threads", "2"][..], &crippled].concat();
    let verdict = run(&test).unwrap();
    assert!(verdict.trim().ends_with("; stronger"), "{verdict}");

    assert!(run(&["tune", "speed=1"]).unwrap_err().contains("the names are aspiration_margin, "));
    assert!(run(&["tune", "lmr_base=-1"]).unwrap_err().contains("must be from 0 to "));
}

#[test]
fn tuning_moves_the_numbers_alike_on_any_number_of_threads() {
    let tune =
        |flags: &[&str]| run(&[&["tune", "--games", "64", "--nodes", "200"], flags].concat());
    let tuned = tune(&["lmr_base=600", "--threads", "1"]).unwrap();

    assert_eq!(tuned, tune(&["lmr_base=600", "--threads", "3"]).unwrap());
    assert_ne!(tuned, tune(&["lmr_base=600", "--seed", "2"]).unwrap());

    let base = tuned.lines().find_map(|line| line.strip_prefix("lmr_base=")).unwrap();
    assert!((500..700).contains(&base.parse().unwrap()), "{tuned}");
}

#[test]
fn a_book_is_the_same_however_it_was_interrupted_and_on_any_number_of_threads() {
    let [whole, pieces] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let make = |folder: &tempfile::TempDir, positions, threads| {
        let folder = folder.path().to_str().unwrap();
        let flags = ["--folder", folder, "--positions", positions, "--threads", threads];
        run(&[&["book", "--rules", "most-boards", "--nodes", "300"][..], &flags].concat())
    };
    let book =
        |folder: &tempfile::TempDir| fs::read(folder.path().join("most-boards.bin")).unwrap();

    assert!(make(&whole, "1000", "1").unwrap().starts_with("1000 positions"));
    make(&pieces, "16", "1").unwrap();
    make(&pieces, "1000", "3").unwrap();
    assert_eq!(book(&whole), book(&pieces));

    let read = ninefold_coach::Book::from_bytes(ninefold_rules::Rules::MostBoards, &book(&whole));
    assert_eq!(read.unwrap().positions(), 1000);

    let journal = pieces.path().join("most-boards.tsv");
    fs::write(&journal, fs::read_to_string(&journal).unwrap() + "5-5\n").unwrap();
    assert!(make(&pieces, "1001", "1").unwrap_err().contains("line 1001 is not a search"));
    assert!(run(&["book", "--rules", "classic"]).unwrap_err().contains("needs no book"));
}
