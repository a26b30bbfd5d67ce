//! Seeded tournaments with late entries, departures and absences.

use std::collections::BTreeSet;

use ninefold_table::Status;
use ninefold_tournament::*;

use crate::evening::*;

const SEEDS: u64 = 1_500;

/// Now and then someone comes, goes, or comes back.
fn come_and_go(evening: &mut Evening) {
    let known = evening.tournament.entrants.len();
    let someone = evening.lots.usize(..known);

    match evening.lots.u8(0..12) {
        0 => drop(evening.enter(known)),
        1 => evening.leave(someone),
        2..6 => drop(evening.enter(someone)),
        _ => {}
    }
}

fn finish(evening: &mut Evening, game: &Pairing) {
    if evening.lots.u8(0..20) == 0 {
        evening.finish(game, Verdict::Won { by_first: false, loser_is_absent: true });
    } else {
        evening.finish_by_lot(game);
    }
}

fn free(evening: &Evening) -> Vec<Number> {
    let is_free = |it: &Entrant| it.attendance == Attendance::Present && it.game.is_none();
    evening.ranking().into_iter().filter(|&it| is_free(&evening.tournament.entrants[it])).collect()
}

/// The most games that these can be given, by trying every way.
fn most_games(players: &[Number], may_meet: &impl Fn(Number, Number) -> bool) -> usize {
    let Some((&a, others)) = players.split_first() else { return 0 };

    let mut most = 0;
    for &b in others.iter().filter(|&&b| may_meet(a, b)) {
        let rest: Vec<_> = others.iter().copied().filter(|&it| it != b).collect();
        most = most.max(1 + most_games(&rest, may_meet));
        if most == players.len() / 2 {
            return most;
        }
    }
    most.max(most_games(others, may_meet))
}

#[track_caller]
fn assert_replays(evening: &Evening) {
    let mut replayed = Tournament::new("t".into(), evening.tournament.setup.clone(), 0);
    for (event, at) in &evening.log {
        replayed.apply(&serde_json::from_str(&serde_json::to_string(event).unwrap()).unwrap(), *at);
    }
    assert_eq!(replayed, evening.tournament);
}

#[test]
fn a_swiss_keeps_its_rules() {
    for seed in 0..SEEDS {
        let lots = &mut fastrand::Rng::with_seed(seed);
        let rounds = lots.u32(1..=6);
        let mut evening =
            Evening::started(Format::Swiss { rounds, pause: 5 }, lots.usize(2..=13), seed);
        let mut had_a_bye = BTreeSet::new();
        let mut points = 0.0;

        while evening.tournament.status() != Status::Over {
            let (free, before) = (free(&evening), evening.tournament.entrants.clone());
            let is_new = |a: Number, b| !before[a].opponents.contains(&b);
            let (games, byes) = evening.next();
            if games.is_empty() {
                break;
            }

            let mut seated: Vec<_> =
                games.iter().flat_map(|it| [it.first, it.second]).chain(byes.clone()).collect();
            seated.sort_by_key(|number| free.iter().position(|it| it == number));
            assert_eq!(seated, free, "seed {seed}");
            assert!(games.iter().all(|game| is_new(game.first, game.second)), "seed {seed}");
            assert_eq!(games.len(), most_games(&free, &is_new), "seed {seed}");

            for &spared in free.iter().filter(|it| !had_a_bye.contains(*it) && !byes.contains(it)) {
                let others: Vec<_> = free.iter().copied().filter(|&it| it != spared).collect();
                let is_second_bye = byes.len() == 1 && had_a_bye.contains(&byes[0]);
                assert!(
                    !is_second_bye || most_games(&others, &is_new) < games.len(),
                    "seed {seed}"
                );
            }
            had_a_bye.extend(&byes);
            points += (games.len() + byes.len()) as f64;

            for game in &games {
                come_and_go(&mut evening);
                finish(&mut evening, game);
            }
            for late in before.len()..evening.tournament.entrants.len() {
                had_a_bye.insert(late);
                points += 0.5;
            }
        }

        assert_eq!(evening.tournament.status(), Status::Over, "seed {seed}");
        assert!(evening.tournament.round <= rounds);
        assert_eq!(
            evening.tournament.standings().iter().map(|it| it.score).sum::<f64>(),
            points,
            "seed {seed}"
        );
        assert_replays(&evening);
    }
}

#[test]
fn a_large_swiss_never_has_anyone_move_first_three_times_running_before_its_final() {
    for seed in 0..100 {
        let mut evening =
            Evening::started(Format::Swiss { rounds: 8, pause: 0 }, 24 + seed as usize % 20, seed);

        for _ in 1..8 {
            for game in evening.next().0 {
                assert!(evening.first_moves_running(game.first) < 3, "seed {seed}");
                come_and_go(&mut evening);
                finish(&mut evening, &game);
            }
        }
    }
}

#[test]
fn an_arena_keeps_its_rules() {
    for seed in 0..SEEDS {
        let mut evening =
            Evening::started(Format::Arena { minutes: 5 }, 2 + seed as usize % 11, seed);

        while evening.tournament.status() != Status::Over {
            let (free, before) = (free(&evening), evening.tournament.entrants.clone());
            let began_twice: Vec<_> =
                (0..before.len()).map(|it| evening.first_moves_running(it) >= 2).collect();
            let is_new = |a: Number, b: Number| {
                before[a].opponents.last() != Some(&b) && before[b].opponents.last() != Some(&a)
            };
            let is_fair =
                |a: Number, b: Number| is_new(a, b) && !(began_twice[a] && began_twice[b]);
            let (games, _) = evening.advance();

            let possible = most_games(&free, &is_new);
            if possible > 0 && evening.tournament.status() != Status::Over {
                assert_eq!(games.len(), possible, "seed {seed}");
                assert!(games.iter().all(|game| is_new(game.first, game.second)), "seed {seed}");

                let has_a_third = games.iter().any(|game| began_twice[game.first]);
                assert!(!has_a_third || most_games(&free, &is_fair) < possible, "seed {seed}");
            }
            assert!(
                games.iter().all(|it| free.contains(&it.first) && free.contains(&it.second)),
                "seed {seed}"
            );

            evening.now += evening.lots.i64(1_000..20_000);
            come_and_go(&mut evening);
            for game in evening.tournament.in_play.clone() {
                if evening.lots.bool() {
                    finish(&mut evening, &game);
                }
            }
        }
        assert_replays(&evening);
    }
}
