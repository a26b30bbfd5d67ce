//! A move and its incremental evaluation, with the vector code and without it.

#[path = "../tests/positions/mod.rs"]
mod positions;

use std::{hint::black_box, time::Instant};

use ninefold_engine::network::{Network, Weights};
use ninefold_rules::{Move, Position};

const ROUNDS: u32 = 2_000;

fn main() {
    let games: Vec<(Vec<Position>, Vec<Move>)> =
        positions::random_games(10).map(|game| game.into_iter().unzip()).collect();
    let [vector, plain] = [Network::new, Network::plain].map(|build| {
        let network = build(&Weights::shipped());
        let (start, mut count) = (Instant::now(), 0);
        for (positions, moves) in (0..ROUNDS).flat_map(|_| &games) {
            network.follow(&positions[0], &moves[..moves.len() - 1], |value| {
                black_box(value);
                count += 1;
            });
        }
        start.elapsed().as_secs_f64() * 1e9 / f64::from(count)
    });
    println!("vector {vector:.0} ns, plain {plain:.0} ns: {:.1} times", plain / vector);
}
