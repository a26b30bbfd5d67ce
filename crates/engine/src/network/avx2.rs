//! The network on AVX2. A test holds it equal to the plain version.

#![expect(unsafe_code, reason = "vector code")]

use std::arch::x86_64::*;

use bytemuck::{must_cast, must_cast_slice};
use ninefold_rules::Cell;

use super::{
    CEILING, HIDDEN, LANES, Network, ONE, Row, SHIFT, Sums,
    head::{Head, Layer},
};
use crate::node::Node;

/// Proof that this processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[inline(always)]
    pub fn step(
        self,
        network: &Network,
        from: (&Node, &Sums),
        board: Cell,
        to: (&Node, &mut Sums),
    ) -> [i32; 2] {
        // SAFETY: only `detect` makes `self`, so the processor has AVX2.
        unsafe { step(network, from, board, to) }
    }
}

#[target_feature(enable = "avx2")]
fn step(network: &Network, from: (&Node, &Sums), board: Cell, to: (&Node, &mut Sums)) -> [i32; 2] {
    network.update(from, board, (to.0, to.1));
    output(network.head(to.0), &network.with_turn(to.0, to.1))
}

#[target_feature(enable = "avx2")]
#[inline]
fn output(head: &Head, sums: &[Row; 2]) -> [i32; 2] {
    let mut squares: [__m256i; LANES / 8] = must_cast([sums[0].0, sums[1].0]);
    for lanes in &mut squares {
        let sum = clamp(*lanes, ONE);
        // The high half of the product drops 16 bits, and the two shifts give 7 of them back.
        const { assert!(ONE == 1 << (16 - 7)) };
        *lanes = _mm256_mulhi_epi16(_mm256_slli_epi16::<3>(sum), _mm256_slli_epi16::<4>(sum));
    }
    let first: [_; HIDDEN[0] / 16] = activations(&head.first, &squares);
    let second: [_; HIDDEN[1] / 16] = activations(&head.second, &first);
    // Each pair of inputs is doubled, to meet its weights for both outputs.
    let weights: [__m256i; HIDDEN[1] / 8] = must_cast(head.last.weights);
    let mut total = _mm256_setzero_si256();
    for (pairs, weights) in
        must_cast::<_, [__m128i; HIDDEN[1] / 8]>(second).into_iter().zip(weights)
    {
        let doubled =
            _mm256_set_m128i(_mm_unpackhi_epi32(pairs, pairs), _mm_unpacklo_epi32(pairs, pairs));
        total = _mm256_add_epi32(total, _mm256_madd_epi16(doubled, weights));
    }
    let add = |[a, b]: [i32; 2], [c, d]: [i32; 2]| [a.wrapping_add(c), b.wrapping_add(d)];
    must_cast::<_, [[i32; 2]; 4]>(total).into_iter().fold(head.last.biases, add)
}

/// Each vector of the result holds sixteen outputs.
#[target_feature(enable = "avx2")]
#[inline]
fn activations<const PAIRS: usize, const OUTPUTS: usize, const VECTORS: usize>(
    layer: &Layer<PAIRS, OUTPUTS>,
    inputs: &[__m256i],
) -> [__m256i; VECTORS] {
    let mut outputs = [_mm256_setzero_si256(); VECTORS];
    for (i, output) in outputs.iter_mut().enumerate() {
        let mut sums: [__m256i; 2] = must_cast(layer.biases.as_chunks::<16>().0[i]);
        for (&pair, weights) in must_cast_slice(inputs).iter().zip(&layer.weights) {
            let weights: [__m256i; 2] = must_cast(weights.as_chunks::<16>().0[i]);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights));
            }
        }
        let (low, high) =
            (_mm256_srai_epi32::<SHIFT>(sums[0]), _mm256_srai_epi32::<SHIFT>(sums[1]));
        // Packing interleaves the halves of its arguments; the permutation undoes that.
        let packed = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high));
        *output = clamp(packed, CEILING * ONE);
    }
    outputs
}

#[target_feature(enable = "avx2")]
#[inline]
fn clamp(lanes: __m256i, top: i16) -> __m256i {
    _mm256_min_epi16(_mm256_max_epi16(lanes, _mm256_setzero_si256()), _mm256_set1_epi16(top))
}
