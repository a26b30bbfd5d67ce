//! Links, drawn boards, and bad games among good ones.

use ninefold_notation::{Fault, ReadError, ReadOptions, Reader};
use ninefold_rules::{Mark, Position, Record, Rules};

fn reader(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes(), ReadOptions::default()).unwrap()
}

fn only_game(text: &str) -> Record {
    let games: Vec<_> = reader(text).collect();
    match &games[..] {
        [Ok(game)] => game.clone(),
        _ => panic!("{text}\n{games:?}"),
    }
}

/// Each game's number of moves, or the line of its fault.
fn outline(text: &str) -> Vec<Result<usize, usize>> {
    let outline = |game: Result<Record, ReadError>| {
        game.map(|game| game.moves.len()).map_err(|error| error.line().unwrap())
    };
    reader(text).map(outline).collect()
}

#[test]
fn a_link_of_the_page_is_its_game() {
    for link in [
        "http://127.0.0.1:8181/analysis?moves=5-5,5-1,1-9&ply=1",
        "https://ninefold.test/play/#/analysis?moves=5-5%2C5-1%2C1-9",
        "Hi, see [this](https://ninefold.test/review?moves=5-5,5-1,1-9).",
        "</analysis?ply=1&amp;moves=5-5,5-1,1-9>",
    ] {
        assert_eq!(only_game(link), only_game("5-5 5-1 1-9"), "{link}");
    }

    assert_eq!(
        only_game("https://ninefold.test/review?rules=classic&first=o&moves=5,1&x=Zo%C3%AB+B&o=Li"),
        only_game("[X \"Zoë B\"] [O \"Li\"] [Rules \"classic\"] [First \"o\"] 5 1")
    );
    assert_eq!(
        only_game("https://ninefold.test/editor?rules=classic&position=x...o....+x"),
        only_game("x...o.... x")
    );
    assert_eq!(only_game("https://ninefold.test/openings?moves=5-5,5-1"), only_game("5-5 5-1"));
    assert_eq!(outline("x...o.... x\n/analysis?moves=5-5\n5-5 5-1 *"), [Ok(0), Ok(1), Ok(2)]);
}

#[test]
fn a_link_with_only_an_id_is_refused_unless_a_title_holds_it() {
    for (link, expected) in [
        ("https://ninefold.test/#/review/a1B2?ply=3", Fault::StoredGame { id: "a1B2".into() }),
        ("https://ninefold.test/studies/a1B2?chapter=2&moves=5-5", Fault::StoredStudy),
    ] {
        let error = reader(link).next().unwrap().unwrap_err();
        let ReadError::Unreadable { fault, .. } = error else { panic!("{error:?}") };
        assert_eq!(fault, expected);
    }
    assert_eq!(outline("Played at https://ninefold.test/game/a1B2\n5-5 5-1"), [Ok(2)]);
}

#[test]
fn a_classic_board_is_read_from_three_rows() {
    let position = Position::parse(Rules::Classic, "xo.....x. o").unwrap();
    for text in [
        "xo.\n...\n.x.",
        "Homework\n\nX O .\n. . .\n. X .\n",
        "XO-\n---\n-X-",
        "X O _\n_ _ _\n_ X _",
        "XO.\n---\n...\n---\n.X.",
        " X | O |   \n---+---+---\n   |   |   \n---+---+---\n   | X |   ",
        "┌───┬───┬───┐\n│ X │ O │   │\n│   │   │   │\n│   │ X │   │\n└───┴───┴───┘",
        "  a b c\n3 x o .\n2 . . .\n1 . x .",
        "X,O,\n,,\n,X,",
        "\"X\",\"O\",\"\"\n\"\",\"\",\"\"\n\"\",\"X\",\"\"",
        "\u{1b}[31mX\u{1b}[0m O .\n. . .\n. \u{1b}[1;31mX\u{1b}[0m .",
        "X\tO\t\n\t\t\n\tX\t",
        "❌⭕⬜\n⬜⬜⬜\n⬜❌⬜",
    ] {
        assert_eq!(only_game(text).start, position, "{text}");
    }

    assert_eq!(only_game("xo.\n...\n...\nO to move").start.turn(), Mark::O);
    assert_eq!(outline("xo.\n...\n.x.\n\nx..\n...\n...\n1. 5 9"), [Ok(0), Ok(2)]);
    assert_eq!(outline("\nxxx\nx..\n..."), [Err(2)]);
}

#[test]
fn a_drawn_big_board_takes_its_forced_board_from_a_caption() {
    let drawing = include_str!("records/drawn.txt");
    let start = |text: &str| only_game(text).start.to_string();
    let forced = include_str!("records/position-plain.txt").trim();
    let free = forced.replace(" 1", " -");

    assert_eq!(start(drawing), forced);

    let (board, _caption) = drawing.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(start(board), free);
    assert_eq!(start(&format!("X to play and win in 3\n{board}")), free);
    assert_eq!(start(&format!("X to move in the top-left board\n\n{board}")), forced);
    assert_eq!(start(&board.replace([' ', '|', '-', '+'], "")), free);
}

#[test]
fn a_picture_of_a_games_end_is_no_position_of_its_own() {
    let (game, picture) = ("1. 1 2 2. 5 9 3. 7 4 4. 3 1-0", "X O X\nO X .\nX . O");

    assert_eq!(only_game(&format!("{game}\n{picture}")), only_game(game));
    assert_eq!(only_game(&format!("{picture}\n{game}")), only_game(game));
}

#[test]
fn a_bad_game_spoils_neither_of_its_neighbours() {
    let too_deep = format!("1. 5-5{}", " (1. 5-5".repeat(200));
    for bad in [
        "1. 5-5 9-9 2. 9-1 *",
        "1. 5-5 9-9\n2. 9-1 1-2\n\n3. 2-2",
        "1. 5-5 oops",
        "[Rules \"gomoku\"]\n1. 5-5 *",
        "[X \"Al\"] [X \"Ed\"]\n[O \"Li\"]\n1. 5-5 *",
        "[X \"Al\n[O \"Li\"]\n1. 5-5 *",
        "1. 5-5 (1. 5-3 3-1\n2. 1-1 *",
        "1. 5-5 (1. 5-3 3-1",
        "1. 5-5 { never closed\n5-1 *",
        "1. 5-5 (1. 5-3 9-9 *) 5-1 *",
        "1 2 4 7 *",
        "xx....... o\n*",
        "/game/a1B2",
        &format!("{too_deep} *"),
    ] {
        for last in ["[X \"Al\"]\n1. 1-1 *", "1. 1-1", "1. 1-1 {Rare,\nbut sound} *"] {
            let text = format!("1. 5-5 5-1 *\n{bad}\n{last}");
            assert_eq!(outline(&text), [Ok(2), Err(2), Ok(1)], "{text}");
        }
    }
}

#[test]
fn a_game_of_one_numbered_move_is_not_lost_to_the_bad_one_below_it() {
    assert_eq!(outline("1. 5-5 5-1\n\n1. 5-5 9-9\n\n1. 1-1 1-2"), [Ok(2), Err(3), Ok(2)]);
    assert_eq!(outline("1. 5-5 5-1\n\n1. 1-9"), [Ok(3)]);
}

#[test]
fn a_bad_game_without_numbers_ends_at_a_gap_and_its_rest_is_no_game() {
    let good = include_str!("records/algebraic.txt");
    let bad = good.replacen(' ', " a1 a1 ", 1);

    assert_eq!(outline(&[good, &bad, &bad, good].concat()), [Ok(61), Err(2), Err(3), Ok(61)]);
    assert_eq!(outline(&[&bad, "\ne5 d6 c7 i9 i7 *"].concat()), [Err(1), Err(3)]);
    assert_eq!(outline("e5 e5\n\ne5 d6 c7 *"), [Err(1), Ok(3)]);
    assert_eq!(outline("5-5 9-9\n5-1 1-9 9-2 2-3 3-4"), [Err(1), Err(2)]);
    assert_eq!(outline(&bad.replace(' ', "\n")).len(), 1);
}
