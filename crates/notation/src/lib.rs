//! Games and positions in every spelling, as people save and type them.
//!
//! Bytes become `lines`, and the `lexer` turns lines into tokens. The `reader` gathers the tokens
//! of one game, and `detect` has the `parser` play them out in each `dialect`, to find the one in
//! which they are legal.

mod detect;
mod dialect;
mod encoding;
mod error;
mod header;
mod lexer;
mod lines;
mod movetext;
mod parser;
mod positions;
mod reader;
mod results;
mod spelling;
mod tags;
mod titles;
mod typography;
mod writer;

pub use error::{Fault, Interpretation, NoSpelling, PositionFault, ReadError};
pub use reader::{ReadOptions, Reader};
pub use spelling::Spelling;
pub use writer::Writer;
