//! From the two sides' sums to a guess, in plain integer code.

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
    fn take(numbers: &mut &[i16]) -> Self {
        let width = 2 * PAIRS + 1;
        let own;
        (own, *numbers) = numbers.split_at(width * OUTPUTS);
        let pair = |pair, output| [0, 1].map(|half| own[output * width + 2 * pair + half]);
        Self {
            weights: array::from_fn(|i| array::from_fn(|output| pair(i, output))),
            biases: array::from_fn(|output| i32::from(own[output * width + 2 * PAIRS]) << SHIFT),
        }
    }

    #[inline(always)]
    pub fn sums(&self, inputs: &[i16]) -> [i32; OUTPUTS] {
        let mut sums = self.biases;
        for (&[a, b], weights) in inputs.as_chunks().0.iter().zip(&self.weights) {
            for (sum, &[c, d]) in sums.iter_mut().zip(weights) {
                let products = (i32::from(a) * i32::from(c)) + (i32::from(b) * i32::from(d));
                *sum = sum.wrapping_add(products);
            }
        }
        sums
    }

    #[inline(always)]
    fn activations(&self, inputs: &[i16]) -> [i16; OUTPUTS] {
        self.sums(inputs).map(|sum| (sum >> SHIFT).clamp(0, (CEILING * ONE).into()) as i16)
    }
}

pub(super) struct Head {
    pub first: Layer<LANES, { HIDDEN[0] }>,
    pub second: Layer<{ HIDDEN[0] / 2 }, { HIDDEN[1] }>,
    pub last: Layer<{ HIDDEN[1] / 2 }, 2>,
}

impl Head {
    pub fn new(mut numbers: &[i16]) -> Self {
        let numbers = &mut numbers;
        Self {
            first: Layer::take(numbers),
            second: Layer::take(numbers),
            last: Layer::take(numbers),
        }
    }

    /// From the mover's and the waiter's sums, in fixed point: the log-odds of winning, and the
    /// binary logarithm of their likely error.
    pub fn output(&self, sums: &[Row; 2]) -> [i32; 2] {
        let mut squares = [[0; LANES]; 2];
        for (squares, sums) in squares.iter_mut().zip(sums) {
            for (square, sum) in squares.iter_mut().zip(sums.0) {
                *square = (i32::from(sum.clamp(0, ONE)).pow(2) / i32::from(ONE)) as i16;
            }
        }
        let hidden = self.first.activations(squares.as_flattened());
        self.last.sums(&self.second.activations(&hidden))
    }
}

/// What the network makes of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// The estimate for the side to move.
    pub value: i32,
    /// By how much a search would be likely to change it.
    pub doubt: i32,
}

impl Guess {
    #[inline(always)]
    pub(super) fn new(output: [i32; 2]) -> Self {
        let ([odds, exponent], one) = (output.map(|sum| sum >> SHIFT), i32::from(ONE));
        // Two to a power from -6 to 2, with straight lines between the whole ones.
        let exponent = (exponent + 6 * one).clamp(0, 8 * one);
        let doubt = ((one + exponent % one) << (exponent / one)) >> 6;
        let [value, doubt] = [odds, doubt].map(|odds| odds * Score::SCALE as i32 / one);
        Self { value: value.clamp(-5_000, 5_000), doubt }
    }
}
