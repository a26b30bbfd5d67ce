mod positions;

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use fastrand::Rng;
use ninefold_engine::{Engine, Level};
use ninefold_rules::{Mark, Move, Outcome, Position, Rules};
use positions::{game, random_games};

fn levels(from: u8) -> impl Iterator<Item = Level> {
    (from..=10).filter_map(Level::new)
}

fn wins(position: &Position, mv: Move) -> bool {
    position.play(mv).unwrap().outcome() == Some(position.turn().into())
}

fn loses_in_one(position: &Position, mv: Move) -> bool {
    let next = position.play(mv).unwrap();
    next.outcome() == Some(next.turn().into()) || next.legal_moves().any(|reply| wins(&next, reply))
}

#[test]
fn from_level_3_it_takes_a_win_and_from_5_it_avoids_a_loss() {
    let mut engine = Engine::new(1);
    for (seed, (at, _)) in (0..).zip(random_games(25).flatten()) {
        let can_win = at.legal_moves().any(|mv| wins(&at, mv));
        let losing = at.legal_moves().filter(|&mv| loses_in_one(&at, mv)).count();
        let must_choose = (1..at.legal_moves().len()).contains(&losing);
        for level in levels(if can_win { 3 } else { 5 }).filter(|_| can_win || must_choose) {
            let choice = engine.choose(&at, level, seed, &|| true).unwrap();
            assert!(
                wins(&at, choice) == can_win && !loses_in_one(&at, choice),
                "{level}: {choice} in {at:?}"
            );
        }
    }
}

#[test]
fn every_level_varies_with_the_seed() {
    for level in levels(1) {
        let games = (0..4).map(|seed| {
            let (mut engine, mut rng) = (Engine::new(1), Rng::with_seed(seed));
            game(Rules::Standard, |at| {
                let polls = AtomicU32::new(0);
                engine.choose(at, level, rng.u64(..), &|| polls.fetch_add(1, Relaxed) > 10)
            })
        });
        assert_eq!(games.collect::<HashSet<_>>().len(), 4, "level {level}");
    }
}

/// Someone who has just learned the rules: wins a board, or else blocks one, or else makes two in
/// a row, and never asks where a move sends the opponent.
fn beginner(at: &Position, rng: &mut Rng) -> Option<Move> {
    at.legal_moves().max_by_key(|&mv| {
        let (board, cell) = (mv.board().unwrap(), mv.cell());
        let [mine, theirs] = [at.turn(), !at.turn()].map(|mark| at.marks(mark, board));
        let pairs = !((mine | cell.into()).completions() & !theirs).is_empty();
        (mine.completions().contains(cell), theirs.completions().contains(cell), pairs, rng.u8(..))
    })
}

#[test]
fn a_beginner_beats_level_1() {
    let (mut engine, mut rng, mut won) = (Engine::new(1), Rng::with_seed(1), 0);
    for mark in Mark::ALL.repeat(200) {
        let moves = game(Rules::Standard, |at| match at.turn() == mark {
            true => beginner(at, &mut rng),
            false => engine.choose(at, Level::new(1).unwrap(), rng.u64(..), &|| false),
        });
        let (last, mv) = moves[moves.len() - 1];
        won += u32::from(last.play(mv).unwrap().outcome() == Some(Outcome::from(mark)));
    }
    assert!(won > 240, "the beginner won {won} of 400");
}
