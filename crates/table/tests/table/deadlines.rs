//! Clocks and deadlines, to the millisecond.

use ninefold_rules::{Mark, Outcome};
use ninefold_table::*;

use crate::{act, after, answer, setup};

fn play(game: &Game, now: Millis) -> Game {
    let (ply, mv) = (game.moves.len(), game.position.legal_moves().next().unwrap());
    after(game, Command::Act(["ana", "ben"][ply % 2].into(), Action::Play { ply, mv }), now)
}

/// Both have moved at time 0, so X's clock runs from then.
fn under_way() -> Game {
    play(&play(&Game::new("game".into(), setup(), 0), 0), 0)
}

fn left(game: &Game) -> Millis {
    game.clock.as_ref().unwrap().left.x
}

#[test]
fn a_move_counts_until_the_flag_and_not_at_it() {
    assert_eq!(left(&play(&under_way(), 59_999)), 2_001);
    let late = play(&under_way(), 60_000);
    assert_eq!((late.moves.len(), left(&late)), (2, 0));
    assert_eq!(late.ending, Some(Ending { result: Some(Outcome::O), reason: Reason::Time }));
}

#[test]
fn lag_is_credited_up_to_a_second_a_move_from_a_quota() {
    let mut game = after(
        &under_way(),
        Command::Arrive(Mark::X, Presence { server: "a".into(), lag: 5_000 }),
        0,
    );
    assert_eq!(game.flag_at(), Some(61_000));
    let credits = [1, 2, 3, 4, 5].map(|turn| {
        let before = left(&game);
        game = play(&play(&game, turn * 2_000), turn * 2_000);
        left(&game) - before
    });
    assert_eq!(credits, [1_000, 1_000, 1_000, 600, 200]);
}

#[test]
fn a_game_with_no_first_move_is_aborted_unrated() {
    let game = play(&Game::new("game".into(), setup(), 0), 29_999);
    assert!(game.decide(&Command::Lapse, 59_998).unwrap().is_none());
    let aborted = after(&game, Command::Lapse, 59_999);
    assert_eq!(aborted.ending, Some(Ending { result: None, reason: Reason::Aborted }));
    assert!(game.is_rated() && !aborted.awaits_rating());
}

#[test]
fn a_game_can_be_claimed_from_a_player_gone_for_forty_seconds() {
    let here =
        after(&under_way(), Command::Arrive(Mark::X, Presence { server: "a".into(), lag: 0 }), 0);
    let claim = |game: &Game, by: &str, now| {
        game.decide(&Command::Act(by.into(), Action::Claim), now)
            .map(|change| change.unwrap().game.ending)
    };
    assert_eq!(claim(&here, "ben", 50_000), Err(Refusal::NoClaim));
    let gone = after(&here, Command::Leave(Mark::X), 5_000);
    assert_eq!(claim(&gone, "ben", 44_999), Err(Refusal::NoClaim));
    assert_eq!(claim(&gone, "ana", 45_000), Err(Refusal::NoClaim));
    assert_eq!(
        claim(&gone, "ben", 45_000),
        Ok(Some(Ending { result: Some(Outcome::O), reason: Reason::Left }))
    );
}

#[test]
fn time_that_no_server_ran_is_given_back_once() {
    let resume = Command::Resume { since: 10_000 };
    let game = after(&under_way(), resume.clone(), 500_000);
    assert_eq!((game.flag_at(), game.claim_at()), (Some(550_000), Some(530_000)));
    assert!(game.decide(&resume, 500_100).unwrap().is_none());
}

#[test]
fn the_computers_answer_to_a_move_that_was_taken_back_is_dropped() {
    let setup = Setup { opponent: Opponent::Computer { level: 1 }, ..setup() };
    let asked = play(&Game::new("game".into(), setup, 0), 0);
    let again =
        play(&after(&asked, Command::Act("ana".into(), Action::TakeBack { ply: None }), 0), 0);
    let mv = asked.position.legal_moves().next().unwrap();
    assert!(
        again.decide(&Command::ComputerMove { version: asked.version, mv }, 0).unwrap().is_none()
    );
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
