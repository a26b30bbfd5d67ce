//! Fits a network to games, with AdamW.

use fastrand::Rng;
use multiversion::multiversion;
use ninefold_engine::network::{CEILING, SIZE, Weights};

use super::{
    game::{Game, Sample},
    model::{add_gradient, dequantise, quantise},
};
use crate::progress;

const BATCH: usize = 4096;
/// Positions of one game are alike, so this many batches are drawn and shuffled together.
const BATCHES_SHUFFLED: usize = 32;
/// Results are noisy and games are few, so weights are pulled towards zero.
const WEIGHT_DECAY: f32 = 0.04;
/// Keeps the rows of rare inputs from taking full steps on little evidence.
const CAUTION: f32 = 0.1;
/// In numbers.
const CACHE_LINE: usize = 16;
const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.995;

/// The weights after learning from about this many positions. The games hold at least one.
pub fn fit(start: &Weights, games: &[Game], positions: usize, rate: f32, rng: &mut Rng) -> Weights {
    let mut memory = vec![0.0; 4 * SIZE.next_multiple_of(CACHE_LINE) + CACHE_LINE];
    let [numbers, gradient, means, scales] = aligned_parts(&mut memory);
    numbers.copy_from_slice(&dequantise(start));
    let (steps, mut samples) = (positions.div_ceil(BATCH), Vec::new());
    let mut order: Vec<&Game> = games.iter().collect();
    rng.shuffle(&mut order);
    let (mut games, bar) = (order.into_iter().cycle(), progress::bar("training", steps));
    for step in 0..steps {
        if samples.len() < BATCH {
            while samples.len() < BATCH * BATCHES_SHUFFLED
                && let Some(game) = games.next()
            {
                game.add_samples(rng.u8(..8), &mut samples);
            }
            rng.shuffle(&mut samples);
        }
        let rest = samples.len() - BATCH;
        let loss = add_gradient(numbers, &samples[rest..], gradient) / BATCH as f32;
        samples.truncate(rest);
        // The rate rises over the first fiftieth of the steps, and then falls to nothing.
        let done = (step as f32 + 0.5) / steps as f32;
        let unbiased = (1.0 - SCALE_MEMORY.powi(step as i32 + 1)).sqrt();
        descend(
            numbers,
            gradient,
            [means, scales],
            rate * unbiased * (50.0 * done).min(1.0 - done),
        );
        bar.set_message(format!("loss {loss:.5}"));
        bar.inc(1);
    }
    quantise(numbers)
}

/// Training waits mostly for memory, and a row that straddles cache lines takes more of them.
fn aligned_parts(memory: &mut [f32]) -> [&mut [f32]; 4] {
    let start = memory.as_ptr().align_offset(CACHE_LINE * size_of::<f32>());
    let mut parts = memory[start..].chunks_mut(SIZE.next_multiple_of(CACHE_LINE));
    std::array::from_fn(|_| &mut parts.next().expect("there is room for four parts")[..SIZE])
}

/// The mean squared error of the chances that these weights give the games' positions.
pub fn loss(weights: &Weights, games: &[Game]) -> f32 {
    let mut samples: Vec<Sample> = Vec::new();
    games.iter().for_each(|game| game.add_samples(0, &mut samples));
    add_gradient(&dequantise(weights), &samples, &mut vec![0.0; SIZE]) / samples.len() as f32
}

/// One step against the gradient, which is left at zero for the next batch.
#[multiversion(targets("x86_64+avx2"))]
fn descend(numbers: &mut [f32], gradient: &mut [f32], moments: [&mut [f32]; 2], rate: f32) {
    let ([means, scales], top) = (moments, f32::from(CEILING));
    for (((number, slope), mean), scale) in numbers.iter_mut().zip(gradient).zip(means).zip(scales)
    {
        // The tiny term keeps unused rows from decaying into denormal numbers, which are slow.
        let slope = std::mem::take(slope) + 1e-12;
        *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope;
        *scale = SCALE_MEMORY * *scale + (1.0 - SCALE_MEMORY) * slope * slope;
        let step = *mean / (scale.sqrt() + CAUTION) + WEIGHT_DECAY * *number;
        *number = (*number - rate * step).clamp(-top, top);
    }
}
