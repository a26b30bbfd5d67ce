use ninefold_table::Status;
use ninefold_tournament::*;

use crate::evening::*;

const ARENA: Format = Format::Arena { minutes: 10 };

#[test]
fn points_are_doubled_after_two_wins_until_a_game_is_not_won() {
    let mut evening = Evening::started(ARENA, 2, 1);
    let mut scores = Vec::new();

    for winner in
        [Some(0), Some(0), Some(0), None, Some(0), None, Some(0), Some(0), Some(1), Some(0)]
    {
        let game = evening.next().0.remove(0);
        match winner {
            Some(winner) => evening.win(&game, winner),
            None => evening.finish(&game, DRAW),
        }
        scores.push(evening.score(0));
    }

    assert_eq!(scores, [2.0, 4.0, 8.0, 10.0, 12.0, 13.0, 15.0, 17.0, 17.0, 19.0]);
    assert_eq!(evening.score(1), 4.0);
}

#[test]
fn an_early_draw_scores_nothing() {
    let mut evening = Evening::started(ARENA, 2, 1);
    let game = evening.next().0.remove(0);
    evening.finish(&game, Verdict::Drawn { is_early: true });

    assert_eq!((evening.score(0), evening.score(1)), (0.0, 0.0));
}

#[test]
fn two_who_have_just_met_wait_a_little_for_others() {
    let mut evening = Evening::started(ARENA, 4, 1);
    let (games, _) = evening.next();
    evening.now = 60_000;
    evening.finish(&games[0], FIRST_WINS);
    assert_eq!(evening.tournament.due_at(), Some(70_000));

    evening.now = 65_000;
    evening.finish(&games[1], FIRST_WINS);
    let (next, _) = evening.advance();

    let winners = Pairing { second: games[1].first, ..games[0].clone() };
    assert_eq!(next.len(), 2);
    assert!(next.iter().any(|game| pair(game) == pair(&winners)), "near in rank");
}

#[test]
fn of_an_odd_number_the_one_who_has_waited_is_paired() {
    let mut evening = Evening::started(ARENA, 5, 1);
    let (mut games, _) = evening.next();

    for _ in 0..10 {
        let waiting = evening.tournament.entrants.iter().position(|it| it.game.is_none()).unwrap();
        evening.now += 20_000;
        games.iter().for_each(|game| evening.finish_by_lot(game));

        games = evening.advance().0;
        assert!(evening.tournament.entrants[waiting].game.is_some());
    }
}

#[test]
fn ties_go_by_performance() {
    let mut evening = Evening::waiting(ARENA, 0, 1);
    for (player, rating) in [1500, 1400, 1500, 1900].into_iter().enumerate() {
        evening.ask(Command::Enter(Entry { rating, ..entry(player) })).unwrap();
    }
    evening.host(Control::Start).unwrap();
    evening.next().0.iter().for_each(|game| evening.win(game, pair(game).0));

    let table: Vec<_> =
        evening.tournament.standings().iter().map(|it| (it.rank, it.number, it.tiebreak)).collect();
    assert_eq!(table, [(1, 2, 2400.0), (2, 0, 1900.0), (3, 1, 1000.0), (3, 3, 1000.0)]);
}

#[test]
fn a_game_counts_if_it_ended_in_time_however_late_its_report() {
    let mut evening = Evening::started(ARENA, 4, 1);
    let (games, _) = evening.next();
    evening.now = 600_300;
    evening.advance();
    assert_eq!(
        (evening.tournament.status(), evening.tournament.ended_at),
        (Status::Over, Some(600_000))
    );

    for (game, ended_at) in games.iter().zip([599_999, 600_100]) {
        assert!(evening.tournament.entrants[game.first].game.is_some(), "it may be finished");
        let report = Report { game: game.game.clone(), ended_at, verdict: FIRST_WINS };
        evening.ask(Command::Score(vec![report.clone(), report.clone()])).unwrap();
        assert_eq!(evening.ask(Command::Score(vec![report])), Ok(None));
    }
    assert_eq!((evening.score(games[0].first), evening.score(games[1].first)), (2.0, 0.0));
}

#[test]
fn time_without_a_server_is_given_back() {
    let mut evening = Evening::started(ARENA, 2, 1);
    evening.next();

    evening.now = 3_700_000;
    evening.ask(Command::Resume { since: 100_000 }).unwrap();
    assert_eq!(evening.ask(Command::Resume { since: 100_000 }), Ok(None), "by a second server");
    assert_eq!(evening.tournament.ends_at(), Some(4_200_000));
}

#[test]
fn a_pause_stops_the_time_and_the_pairing_but_not_the_games() {
    let mut evening = Evening::started(ARENA, 2, 1);
    let game = evening.next().0.remove(0);
    evening.now = 100_000;
    evening.host(Control::Pause).unwrap();

    evening.now = 900_000;
    evening.finish(&game, FIRST_WINS);
    assert!(evening.advance().0.is_empty());
    assert_eq!(evening.score(game.first), 2.0);

    evening.host(Control::Start).unwrap();
    evening.host(Control::Extend(5)).unwrap();
    assert_eq!(evening.tournament.ends_at(), Some(900_000 + 500_000 + 300_000));
    assert_eq!(evening.advance().0.len(), 1);
}
