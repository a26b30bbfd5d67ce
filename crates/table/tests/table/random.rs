//! What holds whatever is asked.

use fastrand::Rng;
use ninefold_rules::{Mark, Rules};
use ninefold_table::*;

use crate::{person, rematch, setup};

fn opponent(chance: &mut Rng) -> Opponent {
    chance
        .choice([Opponent::Local, Opponent::Computer { level: 3 }, Opponent::Friend(None)])
        .unwrap()
}

fn attendance(chance: &mut Rng) -> Attendance {
    match chance.u8(..3) {
        0 => Attendance::Unseen,
        1 => Attendance::Here { lag: chance.i64(0..3_000) },
        _ => Attendance::Left { at: chance.i64(0..100_000) },
    }
}

pub fn command(chance: &mut Rng, game: &Game) -> Command {
    let mark = chance.choice(Mark::ALL).unwrap();
    let mv = chance
        .choice(game.position.legal_moves().collect::<Vec<_>>())
        .unwrap_or("5-5".parse().unwrap());
    let ply = if chance.u8(..10) == 0 { chance.usize(..9) } else { game.moves.len() };
    let action = match chance.u8(..200) {
        0 => Action::Forfeit(None),
        1 => Action::Abort,
        2 => Action::Cancel,
        3 => Action::ClearScore(game.pair()),
        4 => Action::Rematch(rematch()),
        5..7 => Action::Draw,
        7..12 => Action::Claim,
        12..16 => Action::Decline { version: None },
        16..19 => Action::ChangeOpponent(opponent(chance)),
        19 => Action::Rename([Some(mark.to_string()), None]),
        20..35 => Action::TakeBack { ply: None },
        35..45 => return Command::Join(person("ben")),
        45..50 => return Command::Lapse,
        50..55 => return Command::Resume { since: game.updated_at + chance.i64(-500..5_000) },
        55..70 => Action::Accept { version: game.version - chance.u32(..2), rematch: rematch() },
        70..100 => return Command::ComputerMove { version: game.version - chance.u32(..2), mv },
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
            let presence = ByMark { x: attendance(&mut chance), o: attendance(&mut chance) };
            let command = command(&mut chance, &game);
            let Ok(Some(Change { event, game: next, .. })) = game.decide(&command, &presence, now)
            else {
                continue;
            };

            if matches!(&command, Command::Act(player, _) if player == "stranger") {
                assert!(
                    game.lapsed(&presence, now).is_some(),
                    "seed {seed}: a stranger caused {event:?}"
                );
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
