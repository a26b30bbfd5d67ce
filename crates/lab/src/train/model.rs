//! The network in floating point, with the gradient of its loss. Its numbers are in the same
//! order as those of [`Weights`].

use fastrand::Rng;
use multiversion::multiversion;
use ninefold_engine::network::{
    CEILING, HEAD_SIZE, HIDDEN, INPUTS, LANES, ONE, SHIFT, SIZE, Weights, list_inputs,
};

use super::game::Sample;

const ROWS: usize = INPUTS * LANES;
const TOP: f32 = CEILING as f32;
/// The inputs and outputs of each layer of a head.
const LAYERS: [(usize, usize); 3] =
    [(2 * LANES, HIDDEN[0]), (HIDDEN[0], HIDDEN[1]), (HIDDEN[1], 2)];
const SECOND: usize = (2 * LANES + 1) * HIDDEN[0];
const LAST: usize = SECOND + (HIDDEN[0] + 1) * HIDDEN[1];
/// Labels late in a game are twenty times as noisy as early ones, and would drown them. So a
/// position whose doubt, in log-odds, is this great counts half.
const HALVING_DOUBT: f32 = 0.2;
/// The weight of a position that is beyond doubt.
const VALUE_WEIGHT: f32 = 4.75;
/// How much it matters to get the doubt right, beside the value.
const DOUBT_WEIGHT: f32 = 0.02;

/// For each number of a head: how many inputs its layer has, and whether it is a bias.
fn head_layout() -> impl Iterator<Item = (usize, bool)> {
    let layer = |(inputs, outputs)| {
        (0..outputs).flat_map(move |_| (0..=inputs).map(move |i| (inputs, i == inputs)))
    };
    LAYERS.into_iter().flat_map(layer)
}

/// The fixed-point 1 of each number.
fn units() -> impl Iterator<Item = f32> {
    let unit = |(_, bias)| f32::from(if bias { ONE } else { 1 << SHIFT });
    std::iter::repeat_n(f32::from(ONE), ROWS)
        .chain((0..3).flat_map(move |_| head_layout().map(unit)))
}

pub fn quantise(numbers: &[f32]) -> Weights {
    Weights(
        numbers.iter().zip(units()).map(|(number, unit)| (number * unit).round() as i16).collect(),
    )
}

pub fn dequantise(weights: &Weights) -> Vec<f32> {
    weights.0.iter().zip(units()).map(|(&number, unit)| f32::from(number) / unit).collect()
}

/// A network that knows nothing. Its three heads start alike, so that they want the same rows.
pub fn untrained(rng: &mut Rng) -> Weights {
    let mut around = |middle: f32, spread: f32| middle + spread * (2.0 * rng.f32() - 1.0);
    let mut numbers: Vec<f32> = (0..ROWS).map(|_| around(0.004, 0.02)).collect();
    let head: Vec<f32> = head_layout()
        .map(|(inputs, bias)| if bias { 0.1 } else { around(0.0, (3.0 / inputs as f32).sqrt()) })
        .collect();
    numbers.extend(head.repeat(3));
    assert_eq!(numbers.len(), SIZE);
    quantise(&numbers)
}

/// Adds the gradient of the samples' loss, and gives their summed squared error.
#[multiversion(targets("x86_64+avx2"))]
pub fn add_gradient(numbers: &[f32], samples: &[Sample], gradient: &mut [f32]) -> f32 {
    let (rows, heads) = numbers.split_at(ROWS);
    let (row_slopes, head_slopes) = gradient.split_at_mut(ROWS);
    let (rows, row_slopes) = (rows.as_chunks::<LANES>().0, row_slopes.as_chunks_mut::<LANES>().0);
    let (mut inputs, mut loss) = (Default::default(), 0.0);
    for (position, label) in samples {
        list_inputs(position, &mut inputs);
        let head = &heads[position.rules() as usize * HEAD_SIZE..];
        let slopes = &mut head_slopes[position.rules() as usize * HEAD_SIZE..];

        let mut sums = [0.0; 2 * LANES];
        for (sums, inputs) in sums.as_chunks_mut::<LANES>().0.iter_mut().zip(&inputs) {
            let mut sum = [0.0; LANES];
            for &input in inputs {
                add_scaled(&mut sum, &rows[input], 1.0);
            }
            *sums = sum;
        }
        let mut squares = sums;
        for square in &mut squares {
            *square = square.clamp(0.0, 1.0).powi(2);
        }
        let first = clip(forward::<_, { HIDDEN[0] }>(head, &squares));
        let second = clip(forward::<_, { HIDDEN[1] }>(&head[SECOND..], &first));
        let (error, blame) = judge(forward(&head[LAST..], &second), *label);
        loss += error * error;

        let blame = backward(&head[LAST..], &mut slopes[LAST..], &second, blame);
        let blame =
            backward(&head[SECOND..], &mut slopes[SECOND..], &first, unclipped(blame, &second));
        let mut blame = backward(head, slopes, &squares, unclipped(blame, &first));
        for (blame, &sum) in blame.iter_mut().zip(&sums) {
            *blame *= if sum > 0.0 && sum < 1.0 { 2.0 * sum } else { 0.0 };
        }
        for (&blame, inputs) in blame.as_chunks::<LANES>().0.iter().zip(&inputs) {
            for &input in inputs {
                add_scaled(&mut row_slopes[input], &blame, 1.0);
            }
        }
    }
    loss
}

/// The error in the chances, and the blame on a head's two outputs. The value's loss is its
/// cross-entropy, and the doubt's is least where it equals the mean error in log-odds.
#[inline(always)]
fn judge([odds, exponent]: [f32; 2], label: f32) -> (f32, [f32; 2]) {
    let (chances, doubt) = (1.0 / (1.0 + (-odds).exp()), exponent.clamp(-6.0, 2.0).exp2());
    let error = chances - label;
    // The small terms keep a proven result, and a perfect guess, from counting without bound.
    let miss = error.abs() / (chances * (1.0 - chances) + 0.05) + 0.02;
    let weight = VALUE_WEIGHT / (1.0 + (doubt / HALVING_DOUBT).powi(2));
    (error, [weight * error, DOUBT_WEIGHT * (1.0 - miss / doubt).max(-5.0)])
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32], terms: &[f32; N], factor: f32) {
    for (sum, term) in sum[..N].iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

#[inline(always)]
fn forward<const I: usize, const O: usize>(layer: &[f32], inputs: &[f32; I]) -> [f32; O] {
    let mut outputs = [0.0; O];
    for (output, weights) in outputs.iter_mut().zip(layer.chunks_exact(I + 1)) {
        // Eight separate sums, because the compiler may not reorder one into a vector.
        let mut sums = [0.0; 8];
        for (weights, inputs) in weights.as_chunks::<8>().0.iter().zip(inputs.as_chunks::<8>().0) {
            for lane in 0..8 {
                sums[lane] += weights[lane] * inputs[lane];
            }
        }
        *output = weights[I] + sums.iter().sum::<f32>();
    }
    outputs
}

/// Adds a layer's slopes, given the blame on its outputs, and passes the blame to its inputs.
#[inline(always)]
fn backward<const I: usize, const O: usize>(
    layer: &[f32],
    slopes: &mut [f32],
    inputs: &[f32; I],
    blame: [f32; O],
) -> [f32; I] {
    let mut passed = [0.0; I];
    for ((blame, weights), slopes) in
        blame.into_iter().zip(layer.chunks_exact(I + 1)).zip(slopes.chunks_exact_mut(I + 1))
    {
        add_scaled(&mut passed, &weights.as_chunks::<I>().0[0], blame);
        add_scaled(slopes, inputs, blame);
        slopes[I] += blame;
    }
    passed
}

#[inline(always)]
fn clip<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    sums.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, TOP));
    sums
}

/// An output that was clipped takes no blame.
#[inline(always)]
fn unclipped<const N: usize>(mut blame: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    for (blame, &output) in blame.iter_mut().zip(outputs) {
        *blame = if output > 0.0 && output < TOP { *blame } else { 0.0 };
    }
    blame
}
