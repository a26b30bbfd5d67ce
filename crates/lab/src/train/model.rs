//! The network in floating point, with the gradient of its loss. Its parameters are in the same
//! order as the numbers of [`Weights`].

use fastrand::Rng;
use multiversion::multiversion;
use ninefold_engine::network::{
    HEAD_SIZE, HEADS, HIDDEN, INPUTS, LANES, ONE, SHIFT, SIZE, Weights, head_index, list_inputs,
};

use super::{
    game::Sample,
    layers::{
        add_scaled, backward, clipped_relu, clipped_relu_backward, forward, screlu, screlu_backward,
    },
};

/// Where the heads start among the parameters, after the rows of the first layer.
const HEADS_START: usize = INPUTS * LANES;
/// The inputs and outputs of each layer of a head.
const LAYERS: [(usize, usize); 3] =
    [(2 * LANES, HIDDEN[0]), (HIDDEN[0], HIDDEN[1]), (HIDDEN[1], 2)];
/// Where the later layers start within a head.
const SECOND: usize = (2 * LANES + 1) * HIDDEN[0];
const LAST: usize = SECOND + (HIDDEN[0] + 1) * HIDDEN[1];

/// Labels late in a game are twenty times as noisy as early ones, and would drown them. So a
/// position whose doubt, in log-odds, is this great counts half.
const HALVING_DOUBT: f32 = 0.2;
/// The weight of a position that is beyond doubt.
const VALUE_WEIGHT: f32 = 4.75;
/// How much it matters to get the doubt right, beside the value.
const DOUBT_WEIGHT: f32 = 0.02;

/// For each parameter of a head: how many inputs its layer has, and whether it is a bias.
fn head_layout() -> impl Iterator<Item = (usize, bool)> {
    let layer = |(inputs, outputs)| {
        (0..outputs).flat_map(move |_| (0..=inputs).map(move |i| (inputs, i == inputs)))
    };
    LAYERS.into_iter().flat_map(layer)
}

/// The fixed-point 1 of each parameter.
fn units() -> impl Iterator<Item = f32> {
    let unit = |(_, is_bias)| f32::from(if is_bias { ONE } else { 1 << SHIFT });
    let rows = std::iter::repeat_n(f32::from(ONE), HEADS_START);
    let heads = (0..HEADS).flat_map(move |_| head_layout().map(unit));
    rows.chain(heads)
}

pub fn quantise(parameters: &[f32]) -> Weights {
    let scaled = parameters.iter().zip(units()).map(|(parameter, unit)| parameter * unit);
    Weights(scaled.map(|number| number.round() as i16).collect())
}

pub fn dequantise(weights: &Weights) -> Vec<f32> {
    weights.0.iter().zip(units()).map(|(&number, unit)| f32::from(number) / unit).collect()
}

/// A network that knows nothing. Its heads start alike, so that they want the same rows.
pub fn untrained(rng: &mut Rng) -> Weights {
    let mut around = |middle: f32, spread: f32| middle + spread * (2.0 * rng.f32() - 1.0);
    let mut parameters: Vec<f32> = (0..HEADS_START).map(|_| around(0.004, 0.02)).collect();

    // LeCun initialisation, which keeps the variance the same from layer to layer.
    let initial = |(inputs, is_bias)| {
        if is_bias { 0.1 } else { around(0.0, (3.0 / inputs as f32).sqrt()) }
    };
    let head: Vec<f32> = head_layout().map(initial).collect();
    parameters.extend(head.repeat(HEADS));

    assert_eq!(parameters.len(), SIZE);
    quantise(&parameters)
}

/// Adds the gradient of the samples' loss, and gives their summed squared error.
///
/// All that it calls is inlined, so that it is compiled for AVX2 too.
#[multiversion(targets("x86_64+avx2"))]
pub fn add_gradient(parameters: &[f32], samples: &[Sample], gradient: &mut [f32]) -> f32 {
    let (rows, heads) = parameters.split_at(HEADS_START);
    let (row_gradients, head_gradients) = gradient.split_at_mut(HEADS_START);
    let (rows, _) = rows.as_chunks::<LANES>();
    let (row_gradients, _) = row_gradients.as_chunks_mut::<LANES>();

    let mut inputs = Default::default();
    let mut loss = 0.0;
    for (position, label) in samples {
        list_inputs(position, &mut inputs);
        let sums = accumulate(rows, &inputs);

        let head = head_index(position.rules()) * HEAD_SIZE;
        let (error, deltas) =
            backpropagate(&heads[head..], &mut head_gradients[head..], &sums, *label);
        loss += error * error;

        // A row was simply added to its side's sum, so it takes that sum's deltas.
        for (&deltas, inputs) in deltas.as_chunks::<LANES>().0.iter().zip(&inputs) {
            for &input in inputs {
                add_scaled(&mut row_gradients[input], &deltas, 1.0);
            }
        }
    }
    loss
}

/// The first layer: the sum of the mover's rows, then that of the waiter's.
#[inline(always)]
fn accumulate(rows: &[[f32; LANES]], inputs: &[Vec<usize>; 2]) -> [f32; 2 * LANES] {
    let mut sums = [0.0; 2 * LANES];
    for (side, inputs) in sums.as_chunks_mut::<LANES>().0.iter_mut().zip(inputs) {
        let mut sum = [0.0; LANES];
        for &input in inputs {
            add_scaled(&mut sum, &rows[input], 1.0);
        }
        *side = sum;
    }
    sums
}

/// Runs a head forward and backward, and adds to its gradient. Gives the error in the chances, and
/// the deltas of the sums. A delta is the derivative of the loss by a value inside the network.
#[inline(always)]
fn backpropagate(
    head: &[f32],
    gradient: &mut [f32],
    sums: &[f32; 2 * LANES],
    label: f32,
) -> (f32, [f32; 2 * LANES]) {
    let activations = screlu(*sums);
    let first: [_; HIDDEN[0]] = clipped_relu(forward(head, &activations));
    let second: [_; HIDDEN[1]] = clipped_relu(forward(&head[SECOND..], &first));
    let outputs = forward(&head[LAST..], &second);

    let (error, deltas) = output_deltas(outputs, label);

    let deltas = backward(&head[LAST..], &mut gradient[LAST..], &second, deltas);
    let deltas = clipped_relu_backward(deltas, &second);
    let deltas = backward(&head[SECOND..], &mut gradient[SECOND..], &first, deltas);
    let deltas = clipped_relu_backward(deltas, &first);
    let deltas = backward(head, gradient, &activations, deltas);
    (error, screlu_backward(deltas, sums))
}

/// The error in the chances, and the deltas of a head's two outputs. The value's loss is its
/// cross-entropy, and the doubt's is least where it equals the mean error in log-odds.
#[inline(always)]
fn output_deltas([log_odds, log_doubt]: [f32; 2], label: f32) -> (f32, [f32; 2]) {
    let chances = 1.0 / (1.0 + (-log_odds).exp());
    let doubt = log_doubt.clamp(-6.0, 2.0).exp2();
    let error = chances - label;

    let weight = VALUE_WEIGHT / (1.0 + (doubt / HALVING_DOUBT).powi(2));
    let value_delta = weight * error;

    // The small terms keep a proven result, and a perfect estimate, from counting without bound.
    let error_in_log_odds = error.abs() / (chances * (1.0 - chances) + 0.05) + 0.02;
    let doubt_delta = DOUBT_WEIGHT * (1.0 - error_in_log_odds / doubt).max(-5.0);

    (error, [value_delta, doubt_delta])
}
