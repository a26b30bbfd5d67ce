//! Perft and random playouts on one thread, beside the `board-game` crate.

use std::{hint::black_box, time::Instant};

use board_game::{board::Board, games::sttt::STTTBoard, util::game_stats::perft_naive};
use ninefold_rules::{Mark, Position, Rules};
use rand::{RngCore, SeedableRng, rngs::SmallRng};

const DEPTH: u32 = 8;
const PLAYOUTS: u64 = 300_000;

fn main() {
    let (ours, theirs) = (Position::new(Rules::Standard, Mark::X), STTTBoard::default());
    compare(
        "perft leaves",
        || black_box(&ours).perft(DEPTH),
        || perft_naive(black_box(&theirs), DEPTH),
    );
    compare(
        "playouts",
        || {
            playouts(|rng| {
                let mut position = ours;
                while position.outcome().is_none() {
                    let mut moves = position.legal_moves();
                    let index = (u64::from(rng.next_u32()) * moves.len() as u64) >> 32;
                    let mv = moves.nth(index as usize);
                    position.advance(mv.unwrap());
                }
                black_box(position.outcome());
            })
        },
        || {
            playouts(|rng| {
                let mut board = theirs.clone();
                while board.play_random_available_move(rng).is_ok() {}
                black_box(board.outcome());
            })
        },
    );
}

fn playouts(playout: impl Fn(&mut SmallRng)) -> u64 {
    let mut rng = SmallRng::seed_from_u64(1);
    (0..PLAYOUTS).for_each(|_| playout(&mut rng));
    PLAYOUTS
}

/// Both sides return how much they did. Each one's best of three rounds counts.
fn compare(what: &str, ours: impl Fn() -> u64, theirs: impl Fn() -> u64) {
    let mut rates = [0.0_f64; 2];
    for _ in 0..3 {
        for (rate, work) in rates.iter_mut().zip([&ours as &dyn Fn() -> u64, &theirs]) {
            let start = Instant::now();
            *rate = rate.max(work() as f64 / start.elapsed().as_secs_f64() / 1e6);
        }
    }
    let [ours, theirs] = rates;
    println!("{what}: {ours:.2}M a second, board-game {theirs:.2}M: {:.1} times", ours / theirs);
}
