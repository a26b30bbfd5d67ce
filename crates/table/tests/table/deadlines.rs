//! Clocks and deadlines, to the millisecond.

use ninefold_rules::{Mark, Outcome};
use ninefold_table::*;

use crate::{NO_ONE, act, after, answer, person, play, play_with, setup, under_way};

fn x_is(attendance: Attendance) -> Presence {
    ByMark { x: attendance, ..NO_ONE }
}

fn left(game: &Game) -> Millis {
    game.clock.as_ref().unwrap().left.x
}

#[test]
fn a_move_counts_until_the_flag_and_not_at_it() {
    assert_eq!(left(&play(&under_way(setup()), 59_999)), 2_001);
    let late = play(&under_way(setup()), 60_000);
    assert_eq!((late.moves.len(), left(&late)), (2, 0));
    assert_eq!(late.ending, Some(Ending { result: Some(Outcome::O), reason: Reason::Time }));
}

#[test]
fn lag_is_credited_up_to_a_second_a_move_from_a_quota() {
    let slow = x_is(Attendance::Here { lag: 5_000 });
    let mut game = under_way(setup());

    let credits = [1, 2, 3, 4, 5].map(|turn| {
        let before = left(&game);
        game = play(&play_with(&game, &slow, turn * 2_000), turn * 2_000);
        left(&game) - before
    });
    assert_eq!(credits, [1_000, 1_000, 1_000, 600, 200]);
    assert_eq!(game.flag_at(), Some(10_000 + left(&game) + 200));
}

#[test]
fn a_game_with_no_first_move_is_aborted_unrated() {
    let game = play(&Game::new("game".into(), setup(), 0), 29_999);
    assert!(game.decide(&Command::Lapse, &NO_ONE, 59_998).unwrap().is_none());
    let aborted = after(&game, Command::Lapse, 59_999);
    assert_eq!(aborted.ending, Some(Ending { result: None, reason: Reason::Aborted }));
    assert!(game.is_rated() && !aborted.awaits_rating());
}

fn claim(game: &Game, by: &str, presence: &Presence, now: Millis) -> Result<Ending, Refusal> {
    let change = game.decide(&Command::Act(by.into(), Action::Claim), presence, now)?;
    Ok(change.unwrap().game.ending.unwrap())
}

const X_HAS_LEFT: Ending = Ending { result: Some(Outcome::O), reason: Reason::Left };

#[test]
fn a_game_can_be_claimed_from_a_player_gone_for_forty_seconds() {
    let game = under_way(setup());
    let here = x_is(Attendance::Here { lag: 0 });
    assert_eq!(claim(&game, "ben", &here, 50_000), Err(Refusal::NoClaim));

    let gone = x_is(Attendance::Left { at: 5_000 });
    assert_eq!(claim(&game, "ben", &gone, 44_999), Err(Refusal::NoClaim));
    assert_eq!(claim(&game, "ana", &gone, 45_000), Err(Refusal::NoClaim));
    assert_eq!(claim(&game, "ben", &gone, 45_000), Ok(X_HAS_LEFT));
}

#[test]
fn a_slow_move_uses_up_none_of_the_other_players_forty_seconds() {
    let game = play(&play(&under_way(setup()), 1_000), 50_000);

    for absence in [Attendance::Left { at: 2_000 }, Attendance::Unseen] {
        assert_eq!(claim(&game, "ben", &x_is(absence), 89_999), Err(Refusal::NoClaim));
        assert_eq!(claim(&game, "ben", &x_is(absence), 90_000), Ok(X_HAS_LEFT));
    }
}

#[test]
fn without_a_clock_only_games_between_strangers_must_end() {
    let untimed = Setup { clock: None, ..setup() };
    let bot = Person { kind: Kind::Bot, owner: Some("cleo".into()), ..person("ben") };
    let paired = Setup { paired: true, ..untimed.clone() };
    let challenge = Setup { opponent: Opponent::Friend(Some(bot)), ..untimed.clone() };

    for game in [paired, challenge].map(under_way) {
        assert_eq!(claim(&game, "ben", &NO_ONE, 40_000), Ok(X_HAS_LEFT));
        assert_eq!(game.due_at(), Some(3_600_000));
        assert_eq!(after(&game, Command::Lapse, 3_600_000).ending, Some(X_HAS_LEFT));
    }

    let by_link = under_way(untimed);
    assert_eq!(claim(&by_link, "ben", &NO_ONE, 100_000_000), Err(Refusal::NoClaim));
}

#[test]
fn events_of_presence_from_format_1_still_credit_lag() {
    let mut game = under_way(setup());
    let mut fold = |json: &str| {
        game.apply(&serde_json::from_str(json).unwrap(), 0);
        game.flag_at()
    };

    assert_eq!(fold(r#"{"arrived": ["x", {"server": "a", "lag": 300}]}"#), Some(60_300));
    assert_eq!(fold(r#"{"left": "x"}"#), Some(60_000));
}

#[test]
fn time_that_no_server_ran_is_given_back_once() {
    let resume = Command::Resume { since: 10_000 };
    let game = after(&under_way(setup()), resume.clone(), 500_000);
    assert_eq!((game.flag_at(), game.claim_at(&NO_ONE)), (Some(550_000), Some(540_000)));
    assert!(game.decide(&resume, &NO_ONE, 500_100).unwrap().is_none());
}

#[test]
fn the_computers_answer_to_a_move_that_was_taken_back_is_dropped() {
    let setup = Setup { opponent: Opponent::Computer { level: 1 }, ..setup() };
    let asked = play(&Game::new("game".into(), setup, 0), 0);
    let again =
        play(&after(&asked, Command::Act("ana".into(), Action::TakeBack { ply: None }), 0), 0);
    let mv = asked.position.legal_moves().next().unwrap();
    let late = Command::ComputerMove { version: asked.version, mv };
    assert!(again.decide(&late, &NO_ONE, 0).unwrap().is_none());
    assert_eq!(
        after(&again, Command::ComputerMove { version: again.version, mv }, 0).moves.len(),
        2
    );
}

/// The computer has O, and has opened at time 0.
fn opened_by_the_computer(clock_waits: bool) -> Game {
    let opponent = Opponent::Computer { level: 1 };
    let setup = Setup { opponent, first: Mark::O, clock_waits, ..setup() };
    answer(&Game::new("game".into(), setup, 0), 0)
}

fn reply(game: &Game, now: Millis) -> Game {
    let (ply, mv) = (game.moves.len(), game.position.legal_moves().next().unwrap());
    act(game, Action::Play { ply, mv }, now)
}

#[test]
fn against_the_computer_the_clock_waits_for_the_toss_and_for_each_mark_to_show() {
    let opened = opened_by_the_computer(true);
    assert_eq!(opened.flag_at(), None);

    let replied = reply(&opened, 10_000);
    assert_eq!(answer(&replied, 10_020).flag_at(), Some(10_500 + 60_000));
    assert_eq!(answer(&replied, 10_900).flag_at(), Some(10_900 + 60_000));

    let before_it_shows = reply(&answer(&replied, 10_020), 10_100);
    assert_eq!(left(&before_it_shows), 62_000);
}

#[test]
fn a_clock_of_release_1_replays_as_it_ran() {
    let opened = opened_by_the_computer(false);
    assert_eq!(opened.flag_at(), Some(60_000));
    assert_eq!(answer(&reply(&opened, 10_000), 10_020).flag_at(), Some(10_020 + 52_000));
}

#[test]
fn time_played_leaves_out_a_long_break() {
    let untimed = Game::new("game".into(), Setup { clock: None, ..setup() }, 0);
    let before_the_night = play(&untimed, 7_000);
    assert_eq!(before_the_night.time_played, 7_000);
    assert_eq!(play(&before_the_night, 30_000_000).time_played, 307_000);
}
