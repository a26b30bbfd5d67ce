mod positions;

use std::collections::HashSet;

use ninefold_engine::{Engine, Limits, Score};
use ninefold_rules::{Mark, Position, Rules};
use positions::{random_games, solved};

#[test]
fn lines_are_legal_distinct_and_in_order() {
    let mut engine = Engine::new(1);
    for (ply, (position, _)) in random_games(3).flatten().enumerate() {
        let limits = Limits {
            nodes: 2_000,
            lines: [1, 3, 81][ply % 3],
            threads: 1 + ply % 2,
            ..Limits::default()
        };
        let lines = engine.search(&position, limits, &|| false, |_| ()).lines;
        let firsts: HashSet<_> = lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(firsts.len(), limits.lines.min(position.legal_moves().len()));
        assert!(lines.is_sorted_by(|a, b| a.score >= b.score), "{lines:?}");
        for line in lines {
            line.moves.iter().try_fold(position, |at, &mv| at.play(mv)).unwrap();
        }
    }
}

#[test]
fn a_proof_is_never_wrong_even_on_two_threads() {
    let (mut engine, mut proofs) = (Engine::new(1), 0);
    for (position, outcome, moves) in solved() {
        let limits = Limits { nodes: 30_000, threads: 2, ..Limits::default() };
        let line = &engine.search(&position, limits, &|| false, |_| ()).lines[0];
        if let Score::WinIn(_) | Score::LossIn(_) = line.score {
            assert_eq!(outcome, position.turn().into(), "{position:?}");
            assert!(
                line.score > Score::Draw && moves.contains(&line.moves[0]),
                "{line:?} in {position:?}"
            );
            proofs += 1;
        }
    }
    assert!(proofs > 10, "{proofs}");
}

#[test]
fn it_keeps_to_its_limits() {
    let (mut engine, start) = (Engine::new(1), Position::new(Rules::Standard, Mark::X));
    let mut depths = Vec::new();
    engine.search(&start, Limits { depth: 3, ..Limits::default() }, &|| false, |report| {
        depths.push(report.depth)
    });
    assert_eq!(depths, [1, 2, 3]);
    let report =
        engine.search(&start, Limits { nodes: 20_000, ..Limits::default() }, &|| false, |_| ());
    assert!((20_000..21_000).contains(&report.nodes), "{}", report.nodes);
    let report = engine.search(&start, Limits::default(), &|| true, |_| ());
    assert_eq!((report.depth, report.lines.len()), (2, 1));
}

#[test]
fn a_finished_game_has_no_lines() {
    for game in random_games(1) {
        let (position, mv) = game[game.len() - 1];
        let end = position.play(mv).unwrap();
        assert_eq!(
            Engine::new(1).search(&end, Limits::default(), &|| false, |_| ()).best_move(),
            None
        );
        assert_eq!(Engine::new(1).solve(&end, &|| false, |_| ()), None);
    }
}
