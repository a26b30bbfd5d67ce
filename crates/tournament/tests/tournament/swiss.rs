use std::collections::BTreeSet;

use ninefold_table::Status;
use ninefold_tournament::*;

use crate::evening::*;

fn swiss(rounds: u32) -> Format {
    Format::Swiss { rounds, pause: 0 }
}

#[test]
fn early_pairings_never_paint_a_later_round_into_a_corner() {
    for players in 2..=16 {
        for rounds in players as u32 / 2..=players as u32 - 1 + players as u32 % 2 {
            for seed in 0..5 {
                let mut evening = Evening::started(swiss(rounds), players, seed);

                for round in 1..=rounds {
                    let (games, _) = evening.next();
                    assert_eq!(
                        games.len(),
                        players / 2,
                        "round {round} of {rounds}, {players} players, seed {seed}"
                    );
                    games.iter().for_each(|game| evening.finish_by_lot(game));
                }

                evening.next();
                assert_eq!(evening.tournament.status(), Status::Over);
                let pairs: BTreeSet<_> = evening.games().map(pair).collect();
                assert_eq!(pairs.len(), rounds as usize * (players / 2));
            }
        }
    }
}

/// With an odd number, a bye that must go to the lowest player can leave no such pairing.
#[test]
fn in_an_even_round_robin_no_one_moves_first_three_times_running() {
    for players in (4..=12).step_by(2) {
        for seed in 0..30 {
            let mut evening = Evening::started(swiss(20), players, seed);

            while evening.tournament.status() != Status::Over {
                for game in evening.next().0 {
                    assert!(
                        evening.first_moves_running(game.first) < 3,
                        "{players} players, seed {seed}"
                    );
                    evening.finish_by_lot(&game);
                }
            }
            assert_eq!(
                evening.games().count(),
                players * (players - 1) / 2,
                "{players} players, seed {seed}"
            );
        }
    }
}

#[test]
fn a_bye_goes_to_the_lowest_who_has_had_none() {
    for (players, seed) in
        (3..=21).step_by(2).flat_map(|players| (0..5).map(move |seed| (players, seed)))
    {
        let rounds = players.min(9);
        let mut evening = Evening::started(swiss(rounds as u32), players, seed);
        let mut had_one = Vec::new();

        for _ in 0..rounds {
            let lowest = *evening.ranking().iter().rfind(|it| !had_one.contains(*it)).unwrap();
            let before = evening.score(lowest);
            let (games, byes) = evening.next();

            assert_eq!(byes, [lowest], "{players} players, seed {seed}");
            assert_eq!(evening.score(lowest), before + 1.0);
            had_one.push(lowest);
            games.iter().for_each(|game| evening.finish_by_lot(game));
        }
    }
}

#[test]
fn two_unbeaten_players_meet_in_the_last_round() {
    let mut finals = 0;

    for seed in 0..600 {
        let (players, rounds) = (8 + seed as usize % 12, 3 + seed as u32 % 2);
        let mut evening = Evening::started(swiss(rounds), players, seed);
        for _ in 1..rounds {
            evening.next().0.iter().for_each(|game| evening.finish_by_lot(game));
        }

        let entrants = evening.tournament.entrants.clone();
        let unbeaten: Vec<_> =
            (0..players).filter(|&it| entrants[it].record.lost_to.is_empty()).collect();
        let (games, byes) = evening.next();

        if let [a, b] = unbeaten[..]
            && !entrants[a].opponents.contains(&b)
            && !byes.contains(&a)
            && !byes.contains(&b)
        {
            assert!(games.iter().any(|game| pair(game) == (a, b)), "seed {seed}");
            finals += 1;
        }
    }
    assert!(finals > 50, "{finals}");
}

#[test]
fn equal_scores_meet() {
    let mut evening = Evening::started(swiss(4), 16, 1);
    for _ in 0..2 {
        evening.next().0.iter().for_each(|game| evening.win(game, pair(game).0));
    }

    for game in evening.next().0 {
        assert_eq!(evening.score(game.first), evening.score(game.second));
    }
}

#[test]
fn ties_go_by_sonneborn_berger() {
    let mut evening = Evening::started(swiss(3), 4, 1);
    for _ in 0..3 {
        for game in evening.next().0 {
            match pair(&game) {
                (0, 1) | (1, 2) => evening.win(&game, 1),
                (0, 2) | (0, 3) => evening.win(&game, 0),
                (1, 3) => evening.win(&game, 3),
                _ => evening.finish(&game, Verdict::Drawn { is_early: true }),
            }
        }
    }

    let table: Vec<_> = evening
        .tournament
        .standings()
        .iter()
        .map(|it| (it.number, it.score, it.tiebreak))
        .collect();
    assert_eq!(table, [(1, 2.0, 2.5), (0, 2.0, 2.0), (3, 1.5, 2.25), (2, 0.5, 0.75)]);
}

#[test]
fn late_entry_gives_one_half_point_and_ends_halfway() {
    let mut evening = Evening::started(swiss(5), 10, 1);
    for _ in 0..2 {
        evening.next().0.iter().for_each(|game| evening.finish_by_lot(game));
    }

    evening.enter(10).unwrap();
    assert_eq!(evening.score(10), 0.5);
    evening.leave(3);

    let (games, byes) = evening.next();
    assert!(byes.is_empty() && games.iter().any(|game| pair(game).1 == 10));
    assert_eq!(evening.enter(11), Err(Refusal::TooLate));
    assert_eq!(evening.enter(3), Ok(Some(Event::Returned(3))));
}

#[test]
fn one_who_is_absent_loses_and_is_not_paired_until_they_return() {
    let mut evening = Evening::started(swiss(4), 10, 1);
    let (games, _) = evening.next();
    let absent = games[0].first;
    evening.finish(&games[0], Verdict::Won { by_first: false, loser_is_absent: true });
    games[1..].iter().for_each(|game| evening.finish(game, DRAW));
    assert_eq!((evening.score(absent), evening.score(games[0].second)), (0.0, 1.0));

    let (games, byes) = evening.next();
    assert!(
        evening.tournament.entrants[absent].game.is_none() && byes.len() == 1 && byes != [absent]
    );
    evening.enter(absent).unwrap();
    games.iter().for_each(|game| evening.finish(game, DRAW));

    evening.next();
    assert!(evening.tournament.entrants[absent].game.is_some());
}

#[test]
fn a_round_waits_for_the_last_game_and_the_pause_but_the_end_does_not() {
    let mut evening = Evening::started(Format::Swiss { rounds: 2, pause: 20 }, 4, 1);
    let (games, _) = evening.advance();
    evening.finish(&games[0], FIRST_WINS);
    assert_eq!(evening.tournament.due_at(), None);

    evening.now = 100_000;
    evening.finish(&games[1], FIRST_WINS);
    assert_eq!(evening.tournament.due_at(), Some(120_000));
    assert!(evening.advance().0.is_empty());

    evening.next().0.iter().for_each(|game| evening.finish(game, DRAW));
    evening.advance();
    assert_eq!(evening.tournament.ended_at, Some(120_000));
}

#[test]
fn the_host_can_cut_the_pause_between_rounds_short() {
    let mut evening = Evening::started(Format::Swiss { rounds: 2, pause: 20 }, 4, 1);
    let (games, _) = evening.advance();
    assert_eq!(evening.host(Control::Start), Ok(None));

    games.iter().for_each(|game| evening.finish(game, DRAW));
    evening.host(Control::Start).unwrap();
    assert_eq!(evening.advance().0.len(), 2);
}

#[test]
fn with_no_game_left_it_waits_a_minute_for_the_absent_and_not_for_those_who_left() {
    for has_left in [false, true] {
        let mut evening = Evening::started(swiss(3), 3, 1);
        let (games, byes) = evening.next();
        evening.finish(&games[0], FIRST_WINS);
        if has_left {
            evening.leave(byes[0]);
        } else {
            evening.ask(Command::Excuse(byes)).unwrap();
        }

        evening.next();
        assert_eq!(evening.tournament.ended_at, Some(if has_left { 0 } else { 60_000 }));
    }
}
