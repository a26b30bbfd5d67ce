//! The network's weights, and the file that holds them. They are quantised: in fixed point, many
//! fit in one vector, and every machine computes the same values.

use super::INPUTS;

/// The width of each side's sum.
pub const LANES: usize = 64;
/// One head, or output bucket, for each Ultimate rule set. They share the first layer.
pub const HEADS: usize = 3;
/// The widths of the two hidden layers of a head.
pub const HIDDEN: [usize; 2] = [16, 32];
/// The fixed-point 1 of rows, biases and activations.
pub const ONE: i16 = 512;
/// The fixed-point 1 of a head's weights is two to this power.
pub const SHIFT: i32 = 10;
/// No hidden activation, and no weight, is greater than this.
pub const CEILING: i16 = 8;

/// The numbers in one head: for each layer and each of its outputs, the weights and then a bias.
pub const HEAD_SIZE: usize =
    (2 * LANES + 1) * HIDDEN[0] + (HIDDEN[0] + 1) * HIDDEN[1] + (HIDDEN[1] + 1) * 2;
/// The numbers in a network: a row for each input, then each head.
pub const SIZE: usize = INPUTS * LANES + HEADS * HEAD_SIZE;

const MAGIC: &[u8] = b"ninefold net v2\n";

/// A network as it is stored: [`SIZE`] fixed-point numbers.
#[derive(Clone, PartialEq)]
pub struct Weights(pub Vec<i16>);

/// Why some bytes are not a network.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadNetwork {
    /// They do not start as a network does.
    #[error("it is not a network of this version of Ninefold")]
    Foreign,
    /// There are too few or too many.
    #[error("it is cut off or damaged: it has {0} bytes, not {size}", size = MAGIC.len() + 2 * SIZE)]
    Size(usize),
}

impl Weights {
    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadNetwork> {
        let numbers = bytes.strip_prefix(MAGIC).ok_or(BadNetwork::Foreign)?;
        if numbers.len() != 2 * SIZE {
            return Err(BadNetwork::Size(bytes.len()));
        }

        Ok(Self(numbers.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()))
    }

    /// A header line, then each number in little-endian order.
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.0.iter().flat_map(|number| number.to_le_bytes());
        MAGIC.iter().copied().chain(numbers).collect()
    }
}
