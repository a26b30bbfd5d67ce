//! The engine's two protocols, through their real input and output.

use std::time::Duration;

use ninefold_lab::{codingame, ugi};
use ninefold_rules::Rules;

fn talk(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    ugi::serve(Rules::Standard, input.as_ref(), &mut output);
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

fn answers(input: &str) -> Vec<String> {
    talk(input).into_iter().filter(|line| !line.starts_with("info depth")).collect()
}

#[test]
fn it_names_its_options() {
    let lines = talk("ugi\r\n\nisready\n");
    for option in ["Rules", "Level", "Hash", "Threads", "MultiPV"] {
        assert!(lines.iter().any(|line| line.starts_with(&format!("option name {option} type"))));
    }
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn every_limit_ends_in_a_legal_move() {
    for limit in [
        "depth 3",
        "nodes 500",
        "movetime 1",
        "p1time 50 p2time 40 p1inc 0 p2inc 1",
        "infinite",
        "",
    ] {
        for level in [1, 6, 10] {
            let input = format!(
                "setoption name Level value {level}\nposition startpos moves 5-3\ngo {limit}\n"
            );
            let lines = answers(&input);
            assert!(lines.len() == 1 && lines[0].starts_with("bestmove 3-"), "{limit}: {lines:?}");
        }
    }
}

#[test]
fn a_go_with_bad_limits_gets_its_errors_and_one_legal_move() {
    for (limit, errors) in [
        ("p1time 0 p2time 0 movestogo 0", 0),
        ("depth 300", 1),
        ("nodes 0", 1),
        ("movetime -1", 1),
        ("p1time -5 p2time -5 p2inc -1", 3),
        ("depth many ponder nodes 10", 2),
    ] {
        let lines = answers(&format!("position startpos moves 5-3\ngo {limit}\n"));
        let (last, others) = lines.split_last().unwrap();

        assert!(last.starts_with("bestmove 3-"), "{limit}: {lines:?}");
        assert!(others.iter().all(|line| line.starts_with("info string error: ")), "{lines:?}");
        assert_eq!(others.len(), errors, "{lines:?}");
    }
}

#[test]
fn isready_and_stop_are_answered_during_a_search() {
    for limit in ["infinite", "depth 200", "movetime 1000000"] {
        let lines = answers(&format!("go {limit}\nisready\nstop\nquery p1turn\n"));
        assert!(lines[1].starts_with("bestmove"), "{lines:?}");
        assert_eq!([&lines[0], &lines[2]], ["readyok", "response true"]);
    }
}

#[test]
fn multipv_gives_that_many_lines() {
    let lines =
        talk("setoption name MultiPV value 3\nsetoption name Threads value 2\ngo depth 4\n");
    for (rank, line) in (1..=3).zip(&lines[lines.len() - 4..]) {
        assert!(line.starts_with(&format!("info depth 4 multipv {rank} score cp ")), "{line}");
    }
}

#[test]
fn classic_is_played_and_judged() {
    let lines = talk(
        "setoption name Rules value classic\nposition fen xox.o.x.. o\ngo depth 9\nuginewgame
         position fen xox.o.x.. o moves 8\nquery gameover\nquery result\ngo depth 1\n",
    );
    assert!(lines[0].contains("score mate 1 "), "{lines:?}");
    let end = [
        "bestmove 8",
        "response true",
        "response p2win",
        "info string error: the game is over: there is no move",
        "bestmove none",
    ];
    assert_eq!(lines[lines.len() - 5..], end);
}

#[test]
fn a_bad_line_gets_its_reason_and_changes_nothing() {
    let long = "x".repeat(5_000);
    for (line, reason) in [
        (&b"dance"[..], "unknown command"),
        (b"\xff\xfe", "unknown command"),
        (long.as_bytes(), "longer than"),
        (b"setoption name Mood value 3", "unknown option"),
        (b"setoption name Level value 11", "from 1 to 10"),
        (b"setoption name Hash value 0", "from 1 to 4096"),
        (b"setoption name Rules value chess", "unknown rules"),
        (b"setoption Level 3", "expected setoption name"),
        (
            b"position startpos moves 5-5 1-1",
            "move 2, \"1-1\", is illegal: You must play in the centre",
        ),
        (b"position fen xx....... o", "not a position"),
        (b"position", "expected position"),
        (b"go depth 0", "from 1"),
        (b"go nodes 0", "from 1"),
        (b"go movetime 0", "from 1"),
        (b"go movetime", "from 1"),
        (b"go far", "unknown limit"),
        (b"query weather", "expected query"),
    ] {
        let lines = talk([b"position startpos moves 5-3\n", line, b"\ngo depth 1\n"].concat());
        assert!(
            lines[0].starts_with("info string error: ") && lines[0].contains(reason),
            "{lines:?}"
        );
        assert!(lines[lines.len() - 1].starts_with("bestmove 3-"), "{lines:?}");
    }
}

fn codingame(input: &str) -> Result<String, String> {
    let mut output = Vec::new();
    codingame::serve(
        Rules::MostBoards,
        Some(Duration::from_millis(5)),
        input.as_bytes(),
        &mut output,
    )
    .map(|()| String::from_utf8(output).unwrap())
    .map_err(|error| format!("{error:#}"))
}

#[test]
fn a_go_that_is_too_long_to_read_gets_a_move() {
    let lines = answers(&format!("go{}\n", " depth 1".repeat(1000)));
    assert!(lines[0].contains("longer than") && lines[1].starts_with("bestmove"), "{lines:?}");
}

#[test]
fn codingame_answers_with_a_valid_action() {
    let answers = codingame("-1 -1\n1\n3 5\n0 6\n2\n2 1\n0 2\n").unwrap();
    assert!(["3 5\n2 1\n", "3 5\n0 2\n"].contains(&answers.as_str()), "{answers}");
}

#[test]
fn codingame_refuses_a_bad_turn() {
    for (input, reason) in [
        ("9 0\n", "from 0 to 8"),
        ("4 4\nmany\n", "not a count"),
        ("4 4\n2\n3 3\n", "ends within a turn"),
        ("4 4\n1\n0 0\n", "none of the valid actions"),
        ("-1 -1\n1\n4 4\n4 4\n", "That cell is taken"),
    ] {
        let refusal = codingame(input).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
