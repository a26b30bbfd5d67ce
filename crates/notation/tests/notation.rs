use std::{fs, io::Read, path::Path};

use fastrand::Rng;
use ninefold_notation::{Fault, ReadError, ReadOptions, Reader, Spelling, Writer};
use ninefold_rules::{Cell, IllegalMove, Mark, Outcome, Position, Record, Rules};

fn read(text: impl AsRef<[u8]>) -> Result<Vec<Record>, ReadError> {
    Reader::new(text.as_ref(), ReadOptions::default())?.collect()
}

fn moves(text: impl AsRef<[u8]>) -> Vec<String> {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    let games = read(text).unwrap_or_else(|error| panic!("{shown:?}: {error:?}"));
    games.iter().map(|game| format!("{:?}", game.moves).replace(['[', ']', ','], "")).collect()
}

fn case(file: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records").join(file)).unwrap()
}

fn end(game: &Record) -> Position {
    game.moves.iter().fold(game.start, |position, &mv| position.play(mv).unwrap())
}

/// Finished or not, from the empty board or from a position on the way.
fn random_game(rng: &mut Rng, rules: Rules) -> Record {
    let mut position = Position::new(rules, rng.choice(Mark::ALL).unwrap());
    let length = if rng.bool() { 81 } else { rng.usize(..40) };

    let mut positions = vec![position];
    let mut moves = Vec::new();
    while moves.len() < length
        && let Some(mv) = rng.choice(position.legal_moves())
    {
        position.advance(mv);
        positions.push(position);
        moves.push(mv);
    }

    let off_the_board = rng.choice([None, Some(Outcome::O), Some(Outcome::Draw)]).unwrap();
    let result = position.outcome().or(off_the_board);
    let from = rng.choice([0, 0, moves.len(), moves.len() / 2]).unwrap();
    Record { tags: Vec::new(), start: positions[from], moves: moves.split_off(from), result }
}

#[test]
fn the_saved_files_read_as_expected() {
    let expectations = String::from_utf8(case("expected.tsv")).unwrap();
    for row in expectations.lines().skip(1) {
        let [file, rules, position, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };

        // The tests of `api` hold the last column against the words of each refusal.
        match read(case(file)) {
            Ok(games) => {
                assert_eq!(games.len(), 1, "{file}");
                assert_eq!(
                    format!("{:?}", end(&games[0])),
                    format!("{rules}: {position}"),
                    "{file}"
                );
            }
            Err(error) => assert_eq!(position, "refused", "{file}: {error:?}"),
        }
    }

    assert_eq!(read(case("latin-1.txt")).unwrap()[0].tags[0].1, "Équipe bleue");
}

#[test]
fn each_spelling_is_written_as_its_users_write_it() {
    let written = |file, spelling| {
        Writer::new(spelling).write(&read(case(file)).unwrap()[0]).unwrap().into_bytes()
    };
    for spelling in &Spelling::ALL[1..] {
        assert_eq!(written("plain.txt", *spelling), case(&format!("{spelling}.txt")), "{spelling}");
    }
    assert_eq!(written("word-processor.txt", Spelling::Record), case("plain.txt"));
    assert_eq!(written("position-plain.txt", Spelling::Index), case("position-digits.txt"));
    assert_eq!(written("position-plain.txt", Spelling::Letters), case("position-semicolons.txt"));
}

#[test]
fn whatever_is_written_reads_back_the_same() {
    let mut rng = Rng::with_seed(1);
    for spelling in Spelling::ALL.repeat(150) {
        let rule_sets = &Rules::ALL[..if spelling == Spelling::Record { 4 } else { 3 }];
        let mut games = Vec::new();
        for _ in 0..rng.usize(1..5) {
            let rules = *rng.choice(rule_sets).unwrap();
            let mut game = random_game(&mut rng, rules);
            if spelling == Spelling::Record {
                let symbols: Vec<char> = "aÉ“”\"\\]{}[ \n\t\u{2028}–u5-九".chars().collect();
                game.tags.push((
                    "X".into(),
                    (0..rng.usize(..12)).map(|_| rng.choice(&symbols).unwrap()).collect(),
                ));
            }
            games.push(game);
        }

        let mut writer = Writer::new(spelling);
        let text: String = games.iter().map(|game| writer.write(game).unwrap()).collect();

        let told = ReadOptions { spelling: Some(spelling), rules: None };
        let again = Reader::new(text.as_bytes(), told).unwrap().collect::<Result<Vec<_>, _>>();
        assert_eq!(again.unwrap_or_else(|error| panic!("{text}{error:?}")), games, "{text}");

        match read(&text) {
            Ok(guessed) => assert_eq!(guessed, games, "{text}"),
            Err(error) => {
                assert!(matches!(error, ReadError::Ambiguous { .. }), "{text}{error:?}")
            }
        }
    }
}

#[test]
fn habits_of_typing_and_saving_change_nothing() {
    for text in [
        "55 51 19",
        "5.5 5.1 1.9.",
        "1.5-5 5-1 2.1-9",
        "1.55 51 2.19",
        "1) 5 - 5; 5 - 1\r2) 1 - 9",
        "1. 5-5 1... 5-1 2. 1-9!? *",
        "Move,X,O\n1,5-5,5-1\n2,1-9,\n,,\n",
        "\tX\tO\n1\t5-5\t5-1\n2\t1-9",
        "[\"5-5\", \"5-1\", \"1-9\"]",
        "X: 5-5\n\nO: 5-1\n\nX: 1-9",
        "* 5-5\n* 5-1\n* 1-9",
        "Game 12: 5-5 -> 5-1 -> 1-9",
        "Club night, game 3 of 12\n2026-05-01\n==========\n5-5 5-1 1-9",
        "決勝\n５－５　５－１　１－９",
        "1。5-5，5-1；2。1——9",
        "【X “小明”】\n５－５｛好棋，３－３｝５－１、１－９",
        "النهائي\n١. ٥-٥، ٥-١؛ ٢. ١-٩؟",
        "\u{61c}۵ـ۵ \u{2068}۵٫۱\u{2069} \u{202b}۱۹\u{202c}",
        "# saved at 10:30\n5-5 {a comment\nover 5-2 lines} 5-1 1-9",
        "[x \"Ada\"] [rules \"STANDARD\"] 1. 5-5 5-1 2. 1-9",
        "E5 D6 C7",
        "EE, EA, AI",
        "Al v Ed\n2026\n[X, \"Al\"]\n5-5 5-1 1-9",
        "-1 -1\n4 4\n3 3\n2 2",
        "c/c c / nw NW-SE",
        "(4, 4) (3, 3) (2, 2)",
        "4,4\n3,3\n2,2",
        "x40 o36 x8",
    ] {
        assert_eq!(moves(text), ["5-5 5-1 1-9"], "{text:?}");
    }

    let units = || "Finale à deux\r\n5-5 5-1 1-9".encode_utf16();
    assert_eq!(moves(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), ["5-5 5-1 1-9"]);
    assert_eq!(
        moves([0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
        ["5-5 5-1 1-9"]
    );

    assert_eq!(moves("5 5\n5 1\n1 9\n9 2\n2 3\n3 4"), ["5-5 5-1 1-9 9-2 2-3 3-4"]);
    assert_eq!(moves("40 36 8 73 11 21"), ["5-5 5-1 1-9 9-2 2-3 3-4"]);
    assert_eq!(moves("3 5"), ["5-3"]);
    assert_eq!(moves("1. 5 1 2. 9"), ["5 1 9"]);
    assert_eq!(moves("Rules: Classic\n1.5 1 2.9"), ["5 1 9"]);
    assert_eq!(moves("\"[Rules \"\"classic\"\"]\"\n5"), ["5"]);
    assert_eq!(read("O40 X36").unwrap()[0].start.turn(), Mark::O);
}

#[test]
fn a_name_is_read_whole_in_every_encoding_wherever_it_stands() {
    let text = "1. 5-5 5-1 *\n".repeat(2_000) + "[X \"Þór\"]\n1. 5-5 ½-½\n";
    let marked = format!("\u{feff}{text}");
    let utf_16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();

    let files: [Vec<u8>; _] = [
        text.clone().into(),
        marked.clone().into(),
        utf_16(&text, u16::to_le_bytes),
        utf_16(&text, u16::to_be_bytes),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(&text).0.into(),
    ];
    for file in files {
        let last = read(file).unwrap().pop().unwrap();
        assert_eq!((last.tags[0].1.as_str(), last.result), ("Þór", Some(Outcome::Draw)));
    }
}

#[test]
fn games_without_tags_are_told_apart() {
    assert_eq!(moves("5-5 5-1 0-1\n1-1 *"), ["5-5 5-1", "1-1"]);
    assert_eq!(moves("1. 5-5 5-1 2. 1-9\nSecond game\n1. 1-1"), ["5-5 5-1 1-9", "1-1"]);
    let three = [
        case("commas.txt"),
        case("algebraic.txt"),
        case("codingame.txt"),
        b"\n".into(),
        case("letters.txt"),
    ];
    assert_eq!(moves(three.concat()), vec![moves(case("plain.txt")).remove(0); 4]);
    assert_eq!(
        read([case("position-digits.txt"), case("position-plain.txt")].concat()).unwrap().len(),
        2
    );
}

#[test]
fn an_error_holds_its_line_and_what_is_wrong() {
    let error = read("Title\n\n1. 5-5 5-1\n2. 2-2").unwrap_err();
    let ReadError::Unreadable { line: 4, fault, legal_under: None } = error else {
        panic!("{error:?}");
    };

    let why = IllegalMove::WrongBoard { forced: Some(Cell::TopLeft) };
    assert_eq!(fault, Fault::IllegalMove { ply: 3, number: Some(2), word: "2-2".into(), why });
}

#[test]
fn a_game_is_given_before_the_rest_is_read() {
    let (start, rest) = (case("plain.txt").repeat(2), std::io::repeat(b'\n'));
    let endless = std::io::BufReader::new(start.chain(rest));
    assert_eq!(Reader::new(endless, ReadOptions::default()).unwrap().take(2).flatten().count(), 2);
}

#[test]
fn no_bytes_panic_the_reader_or_give_an_illegal_game() {
    let expectations = String::from_utf8(case("expected.tsv")).unwrap();
    let samples: Vec<_> =
        expectations.lines().skip(1).map(|row| case(row.split('\t').next().unwrap())).collect();

    let mut rng = Rng::with_seed(2);
    for round in 0..20_000 {
        let mut bytes =
            if round % 10 == 0 { Vec::new() } else { rng.choice(&samples).unwrap().clone() };
        for _ in 0..rng.usize(1..12) {
            let (position, other) = (rng.usize(..=bytes.len()), rng.choice(&samples).unwrap());
            let piece = match rng.u8(..3) {
                0 => vec![rng.u8(..)],
                1 => rng
                    .choice(["½", "[", "\"", "\\u{", "{", "/", ";", "@", "\n", ".", "九", ": "])
                    .unwrap()
                    .into(),
                _ => other
                    .iter()
                    .copied()
                    .skip(rng.usize(..other.len()))
                    .take(rng.usize(..9))
                    .collect(),
            };
            bytes.splice(position..bytes.len().min(position + rng.usize(..3)), piece);
        }

        for game in read(&bytes).unwrap_or_default() {
            assert!(end(&game).outcome().is_none_or(|outcome| game.result == Some(outcome)));
        }
    }
}

#[test]
fn a_long_tag_is_read_back_as_it_was_written() {
    let command = r#"C:\bots\new.exe --name "Ada" "#.repeat(30);
    let record = Record { tags: vec![("X".into(), command)], ..read("5-5 5-1").unwrap().remove(0) };

    assert_eq!(read(record.to_string()).unwrap(), [record]);
}
