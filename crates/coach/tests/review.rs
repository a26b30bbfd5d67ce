use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use ninefold_coach::{
    Analyser, Judgement, Merit, Proof, Puzzle, Review, Variation, hint, judge, review,
};
use ninefold_engine::{Engine, Stop};
use ninefold_rules::{Mark, Move, Position, Rules};

const NEVER: fn() -> bool = || false;

fn classic(moves: &str) -> Review {
    let moves: Vec<Move> = moves.split_terminator(' ').map(|mv| mv.parse().unwrap()).collect();
    review(&mut Engine::new(1), &Position::new(Rules::Classic, Mark::X), &moves, &NEVER, |_| ())
        .unwrap()
}

fn long_puzzles() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().filter(|puzzle| puzzle.moves_to_find() >= 3).take(6)
}

#[test]
fn a_classic_game_is_judged_exactly() {
    let review = classic("1 5 9 3 7 4 8");
    let judgements: Vec<_> = review.moves.iter().map(|reviewed| reviewed.judgement()).collect();
    assert_eq!(judgements, [None, None, None, Some(Judgement::Blunder), None, None, None]);
    assert_eq!(review.chances, [50.0, 50.0, 50.0, 50.0, 100.0, 100.0, 100.0, 100.0]);
    assert_eq!(review.turning_points(), [3]);
    assert_eq!([Mark::X, Mark::O].map(|mark| review.accuracy(mark)), [Some(100.0), Some(67.9)]);

    let why = &review.moves[3].fault.as_ref().unwrap().explanation;
    assert_eq!(why.line, ["3", "7"].map(|mv| mv.parse().unwrap()));
    assert_eq!(
        why.after.map(|value| (value.proof, value.moves)),
        Some((Some(Proof::Loss), Some(2)))
    );
}

#[test]
fn a_slower_win_is_no_mistake_and_no_moves_are_no_trouble() {
    assert_eq!(classic("1 4 2 9 5").moves[4].judgement(), None);
    let empty = classic("");
    assert_eq!((empty.accuracy(Mark::X), empty.chances), (None, vec![50.0]));
}

#[test]
fn throwing_away_a_proven_win_is_a_blunder_and_keeping_it_is_right() {
    let mut engine = Engine::new(1);
    for Puzzle { start, solution, .. } in long_puzzles() {
        let wrong = start.legal_moves().find(|&mv| mv != solution[0]).unwrap();
        let reviewed =
            review(&mut engine, start, &[wrong], &NEVER, |_| ()).unwrap().moves.remove(0);
        assert_eq!((reviewed.judgement(), reviewed.best), (Some(Judgement::Blunder), solution[0]));

        let verdict = judge(&mut engine, start, wrong, &NEVER);
        assert!(!verdict.right && verdict.explanation.line[0] == wrong);
        assert!(judge(&mut engine, start, solution[0], &NEVER).right);

        let solved = review(&mut engine, start, solution, &NEVER, |_| ()).unwrap();
        assert!(solved.moves.iter().all(|reviewed| reviewed.fault.is_none()));
    }
}

#[test]
fn a_hint_is_the_best_move_and_its_point() {
    let mut engine = Engine::new(1);
    for Puzzle { start, solution, .. } in long_puzzles() {
        assert_eq!(hint(&mut engine, start, &NEVER).unwrap().line[0], solution[0]);
    }

    let mut merit =
        |text| hint(&mut engine, &Position::parse(Rules::Classic, text).unwrap(), &NEVER)?.merit();
    assert_eq!(merit("xx.oo.... x"), Some(Merit::Wins));
    assert_eq!(merit("xx..o.... o"), Some(Merit::Blocks));
    assert_eq!(merit("x........ o"), Some(Merit::Centre));
    assert_eq!(merit("xxxoo.... o"), None);
}

#[test]
fn analysis_ends_by_itself_with_every_move_proved() {
    let mut engine = Engine::new(1);
    for puzzle in long_puzzles() {
        let mut shown = Vec::new();
        Analyser::new(puzzle.start)
            .work(&mut engine, &NEVER, |analysis| shown.push(analysis.clone()));
        assert!(
            shown.iter().all(|analysis| analysis.lines.len() == puzzle.start.legal_moves().len())
        );
        assert!(shown.is_sorted_by_key(|analysis| analysis.depth));

        let (best, others) = shown.last().unwrap().lines.split_first().unwrap();
        assert_eq!((best.moves[0], best.value.proof), (puzzle.solution[0], Some(Proof::Win)));
        assert!(best.value.moves >= Some(puzzle.moves_to_find() as u8));
        assert!(
            others.iter().all(|line| matches!(line.value.proof, Some(Proof::Draw | Proof::Loss)))
        );
    }
}

#[test]
fn moves_that_mirror_each_other_have_one_value_and_legal_lines() {
    let empty = Position::new(Rules::Standard, Mark::X);

    for (position, kinds) in [(empty, 15), (empty.play("5-5".parse().unwrap()).unwrap(), 2)] {
        let is_deep = AtomicBool::new(false);
        let stop = || is_deep.load(Relaxed);

        Analyser::new(position).work(&mut Engine::new(1), &stop, |analysis| {
            let mut values = HashMap::new();
            for Variation { value, moves } in &analysis.lines {
                assert!(moves.iter().try_fold(position, |at, &mv| at.play(mv)).is_ok());

                let after = position.play(moves[0]).unwrap().canonical().to_string();
                assert_eq!(values.entry(after).or_insert(value), &value, "{moves:?}");
            }

            assert_eq!((values.len(), analysis.lines.len()), (kinds, position.legal_moves().len()));
            is_deep.store(analysis.depth >= 7, Relaxed);
        });
        assert!(stop());
    }
}

#[test]
fn an_analysis_in_slices_proves_the_same() {
    let mut most_slices = 0;

    for puzzle in long_puzzles() {
        let proofs_with = |stop: Stop| {
            let (mut engine, mut analyser) = (Engine::new(1), Analyser::new(puzzle.start));
            let (mut proofs, mut slices) = (Vec::new(), 0);
            while !analyser.is_finished() && slices < 10_000 {
                slices += 1;
                analyser.work(&mut engine, stop, |analysis| {
                    let proof = |line: &Variation| (line.moves[0].to_string(), line.value.proof);
                    proofs = analysis.lines.iter().map(proof).collect();
                });
            }

            proofs.sort_by_key(|(mv, _)| mv.clone());
            (proofs, analyser.is_finished(), slices)
        };

        // A slice ends at every fortieth poll, and stays ended for the few that follow.
        let polls = AtomicU32::new(0);
        let (whole, ..) = proofs_with(&NEVER);
        let (sliced, is_finished, slices) = proofs_with(&|| polls.fetch_add(1, Relaxed) % 50 >= 40);

        assert_eq!((sliced, is_finished), (whole, true), "{}", puzzle.id);
        most_slices = most_slices.max(slices);
    }
    assert!(most_slices > 1);
}

#[test]
fn a_search_ends_when_it_is_told_to() {
    let (start, left) = (Position::new(Rules::Standard, Mark::X), AtomicBool::new(false));
    let moves = ["5-5", "5-1", "1-9"].map(|mv| mv.parse().unwrap());
    let has_left = || left.load(Relaxed);
    let leave = |_| left.store(true, Relaxed);
    assert_eq!(review(&mut Engine::new(1), &start, &moves, &has_left, leave), None);

    let mut depth = 0;
    Analyser::new(start).work(&mut Engine::new(1), &|| true, |analysis| depth = analysis.depth);
    assert!((1..=2).contains(&depth));
}

#[test]
fn a_hint_in_a_lost_position_praises_nothing() {
    // O can block only one of two threats.
    let lost = Position::parse(Rules::Classic, "x.o.o.x.x o").unwrap();
    assert_eq!(hint(&mut Engine::new(1), &lost, &NEVER).unwrap().merit(), Some(Merit::PlaysOn));
}
