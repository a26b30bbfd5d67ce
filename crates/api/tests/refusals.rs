use ninefold_api::Refusal;
use ninefold_rules::{Cell, IllegalMove, Position, Rules};
use ninefold_table::Refusal::{StalePly, TooManyGames};

#[test]
fn a_sentence_holds_the_arguments_of_its_refusal() {
    let wrong_board = IllegalMove::WrongBoard { forced: Cell::ALL.get(5).copied() };
    let cause = || "{ a } is not a number".to_owned();

    for (refusal, sentence) in [
        (wrong_board.into(), "You must play in the middle right board."),
        (StalePly(1).into(), "The game has moved on: 1 move has been played."),
        (StalePly(12).into(), "The game has moved on: 12 moves have been played."),
        (Refusal::PastTheEnd { moves: 0 }, "This game has 0 moves."),
        (Refusal::NameTooLong { most: 40 }, "A name may have at most 40 characters."),
        (Refusal::NameTooShort { least: 2 }, "This name needs at least 2 characters."),
        (Refusal::BadPassword { least: 8, most: 200 }, "A password needs 8 to 200 characters."),
        (Refusal::TooManyBots { most: 20 }, "An account may name at most 20 bots."),
        (Refusal::TooManyPasted { most: 10_000 }, "A text may hold at most 10000 games."),
        (Refusal::BodyTooLarge { most: 1 << 20 }, "The body may have at most 1048576 bytes."),
        (
            TooManyGames(100).into(),
            "You have 100 unfinished games from the last day. Finish one to start another.",
        ),
        (
            Refusal::BadJson { cause: cause() },
            "The body is not a JSON object: { a } is not a number.",
        ),
        (Refusal::BadField { cause: cause() }, "The request is not valid: { a } is not a number."),
        (Refusal::BadQuery { cause: cause() }, "The query is not valid: { a } is not a number."),
    ] {
        assert_eq!(refusal.to_string(), sentence);
    }
}

#[test]
fn a_position_is_refused_as_malformed_or_impossible_with_the_reason() {
    let refusal =
        |text| Refusal::from(Position::read(Rules::Classic, text).unwrap_err()).to_string();

    assert!(refusal("xx....... o").starts_with("Impossible position: X has 2 marks and O has 0"));
    assert!(refusal("hello").starts_with("Not a position: "));
}
