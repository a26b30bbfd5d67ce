//! Comments and side lines.

use fastrand::Rng;
use ninefold_notation::{
    AnnotatedGame, AnnotatedMove, Fault, Line, ReadError, ReadOptions, Reader,
};
use ninefold_rules::{Mark, Position, Record, Rules};

fn reader(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes(), ReadOptions::default()).unwrap()
}

/// It also checks that the games are the same without their notes.
fn read(text: &str) -> Vec<AnnotatedGame> {
    let games: Result<Vec<_>, _> = reader(text).with_notes().collect();
    let games = games.unwrap_or_else(|error| panic!("{text}\n{error:?}"));

    let records: Vec<Record> = reader(text).map(Result::unwrap).collect();
    assert_eq!(records, Vec::from_iter(games.iter().map(AnnotatedGame::record)), "{text}");
    games
}

/// The games' moves and notes, as a record writes them.
fn movetexts(text: &str) -> Vec<String> {
    let movetext =
        |game: &AnnotatedGame| game.to_string().split_once("\n\n").unwrap().1.trim_end().to_owned();
    read(text).iter().map(movetext).collect()
}

fn first_fault(text: &str) -> (usize, Fault) {
    match reader(text).with_notes().find_map(Result::err) {
        Some(ReadError::Unreadable { line, fault, .. }) => (line, fault),
        other => panic!("{other:?}"),
    }
}

fn random_comments(rng: &mut Rng) -> Vec<String> {
    let pieces =
        ["(", ")", "{", "[X \"", "\"]", "\n", "\n\n", " ", "5-5", "1. ", "*", "“é九”", "#"];
    let count = rng.choice([0, 0, 0, 0, 1, 2]).unwrap();
    let mut comment = || String::from_iter((0..4).map(|_| rng.choice(pieces).unwrap()));

    // In a later line, a `{` may belong to the next game. A study writes it as an escape.
    let is_ambiguous =
        |text: &str| text.split_once('\n').is_some_and(|(_, later)| later.contains('{'));
    (0..count).map(|_| format!("a{}z", comment())).filter(|text| !is_ambiguous(text)).collect()
}

fn random_line(rng: &mut Rng, mut position: Position, length: usize, depth: usize) -> Line {
    let mut line = Line { comments: random_comments(rng), moves: Vec::new() };

    while line.moves.len() < length
        && let Some(mv) = rng.choice(position.legal_moves())
    {
        let mut side_lines = Vec::new();
        while depth > 0 && rng.u8(..4) == 0 {
            let length = rng.usize(1..6);
            side_lines.push(random_line(rng, position, length, depth - 1));
        }

        let glyph = rng.choice(["", "", "", "!", "?!"]).unwrap().into();
        line.moves.push(AnnotatedMove { mv, glyph, comments: random_comments(rng), side_lines });
        position.advance(mv);
    }
    line
}

fn random_game(rng: &mut Rng) -> AnnotatedGame {
    let mut start = Position::new(rng.choice(Rules::ALL).unwrap(), rng.choice(Mark::ALL).unwrap());
    for _ in 0..rng.choice([0, 0, 3]).unwrap() {
        start.advance(rng.choice(start.legal_moves()).unwrap());
    }

    let length = rng.choice([0, 1, 4, 81]).unwrap();
    let main_line = random_line(rng, start, length, 3);
    let end = main_line.moves.iter().fold(start, |end, played| end.play(played.mv).unwrap());
    AnnotatedGame { tags: Vec::new(), start, main_line, result: end.outcome() }
}

#[test]
fn notes_that_are_written_read_back_the_same() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        let games = [random_game(&mut rng), random_game(&mut rng)];
        let text = format!("{}\n{}", games[0], games[1]);
        assert_eq!(read(&text), games, "{text}");
    }
}

#[test]
fn a_later_line_of_a_comment_may_hold_a_brace_unless_a_game_begins_there() {
    assert_eq!(read("{Sets\nsuch as {1, 2} 1. 5-5")[0].main_line.comments, ["Sets\nsuch as {1, 2"]);
    for next in ["1. 1-1 {Rare}", "[X \"Al\"]\n\n{Rare} 1. 1-1"] {
        assert_eq!(first_fault(&format!("1. 5-5 {{Usual\n{next}")), (1, Fault::UnclosedComment));
    }
}

#[test]
fn a_comment_that_holds_what_looks_like_a_game_can_be_read_once_it_is_written() {
    let written = read("{\nSets { as in\n1. {1, 2} 1. 5-5")[0].to_string();
    assert_eq!(read(&written)[0].main_line.comments, ["Sets { as in 1. {1, 2"]);
}

#[test]
fn line_breaks_between_any_two_words_change_no_tree() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..300 {
        let game = random_game(&mut rng);
        let written = game.to_string();
        let (tags, movetext) = written.split_once("\n\n").unwrap();

        let mut text = format!("{tags}\n");
        let mut is_in_a_comment = false;
        for symbol in movetext.chars() {
            is_in_a_comment = symbol == '{' || (is_in_a_comment && symbol != '}');
            let mut gap = || rng.choice(["", "", " ", "\n", "\r\n\r\n\t"]).unwrap();
            match symbol {
                '(' | ')' if !is_in_a_comment => text += &format!("{}{symbol}{}", gap(), gap()),
                ' ' if !is_in_a_comment => text += &format!(" {}", gap()),
                _ => text.push(symbol),
            }
        }
        assert_eq!(read(&text), [game], "{text}");
    }
}

#[test]
fn a_side_line_is_read_however_it_is_typed() {
    for text in [
        "1. 5-5 5-1 (1... 5-9 2. 9-1) 2. 1-9",
        "1.5-5 5-1(1...5-9 2.9-1)2.1-9",
        "1. 5-5 5-1 ( 1. ... 5-9 2. 9-1 ) 2. 1-9",
        "1. 5-5 5-1\n  (1… 5–9\n   2. 9–1\n  )\n2. 1-9",
        "1. 5-5 5-1 (...5-9 9-1 *) 2. 1-9 () *",
        "1) 5-5 5-1 (1) ... 5-9 2) 9-1) 2) 1-9",
        "1. 5-5 5-1 2. 1-9 (1... 5-9 2. 9-1)",
        "5-5 5-1 (5-9 9-1) 1-9 :(",
        "55 51\n(59 91)\n19",
        "Game 2: 5-5 5-1 (5-9 9-1) 1-9",
        "５－５　５－１（５－９　９－１）１－９",
        "ee ea(ei ia)ai",
        "e5 d6 (f4 g3) c7",
        "X40 O36 (O44 X72) X8",
        "4 4\n3 3\n(5 5\n6 6)\n2 2",
    ] {
        assert_eq!(movetexts(text), ["1. 5-5 5-1 (1... 5-9 2. 9-1) 2. 1-9 *"], "{text}");
    }

    assert_eq!(movetexts("1. 5 1 (1... 2) 2. 9"), ["1. 5 1 (1... 2) 2. 9 *"]);
    assert_eq!(movetexts("5 1\n(2)\n9"), ["1. 5 1 (1... 2) 2. 9 *"]);
}

#[test]
fn a_side_line_branches_where_its_number_says_if_it_can() {
    for (text, movetext) in [
        ("1. 5-5 5-1 (1. 5-9)", "1. 5-5 (1. 5-9) 1... 5-1 *"),
        ("1. 5-5 (1... 5-9) 5-1", "1. 5-5 (1. 5-5 5-9) 1... 5-1 *"),
        ("1. 5-5 5-1 2. 1-9 9-2 (2. 9-3)", "1. 5-5 5-1 2. 1-9 9-2 (2... 9-3) *"),
        ("1. 5-5 2. 5-1 3. 1-9 (3. 1-8)", "1. 5-5 5-1 2. 1-9 (2. 1-8) *"),
    ] {
        assert_eq!(movetexts(text), [movetext]);
    }
}

#[test]
fn brackets_that_hold_no_side_line_are_read_as_before() {
    for text in [
        "Final (Ada v Ed)\n5-5 5-1 1-9",
        "Opening (5-5 5-1 1-2)\n5-5 5-1 1-9",
        "(\"5-5\", \"5-1\")\n(\"1-9\",)",
        "(4 4)\n(3 3)\n(2 2)",
        "4 4\n(3, 3)\n2 2",
        "5-5 5-1 1-9 :)",
        "5-5 5-1 1-9\n:(",
    ] {
        assert_eq!(movetexts(text), ["1. 5-5 5-1 2. 1-9 *"], "{text}");
    }
}

#[test]
fn a_comment_stays_with_its_game_and_move() {
    let text = "{Intro}\n[X \"Al\"]\n1. 5-5!? { one\ntwo } 5-1 ({idea}) * {end}\n\
        {Next}\n1. 1-1 {\u{1b}[2J} *\n{last}";
    let games =
        ["{Intro} 1. 5-5!? {one\ntwo} 1... 5-1 {idea} {end} *", "{Next} 1. 1-1 {[2J} {last} *"];
    assert_eq!(movetexts(text), games);
}

#[test]
fn any_jumble_ends_and_what_is_read_of_it_reads_back() {
    let pieces: Vec<_> =
        "5-5|5-1|1-9|5|1.|1...|2)|(|(|)|)|{a}|{|}|!|*|\n|\n\n|Title: |[X \"|\"]|x.o\n|\
        /game/a|/analysis?moves=5-5|O to move|\u{feff}"
            .split('|')
            .collect();

    let mut rng = Rng::with_seed(5);
    for _ in 0..20_000 {
        let mut text = String::from("5-5 ");
        for _ in 0..rng.usize(..16) {
            text.extend([rng.choice(&pieces).unwrap(), rng.choice(["", " ", " "]).unwrap()]);
        }

        let games: Vec<_> = reader(&text).with_notes().take(100).collect();
        assert!(games.len() < 100, "{text}");
        for game in games.into_iter().flatten() {
            assert_eq!(read(&game.to_string()), [game], "{text}");
        }
    }
}

#[test]
fn depth_and_size_are_refused_just_past_their_limits() {
    let nested = |depth| format!("5-5{}{}", " (5-5".repeat(depth), ")".repeat(depth));
    assert_eq!(movetexts(&nested(100))[0].matches('(').count(), 100);
    for depth in [101, 100_000] {
        assert_eq!(first_fault(&nested(depth)), (1, Fault::SideLinesTooDeep { max: 100 }));
    }

    let commented =
        |kilobytes| format!("5-5\n{}*\n", format!("{{{}}}\n", "z".repeat(1024)).repeat(kilobytes));
    assert_eq!(read(&commented(1024).repeat(2)).len(), 2);
    assert_eq!(first_fault(&commented(1025)), (1026, Fault::NotesTooLong { max_bytes: 1 << 20 }));
}
