//! The table under random commands, and its deadlines to the millisecond.

use fastrand::Rng;
use ninefold_rules::{Mark, Outcome, Rules};
use ninefold_table::*;

fn person(id: &str) -> Person {
    Person { id: id.into(), name: id.into(), kind: Kind::Account, rating: 1500 }
}

/// Ana has X against Ben, and a minute each with two seconds a move.
fn setup() -> Setup {
    Setup {
        rules: Rules::Standard,
        host: person("ana"),
        opponent: Opponent::Friend(Some(person("ben"))),
        names: [None, None],
        mark: Mark::X,
        first: Mark::X,
        position: None,
        tossed: Tossed { mark: false, first: false },
        clock: Some(TimeControl { seconds: 60, increment: 2 }),
        paired: false,
        tally: Tally::default(),
    }
}

fn opponent(chance: &mut Rng) -> Opponent {
    chance
        .choice([Opponent::Local, Opponent::Computer { level: 3 }, Opponent::Friend(None)])
        .unwrap()
}

fn command(chance: &mut Rng, game: &Game) -> Command {
    let mark = chance.choice(Mark::ALL).unwrap();
    let mv = chance
        .choice(game.position.legal_moves().collect::<Vec<_>>())
        .unwrap_or("5-5".parse().unwrap());
    let ply = if chance.u8(..10) == 0 { chance.usize(..9) } else { game.moves.len() };
    let action = match chance.u8(..200) {
        0 => Action::Forfeit,
        1 => Action::Abort,
        2 => Action::Cancel,
        3 => Action::ClearTally,
        4 => Action::Rematch(Sequel {
            id: "next".into(),
            toss: Toss { mark, first: mark },
            accounts: vec![],
        }),
        5..7 => Action::Draw,
        7..12 => Action::Claim,
        12..16 => Action::Decline,
        16..20 => Action::ChangeOpponent(opponent(chance)),
        20..35 => Action::TakeBack { ply: None },
        35..45 => return Command::Join(person("ben")),
        45..50 => return Command::Lapse,
        50..55 => return Command::Resume { since: game.updated_at + chance.i64(-500..5_000) },
        55..65 => {
            return Command::Arrive(
                mark,
                Presence { server: "a".into(), lag: chance.i64(0..3_000) },
            );
        }
        65..70 => return Command::Leave(mark),
        70..100 => return Command::Answer { version: game.version - chance.u32(..2), mv },
        _ => Action::Play { ply, mv },
    };
    Command::Act(chance.choice(["ana", "ana", "ben", "ben", "stranger"]).unwrap().into(), action)
}

#[test]
fn whatever_is_asked_clocks_stay_positive_ends_are_final_and_events_replay() {
    let mut reasons = Vec::new();
    for seed in 0..600 {
        let mut chance = Rng::with_seed(seed);
        let clock = TimeControl { seconds: chance.u32(1..600), increment: chance.u32(..3) };
        let (rules, opponent) = (chance.choice(Rules::ALL).unwrap(), opponent(&mut chance));
        let setup =
            Setup { rules, opponent, clock: Some(clock).filter(|_| seed % 4 > 0), ..setup() };
        let (mut game, mut now) = (Game::new("game".into(), setup, 0), 0);
        let mut replayed = game.clone();
        for _ in 0..300 {
            // Time mostly creeps on, but it may leap, or step back as between two servers.
            now += if chance.u8(..60) == 0 { 45_000 } else { chance.i64(-200..1_500) };
            let command = command(&mut chance, &game);
            let Ok(Some(Change { event, game: next, .. })) = game.decide(&command, now) else {
                continue;
            };

            if matches!(&command, Command::Act(player, _) if player == "stranger") {
                assert!(game.lapsed(now).is_some(), "seed {seed}: a stranger caused {event:?}");
            }
            if let Some(clock) = &next.clock {
                assert!(clock.left.x >= 0 && clock.left.o >= 0, "seed {seed}");
            }
            if game.status() == Status::Over {
                assert_eq!(
                    (game.ending, &game.moves, &game.clock),
                    (next.ending, &next.moves, &next.clock),
                    "seed {seed}"
                );
            }
            assert!(next.status() != Status::Over || next.due_at().is_none(), "seed {seed}");
            assert!(next.can_fall_due() || next.due_at().is_none(), "seed {seed}");
            replayed.apply(
                &serde_json::from_str(&serde_json::to_string(&event).unwrap()).unwrap(),
                next.updated_at,
            );
            assert_eq!(replayed, next, "seed {seed}");
            game = next;
        }
        reasons.extend(game.ending.map(|ending| ending.reason));
    }
    for reason in [
        Reason::Line,
        Reason::Agreement,
        Reason::Forfeit,
        Reason::Time,
        Reason::Left,
        Reason::Aborted,
    ] {
        assert!(reasons.contains(&reason), "no game ended by {reason:?}");
    }
}

fn after(game: &Game, command: Command, now: Millis) -> Game {
    game.decide(&command, now).unwrap().unwrap().game
}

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
    assert!(again.decide(&Command::Answer { version: asked.version, mv }, 0).unwrap().is_none());
    assert_eq!(after(&again, Command::Answer { version: again.version, mv }, 0).moves.len(), 2);
}
