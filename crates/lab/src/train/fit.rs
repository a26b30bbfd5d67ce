//! Fits a network to games, with AdamW. It scales each step by the usual size of that parameter's
//! gradient, so that rare inputs learn as fast as common ones.

use fastrand::Rng;
use multiversion::multiversion;
use ninefold_engine::network::{CEILING, SIZE, Weights};
use ninefold_rules::Symmetry;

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
/// Far larger than is usual: it keeps the rows of rare inputs from taking full steps on little
/// evidence.
const EPSILON: f32 = 0.1;
/// How slowly the running means of the gradient and of its square forget.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
const FLOATS_PER_CACHE_LINE: usize = 16;

/// The weights after learning from about this many positions. The games hold at least one.
pub fn fit(start: &Weights, games: &[Game], positions: usize, rate: f32, rng: &mut Rng) -> Weights {
    let mut memory = Vec::new();
    let [parameters, gradient, means, mean_squares] = aligned_buffers(&mut memory);
    parameters.copy_from_slice(&dequantise(start));

    let mut order: Vec<&Game> = games.iter().collect();
    rng.shuffle(&mut order);
    let mut games = order.into_iter().cycle();
    let mut samples = Vec::new();

    let steps = positions.div_ceil(BATCH);
    let bar = progress::bar("training", steps);
    for step in 0..steps {
        if samples.len() < BATCH {
            refill(&mut samples, &mut games, rng);
        }

        let batch_start = samples.len() - BATCH;
        let loss = add_gradient(parameters, &samples[batch_start..], gradient) / BATCH as f32;
        samples.truncate(batch_start);

        let rate = rate * bias_correction(step) * schedule(step, steps);
        adamw_step(parameters, gradient, [means, mean_squares], rate);

        bar.set_message(format!("loss {loss:.5}"));
        bar.inc(1);
    }

    quantise(parameters)
}

/// The mean squared error of the chances that these weights give the games' positions.
pub fn loss(weights: &Weights, games: &[Game]) -> f32 {
    let mut samples = Vec::new();
    for game in games {
        game.add_samples(Symmetry::IDENTITY, &mut samples);
    }

    let mut unused_gradient = vec![0.0; SIZE];
    add_gradient(&dequantise(weights), &samples, &mut unused_gradient) / samples.len() as f32
}

/// Fills the shuffle buffer with the next games, each in a random symmetry.
fn refill<'a>(
    samples: &mut Vec<Sample>,
    games: &mut impl Iterator<Item = &'a Game>,
    rng: &mut Rng,
) {
    while samples.len() < BATCH * BATCHES_SHUFFLED
        && let Some(game) = games.next()
    {
        game.add_samples(Symmetry::ALL[usize::from(rng.u8(..8))], samples);
    }
    rng.shuffle(samples);
}

/// The share of the highest rate: a warm-up over a fiftieth of the steps, then a linear decay.
fn schedule(step: usize, steps: usize) -> f32 {
    let done = (step as f32 + 0.5) / steps as f32;
    (50.0 * done).min(1.0 - done)
}

/// The mean squares start at zero, which would make the first steps too long.
fn bias_correction(step: usize) -> f32 {
    (1.0 - BETA_2.powi(step as i32 + 1)).sqrt()
}

/// Four buffers of zeros, each of a network's size and starting on a cache line. Training waits
/// mostly for memory, and a row that straddles cache lines takes more of them.
fn aligned_buffers(memory: &mut Vec<f32>) -> [&mut [f32]; 4] {
    let stride = SIZE.next_multiple_of(FLOATS_PER_CACHE_LINE);
    *memory = vec![0.0; 4 * stride + FLOATS_PER_CACHE_LINE];

    let start = memory.as_ptr().align_offset(FLOATS_PER_CACHE_LINE * size_of::<f32>());
    let mut buffers = memory[start..].chunks_mut(stride);
    std::array::from_fn(|_| &mut buffers.next().expect("there is room for four")[..SIZE])
}

/// One step against the gradient, which is left at zero for the next batch.
#[multiversion(targets("x86_64+avx2"))]
fn adamw_step(parameters: &mut [f32], gradient: &mut [f32], moments: [&mut [f32]; 2], rate: f32) {
    let [means, mean_squares] = moments;
    let moments = means.iter_mut().zip(mean_squares);
    let ceiling = f32::from(CEILING);

    for ((parameter, slope), (mean, mean_square)) in
        parameters.iter_mut().zip(gradient).zip(moments)
    {
        // The tiny term keeps unused rows from decaying into denormal numbers, which are slow.
        let slope = std::mem::take(slope) + 1e-12;
        *mean = BETA_1 * *mean + (1.0 - BETA_1) * slope;
        *mean_square = BETA_2 * *mean_square + (1.0 - BETA_2) * slope * slope;

        let step = *mean / (mean_square.sqrt() + EPSILON) + WEIGHT_DECAY * *parameter;
        *parameter = (*parameter - rate * step).clamp(-ceiling, ceiling);
    }
}
