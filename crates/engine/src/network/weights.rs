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

const MAGIC: &[u8] = b"ninefold net v3\n";
/// Starts a file that has each number in little-endian order.
const MAGIC_V2: &[u8] = b"ninefold net v2\n";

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
    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this release or an earlier one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadNetwork> {
        let (magic, numbers) = bytes.split_at_checked(MAGIC.len()).ok_or(BadNetwork::Foreign)?;
        if magic != MAGIC && magic != MAGIC_V2 {
            return Err(BadNetwork::Foreign);
        }
        if numbers.len() != 2 * SIZE {
            return Err(BadNetwork::Size(bytes.len()));
        }

        if magic == MAGIC_V2 {
            return Ok(Self(
                numbers.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect(),
            ));
        }
        let (low, high) = numbers.split_at(SIZE);
        Ok(Self(low.iter().zip(high).map(|(&low, &high)| join(low, high)).collect()))
    }

    /// A header line, each number's low byte, and then each one's high byte. Most of those are
    /// zero, so the file compresses a quarter better than if they took turns.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (low, high): (Vec<u8>, Vec<u8>) = self.0.iter().copied().map(split).unzip();
        [MAGIC, &low, &high].concat()
    }
}

/// The low byte is signed, so that a small negative number has a high byte of zero too.
fn split(number: i16) -> (u8, u8) {
    let low = number as i8;
    (low as u8, (number.wrapping_sub(low.into()) >> 8) as u8)
}

fn join(low: u8, high: u8) -> i16 {
    (i16::from(high) << 8).wrapping_add((low as i8).into())
}
