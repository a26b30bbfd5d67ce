//! The layers after the accumulator, in plain integer code.

use std::array;

use super::{CEILING, HIDDEN, LANES, ONE, Row, SHIFT};
use crate::Score;

/// A dense layer. Its inputs go in pairs, which is how processors multiply 16-bit numbers.
#[repr(align(32))]
pub(super) struct Layer<const PAIRS: usize, const OUTPUTS: usize> {
    pub weights: [[[i16; 2]; OUTPUTS]; PAIRS],
    pub biases: [i32; OUTPUTS],
}

impl<const PAIRS: usize, const OUTPUTS: usize> Layer<PAIRS, OUTPUTS> {
    /// Takes a layer off the front of a file's numbers: for each output, its weights and its bias.
    fn take(numbers: &mut &[i16]) -> Self {
        let per_output = 2 * PAIRS + 1;
        let (own, rest) = numbers.split_at(per_output * OUTPUTS);
        *numbers = rest;

        let number = |output: usize, index: usize| own[output * per_output + index];
        let weights = |pair, output| [number(output, 2 * pair), number(output, 2 * pair + 1)];
        Self {
            weights: array::from_fn(|pair| array::from_fn(|output| weights(pair, output))),
            biases: array::from_fn(|output| i32::from(number(output, 2 * PAIRS)) << SHIFT),
        }
    }

    #[inline(always)]
    fn affine(&self, inputs: &[i16]) -> [i32; OUTPUTS] {
        let mut sums = self.biases;
        for (&[a, b], weights) in inputs.as_chunks().0.iter().zip(&self.weights) {
            for (sum, &[weight_a, weight_b]) in sums.iter_mut().zip(weights) {
                let products =
                    i32::from(a) * i32::from(weight_a) + i32::from(b) * i32::from(weight_b);
                *sum = sum.wrapping_add(products);
            }
        }
        sums
    }

    /// The outputs after a clipped ReLU, whose ceiling keeps them within 16 bits.
    #[inline(always)]
    fn forward(&self, inputs: &[i16]) -> [i16; OUTPUTS] {
        self.affine(inputs).map(|sum| (sum >> SHIFT).clamp(0, (CEILING * ONE).into()) as i16)
    }
}

pub(super) struct Head {
    pub first: Layer<LANES, { HIDDEN[0] }>,
    pub second: Layer<{ HIDDEN[0] / 2 }, { HIDDEN[1] }>,
    pub last: Layer<{ HIDDEN[1] / 2 }, 2>,
}

impl Head {
    pub fn new(mut numbers: &[i16]) -> Self {
        let first = Layer::take(&mut numbers);
        let second = Layer::take(&mut numbers);
        let last = Layer::take(&mut numbers);
        Self { first, second, last }
    }

    /// From the mover's and the waiter's sums, in fixed point: the log-odds of winning, and the
    /// binary logarithm of their likely error.
    pub fn forward(&self, sums: &[Row; 2]) -> [i32; 2] {
        let mut activations = [[0; LANES]; 2];
        for (activations, sums) in activations.iter_mut().zip(sums) {
            for (activation, sum) in activations.iter_mut().zip(sums.0) {
                *activation = screlu(sum);
            }
        }

        let first = self.first.forward(activations.as_flattened());
        let second = self.second.forward(&first);
        self.last.affine(&second)
    }
}

/// The squared clipped ReLU. The square of a sum holds the products of its terms, so that even
/// the first layer can tell how two inputs go together.
#[inline(always)]
fn screlu(sum: i16) -> i16 {
    let clipped = i32::from(sum.clamp(0, ONE));
    (clipped * clipped / i32::from(ONE)) as i16
}

/// The static evaluation: what the network makes of a position without a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    /// The estimate for the side to move.
    pub value: i32,
    /// Its uncertainty: by how much a search would be likely to change it.
    pub doubt: i32,
}

impl Evaluation {
    /// Far below any proof, so that an estimate never passes for one.
    const MAX_VALUE: i32 = 5_000;

    #[inline(always)]
    pub(super) fn from_outputs(outputs: [i32; 2]) -> Self {
        let [log_odds, log_doubt] = outputs.map(|sum| sum >> SHIFT);
        let to_estimate = |log_odds| log_odds * Score::SCALE as i32 / i32::from(ONE);
        Self {
            value: to_estimate(log_odds).clamp(-Self::MAX_VALUE, Self::MAX_VALUE),
            doubt: to_estimate(exp2(log_doubt)),
        }
    }
}

/// Two to a power from -6 to 2, in fixed point, with straight lines between the whole powers.
#[inline(always)]
fn exp2(exponent: i32) -> i32 {
    let one = i32::from(ONE);
    let above_least = exponent.clamp(-6 * one, 2 * one) + 6 * one;
    let (whole, fraction) = (above_least / one, above_least % one);
    ((one + fraction) << whole) >> 6
}
