//! What must hold at every ply of seeded random games.

use std::collections::HashMap;

use board_game::{
    board::{Board, BoardMoves, Outcome as TheirOutcome, Player},
    games::sttt::{Coord, STTTBoard},
};
use internal_iterator::InternalIterator;
use ninefold_rules::{Cell, Mark, Move, Outcome, Position, Rules};
use rand::{SeedableRng, rngs::SmallRng, seq::IteratorRandom};

/// Each position of a random game, with the move that was played in it.
fn game(rules: Rules, first: Mark, seed: u64) -> Vec<(Position, Option<Move>)> {
    let (mut rng, mut next) = (SmallRng::seed_from_u64(seed), Some(Position::new(rules, first)));
    let ply = || {
        let position = next?;
        let mv = position.legal_moves().choose(&mut rng);
        next = mv.map(|mv| position.play(mv).unwrap());
        Some((position, mv))
    };
    std::iter::from_fn(ply).collect()
}

fn games(count: u64) -> impl Iterator<Item = Vec<(Position, Option<Move>)>> {
    (0..count)
        .flat_map(|seed| Rules::ALL.map(|rules| game(rules, Mark::ALL[seed as usize % 2], seed)))
}

#[test]
fn standard_agrees_with_the_board_game_crate() {
    let coord = |mv: Move| Coord::from_oo(mv.board().unwrap() as u8, mv.cell() as u8);
    for seed in 0..2_000 {
        let mut theirs = STTTBoard::default();
        for (ours, mv) in game(Rules::Standard, Mark::X, seed) {
            let outcome = theirs.outcome().map(|outcome| match outcome {
                TheirOutcome::WonBy(Player::A) => Outcome::X,
                TheirOutcome::WonBy(Player::B) => Outcome::O,
                TheirOutcome::Draw => Outcome::Draw,
            });
            assert_eq!(ours.outcome(), outcome, "{ours}");
            let moves = theirs.available_moves().map_or(Vec::new(), |moves| moves.collect());
            assert_eq!(ours.legal_moves().map(coord).collect::<Vec<_>>(), moves, "{ours}");
            mv.inspect(|&mv| theirs.play(coord(mv)).unwrap());
        }
    }
}

#[test]
fn every_position_reads_back() {
    for (position, _) in games(100).flatten() {
        assert_eq!(Position::parse(position.rules(), &position.to_string()), Ok(position));
    }
}

#[test]
fn play_accepts_the_legal_moves_alone() {
    let ultimate =
        Cell::ALL.into_iter().flat_map(|board| Cell::ALL.map(|cell| Move::new(board, cell)));
    let all: Vec<_> = ultimate.chain(Cell::ALL.map(Move::classic)).collect();
    for (position, _) in games(30).flatten() {
        let accepted: Vec<_> =
            all.iter().copied().filter(|&mv| position.play(mv).is_ok()).collect();
        assert_eq!(position.legal_moves().collect::<Vec<_>>(), accepted);
        for skipped in 0..=accepted.len() {
            let mut moves = position.legal_moves();
            assert_eq!(moves.nth(skipped), accepted.get(skipped).copied());
            assert_eq!(moves.len(), accepted.len().saturating_sub(skipped + 1));
        }
    }
}

#[test]
fn a_dead_draw_ends_in_a_draw() {
    let mut dead = HashMap::from(Rules::ALL.map(|rules| (rules, 0)));
    for game in games(1_500) {
        if game.iter().any(|(position, _)| position.is_dead_draw()) {
            let (end, _) = game[game.len() - 1];
            assert_eq!(end.outcome(), Some(Outcome::Draw), "{end:?}");
            *dead.entry(end.rules()).or_default() += 1;
        }
    }
    assert!(dead.values().all(|&games| games > 10), "{dead:?}");
}

#[test]
fn the_winning_line_is_the_winners() {
    for (position, _) in games(100).flatten() {
        let won = position.outcome().filter(|&outcome| outcome != Outcome::Draw);
        match position.winning_line() {
            Some(line) => {
                assert_eq!(line.map(|board| position.owner(board)), [Some(won.unwrap()); 3])
            }
            None => assert!(won.is_none() || position.rules().counts_boards()),
        }
    }
}
