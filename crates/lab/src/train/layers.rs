//! Dense layers and activations in floating point, each forward and backward.
//!
//! A layer's parameters are, for each output, its weights and then its bias.

use ninefold_engine::network::CEILING;

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32], terms: &[f32; N], factor: f32) {
    for (sum, term) in sum[..N].iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

#[inline(always)]
pub fn forward<const I: usize, const O: usize>(layer: &[f32], inputs: &[f32; I]) -> [f32; O] {
    let mut outputs = [0.0; O];
    for (output, weights) in outputs.iter_mut().zip(layer.chunks_exact(I + 1)) {
        // Eight separate sums, because the compiler may not reorder one into a vector.
        let mut sums = [0.0; 8];
        for (weights, inputs) in weights.as_chunks::<8>().0.iter().zip(inputs.as_chunks::<8>().0) {
            for lane in 0..8 {
                sums[lane] += weights[lane] * inputs[lane];
            }
        }

        let bias = weights[I];
        *output = bias + sums.iter().sum::<f32>();
    }
    outputs
}

/// Adds to a layer's gradient, given the deltas of its outputs, and gives those of its inputs.
#[inline(always)]
pub fn backward<const I: usize, const O: usize>(
    layer: &[f32],
    gradient: &mut [f32],
    inputs: &[f32; I],
    output_deltas: [f32; O],
) -> [f32; I] {
    let by_output = layer.chunks_exact(I + 1).zip(gradient.chunks_exact_mut(I + 1));
    let mut input_deltas = [0.0; I];

    for (delta, (weights, gradient)) in output_deltas.into_iter().zip(by_output) {
        add_scaled(&mut input_deltas, &weights.as_chunks::<I>().0[0], delta);
        add_scaled(gradient, inputs, delta);
        gradient[I] += delta;
    }
    input_deltas
}

#[inline(always)]
pub fn clipped_relu<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = sum.clamp(0.0, CEILING.into());
    }
    sums
}

/// An output that was clipped passes nothing back.
#[inline(always)]
pub fn clipped_relu_backward<const N: usize>(mut deltas: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    for (delta, &output) in deltas.iter_mut().zip(outputs) {
        *delta = if output > 0.0 && output < CEILING.into() { *delta } else { 0.0 };
    }
    deltas
}

/// The squared clipped ReLU.
#[inline(always)]
pub fn screlu<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = sum.clamp(0.0, 1.0).powi(2);
    }
    sums
}

#[inline(always)]
pub fn screlu_backward<const N: usize>(mut deltas: [f32; N], sums: &[f32; N]) -> [f32; N] {
    for (delta, &sum) in deltas.iter_mut().zip(sums) {
        *delta *= if sum > 0.0 && sum < 1.0 { 2.0 * sum } else { 0.0 };
    }
    deltas
}
