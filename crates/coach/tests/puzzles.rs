use std::collections::HashSet;

use ninefold_coach::{Flaw, Progress, Puzzle, PuzzleRating, Theme, mine};
use ninefold_engine::Engine;
use ninefold_rules::Position;

fn puzzle(line: &str) -> Puzzle {
    line.parse().unwrap()
}

#[test]
fn there_are_a_thousand_of_every_length_and_theme_and_no_two_alike() {
    let all = Puzzle::all();
    assert!(all.len() >= 1000);
    assert_eq!(all.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(), all.len());
    for moves in 1..=5 {
        assert!(
            all.iter().filter(|puzzle| puzzle.moves_to_win() == moves).count() >= 50,
            "{moves}"
        );
    }

    use Theme::*;
    for theme in [Finish, FreeMove, Sacrifice, DoubleThreat, NoSafeMove, QuietMove, BoardCount] {
        assert!(Puzzle::near(1000.0, Some(theme), &[], 0).unwrap().themes.contains(&theme));
    }
}

#[test]
fn a_sample_is_proved_again_and_a_few_new_ones_are_sound() {
    let mut engine = Engine::new(1);
    let mined: Vec<_> = mine(&mut engine, 5, 99).collect();
    assert_eq!(mined.len(), 5);

    let sample = fastrand::Rng::with_seed(1).choose_multiple(Puzzle::all(), 150);
    for puzzle in sample.into_iter().chain(&mined) {
        assert_eq!(puzzle.prove(&mut engine), Ok(()), "{puzzle}");
    }
}

#[test]
fn an_unsound_puzzle_is_not_proved() {
    let flaw = |line| puzzle(line).prove(&mut Engine::new(1)).unwrap_err();
    assert!(matches!(flaw("classic\txo..x...o x\t4 6 7"), Flaw::SecondWin(_)));
    assert!(matches!(flaw("classic\tx...o.o.x x\t2 3"), Flaw::NoWin));
    assert!(matches!(flaw("classic\tx...o.o.x x\t3"), Flaw::NoWin));
    assert!(matches!(flaw("classic\tx...o.... x\t2 4 3"), Flaw::TooSlow(_)));
}

#[test]
fn turning_the_board_or_swapping_the_marks_keeps_the_id() {
    const TURN: [usize; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
    const MIRROR: [usize; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
    let id = |start: &Position| {
        puzzle(&format!("{}\t{start}\t{}", start.rules(), start.legal_moves().next().unwrap())).id
    };

    for original in &Puzzle::all()[..50] {
        let mut start = original.start;
        for places in [TURN, TURN, TURN, MIRROR, TURN, TURN, TURN] {
            let text = start.to_string();
            let board = |board: usize| places.map(|cell| &text[10 * board + cell..][..1]).concat();
            let forced = start
                .forced()
                .map(|forced| places.iter().position(|&from| from == forced.index()).unwrap());
            let forced = forced.map_or("-".into(), |index| (index + 1).to_string());
            let text = format!("{} {} {forced}", places.map(board).join("/"), start.turn());

            let swapped = text.replace('x', "O").replace('o', "X");
            start = Position::parse(start.rules(), &swapped).unwrap();
            assert_eq!(id(&start), original.id);
        }
    }
}

#[test]
fn only_the_solution_and_last_moves_that_win_are_right() {
    for puzzle in Puzzle::all() {
        for ply in (0..puzzle.solution.len()).step_by(2) {
            let position = puzzle.position_after(&puzzle.solution[..ply]).unwrap();
            for mv in position.legal_moves() {
                let expected = match puzzle.solution.get(ply + 1) {
                    Some(&reply) if mv == puzzle.solution[ply] => Progress::Reply(reply),
                    None if position.play_unchecked(mv).outcome()
                        == Some(position.turn().into()) =>
                    {
                        Progress::Solved
                    }
                    _ => Progress::Failed,
                };
                assert_eq!(puzzle.attempt(&position, ply, mv), expected, "{puzzle}");
            }
        }
    }
}

#[test]
fn puzzles_follow_the_rating_and_the_rating_follows_the_results() {
    for (seed, rating) in [700, 1000, 1400, 1800].into_iter().enumerate() {
        let near = Puzzle::near(rating.into(), None, &[], seed as u64).unwrap();
        assert!(near.rating.abs_diff(rating) < 100, "{rating}: {}", near.rating);
    }

    let (unseen, seen) = Puzzle::all().split_last().unwrap();
    let seen: Vec<&str> = seen.iter().map(|puzzle| &puzzle.id[..]).collect();
    assert_eq!(Puzzle::near(0.0, None, &seen, 0), Some(unseen));
    assert_eq!((0..365).map(|day| &Puzzle::of_the_day(day).id).collect::<HashSet<_>>().len(), 365);

    let new = PuzzleRating::default();
    let [failed, solved] = [false, true].map(|solved| new.after(unseen, solved));
    assert!(
        failed.rating < new.rating
            && new.rating < solved.rating
            && solved.deviation < new.deviation
    );
    assert!((0..500).fold(new, |rating, _| rating.after(unseen, false)).is_valid());
}
