//! `match`, on the real binary. Small shell programs play in it, so that every game is known.

use std::{fs, process::Command};

/// Plays the valid action that comes first in reading order.
const LOWEST: &str =
    "codingame:sh -c 'while read _ && read n; do head -n $n | sort | sed -n 1p; done'";
/// Plays the one that comes last.
const HIGHEST: &str =
    "codingame:sh -c 'while read _ && read n; do head -n $n | sort -r | sed -n 1p; done'";
/// Plays the one that comes first when the columns are read.
const LEFTMOST: &str =
    "codingame:sh -c 'while read _ && read n; do head -n $n | sort -k2 | sed -n 1p; done'";

/// A UGI engine that declares some options, refuses one, and ends when asked for a move.
const QUITTER: &str = "sh -c 'while read word _ name _; do case $word$name in
    ugi) echo option name Move Overhead type spin default 0 min -5 max 5
         echo option name Style type combo default calm var calm var very wild
         echo option name Ponder type check default false
         echo option name Book type string default none
         echo ugiok;;
    setoptionBook) echo info string error: no such file;;
    isready) echo readyok;;
    go*) exit;;
esac; done'";

struct Played {
    report: String,
    errors: String,
    /// The moves of each game, without their numbers, and its result.
    games: Vec<Vec<String>>,
    records: String,
}

/// Runs a match in a folder that holds the file `book`. A refusal must come before any game.
fn run(engines: &[&str], flags: &str, book: &[u8]) -> Result<Played, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("book"), book).unwrap();

    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.current_dir(&folder).arg("match").args(engines).args(flags.split_whitespace());
    let output = command.output().unwrap();
    let [report, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());

    let Ok(records) = fs::read_to_string(folder.path().join("match.txt")) else {
        assert!(!output.status.success() && report.is_empty(), "{report}");
        return Err(error.trim_end().into());
    };
    assert!(output.status.success(), "{error}");

    let games = records.lines().filter(|line| line.starts_with("1. ")).map(|line| {
        line.split(' ').filter(|word| !word.ends_with('.')).map(String::from).collect()
    });
    Ok(Played { report, errors: error, games: games.collect(), records })
}

/// Without a time limit, which a busy machine could make a program miss.
fn play(engines: &[&str], flags: &str, book: &[u8]) -> Played {
    run(engines, &format!("{flags} --nodes 1"), book).unwrap()
}

#[track_caller]
fn assert_refused(engines: &[&str], flags: &str, book: &[u8], cause: &str) {
    let error = run(engines, flags, book).err().expect(cause);
    assert!(error.ends_with(cause), "{error}");
}

/// The first moves of each game.
fn openings(played: &Played, length: usize) -> Vec<String> {
    played.games.iter().map(|moves| moves[..length].join(" ")).collect()
}

#[test]
fn a_bad_option_is_refused_before_any_game() {
    for (engine, option, cause) in [
        ("level:1", "Level=99", "Level must be a number from 1 to 10, not \"99\""),
        ("level:1", "Levle=3", "no option \"Levle\"; it has Rules, Level, Hash, Threads, MultiPV"),
        (QUITTER, "style=wild", "style must be one of calm, very wild, not \"wild\""),
        (QUITTER, "Ponder=1", "Ponder must be one of true, false, not \"1\""),
        (QUITTER, "Book=mine", "Book was refused: no such file"),
        (LOWEST, "Level=3", "takes no options: CodinGame's protocol has none"),
    ] {
        assert_refused(&[LOWEST, engine], &format!("--second-option {option}"), b"", cause);
    }

    let spaced = [QUITTER, LOWEST, "--first-option", "Move Overhead=6"];
    assert_refused(&spaced, "", b"", "must be a number from -5 to 5, not \"6\"");
}

#[test]
fn what_cannot_be_run_is_refused_before_any_game() {
    for (program, cause) in [
        ("codingame:/no/bot", "cannot run /no/bot: No such file or directory (os error 2)"),
        (r"C:\bots\new.exe", r"run C:\bots\new.exe: No such file or directory (os error 2)"),
        ("level:11", "there is no level \"11\": choose 1 to 10"),
        ("'bot", "\"'bot\" is not a command"),
    ] {
        assert_refused(&[LOWEST, HIGHEST, program], "", b"", cause);
    }
}

#[test]
fn a_program_that_never_greets_is_refused_once() {
    let program = "sh -c 'echo oops >&2; cat'";
    let cause = format!(
        "error: {program} does not speak UGI: asked for ugiok, it gave none in time. \
         Its last line on standard error: oops"
    );
    assert_eq!(run(&[program; 2], "--concurrency 2", b"").err().unwrap(), cause);
}

#[test]
fn a_silent_codingame_program_is_refused_where_a_move_has_no_time() {
    let cause = "CodinGame's protocol: asked for a move, it gave none in time";
    assert_refused(&["codingame:sleep 60"; 2], "--nodes 1", b"", cause);
}

#[test]
fn faults_are_counted_apart() {
    let silent = QUITTER.replace("go*) exit;;", "");

    for (engine, flags, faults, termination) in [
        ("true", "", "2 crashes, 0 illegal moves, 0 time losses", "crash"),
        ("codingame:yes pass", "", "0 crashes, 2 illegal moves, 0 time losses", "illegal move"),
        (QUITTER, "--nodes 1", "2 crashes, 0 illegal moves, 0 time losses", "crash"),
        ("codingame:yes 0 0", "--nodes 1", "0 crashes, 2 illegal moves, 0 time", "illegal move"),
        (&silent, "--movetime 1", "0 crashes, 0 illegal moves, 2 time losses", "time"),
    ] {
        // Playing itself, it is at fault once as the first engine and once as the second.
        let flags = format!("--games 4 --start 5-5 {flags}");
        let Played { report, records, .. } = run(&[engine; 2], &flags, b"").unwrap();

        assert!(report.starts_with("no pair"), "{report}");
        assert_eq!(report.matches(faults).count(), 2, "{report}");
        assert_eq!(records.matches(&format!("[Termination \"{termination}\"]")).count(), 4);
    }
}

#[test]
fn an_engines_first_fault_is_shown_with_what_led_up_to_it() {
    for (on_go, deed, last_line) in [
        ("echo out of range >&2; exit", "ended", "stderr | out of range"),
        ("echo info depth 1; echo bestmove e5", "gave no legal move", "stdout | bestmove e5"),
    ] {
        let engine = QUITTER.replace("go*) exit", &format!("go*) {on_go}"));
        let Played { errors, .. } = play(&[&engine, "level:1"], "--games 4 --start 5-5", b"");

        assert_eq!(errors.matches(&format!("{deed}, after these lines:")).count(), 1, "{errors}");
        assert!(errors.contains("stdin  | position startpos moves 5-5"), "{errors}");
        assert!(errors.ends_with(&format!("stdin  | go nodes 1\n  {last_line}\n")), "{errors}");
    }
}

#[test]
fn the_report_gives_each_side_and_the_distinct_games() {
    // In every game X takes the top row or the bottom one.
    let played = play(&[LOWEST, HIGHEST], "--rules classic --no-openings --games 6", b"");
    let lines: Vec<_> = played.report.lines().collect();

    assert_eq!(lines[0], "6 games, 3 won, 0 drawn, 3 lost: 50.0%, Elo +0 (95%: -271 to +271)");
    assert!(lines[1].starts_with("first: 0 crashes") && lines[2].starts_with("second: 0 crashes"));
    assert_eq!(
        lines[3..],
        [
            "as first player: 3 games, 3 won, 0 drawn, 0 lost: 100.0%",
            "as second player: 3 games, 0 won, 0 drawn, 3 lost: 0.0%",
            "distinct games: 2",
        ]
    );
}

#[test]
fn a_fixed_start_is_followed_by_seeded_random_moves() {
    let flags = |seed| format!("--start 5-5 --random-moves 3 --games 4 --seed {seed}");
    let [one, same, other] =
        [1, 1, 2].map(|seed| openings(&play(&["level:10"; 2], &flags(seed), b""), 4));

    assert!(one.iter().chain(&other).all(|opening| opening.starts_with("5-5 5-")), "{one:?}");
    assert!(one[0] == one[1] && one[1] != one[2] && one[2] == one[3], "{one:?}");
    assert!(one == same && one != other);
}

#[test]
fn random_moves_leave_the_end_to_the_engines() {
    let flags = "--rules classic --random-moves 80 --games 10";
    let played = play(&["level:10"; 2], flags, b"");

    // Here every opening goes on until at most three cells are left.
    assert!(played.games.iter().all(|game| game.len() >= 8), "{}", played.records);
    assert!(played.report.starts_with("10 games"), "{}", played.report);
}

#[test]
fn a_file_of_openings_is_played_in_order_and_then_again() {
    let text = "\u{feff}1. 5-5 5-1 {usual}\r\n\r\n{In another spelling:}\rNW/SE SE/C\n";
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();

    for book in [text.as_bytes(), &utf_16, &utf_16[2..]] {
        let played = play(&["level:10"; 2], "--openings book --games 6", book);
        let [first, second] = ["5-5 5-1", "1-9 9-5"];
        assert_eq!(openings(&played, 2), [first, first, second, second, first, first]);
    }
}

#[test]
fn a_bad_opening_is_named_with_its_line() {
    let large = "5-5\n".repeat((1 << 20) + 1);

    for (flags, book, cause) in [
        (
            "",
            "5-5\n\n5-5 1-1",
            "Line 3: Move 2 (1-1) is illegal. You must play in the centre board.",
        ),
        ("--rules classic", "5\n1 4 2 5 3", "book: Line 2: This opening ends the game."),
        (
            "",
            "[X \"Ada\"]",
            "Line 1: An opening is one or more moves from the empty board, X's first.",
        ),
        ("", "\n", "book: It holds no opening."),
        ("", &large, "book: It is larger than 4 MB."),
    ] {
        assert_refused(&[LOWEST; 2], &format!("--openings book {flags}"), book.as_bytes(), cause);
    }
    assert_refused(&[LOWEST; 2], "--start=", b"", "cannot read --start: It holds no opening.");
}

#[test]
fn a_gauntlet_rates_each_opponent_against_the_first_engine() {
    let engines = [LOWEST, HIGHEST, QUITTER, LEFTMOST];
    let played = play(&engines, "--rules classic --start 2 --games 4", b"");
    let table = played.report.rsplit("\n\n").next().unwrap();

    assert_eq!(played.report.matches("against ").count(), 3);
    assert_eq!(
        table.split_whitespace().collect::<Vec<_>>().join(" "),
        format!(
            "engine games score Elo \
             {LEFTMOST} 4 100.0% at least +7 (95%) \
             {LOWEST} 8 25.0% 0 \
             {HIGHEST} 4 50.0% +0 (95%: -798 to +798)"
        )
    );
}

#[test]
fn the_review_totals_the_mistakes_that_the_first_engine_chose_in_its_lost_games() {
    let review = |flags: &str| {
        let flags = format!("--rules classic --games 4 --review {flags}");
        let Played { report, .. } = play(&[LOWEST, HIGHEST], &flags, b"9 1");
        let totals = report.lines().skip_while(|line| !line.starts_with("Games: "));
        totals.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    };

    // It loses 9 1 8 2 7 twice, as O. Its first move and X's second each allow a fork.
    let head = "Games: 1 reason mistakes decisive";
    assert_eq!(review("--no-openings"), format!("{head} allowed_fork 1 0 left_threat 1 1"));
    assert_eq!(review("--openings book"), format!("{head} left_threat 1 1"));
}
