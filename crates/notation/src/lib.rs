//! Games and positions in every spelling, as people save and type them.
//!
//! Bytes become `lines`, and the `lexer` turns lines into tokens. The `reader` gathers the tokens
//! of one game, and `detect` has the `parser` play them out in each `dialect`, to find the one in
//! which they are legal. The moves and their side lines grow into a `tree`.

mod brackets;
mod detect;
mod dialect;
mod drawings;
mod encoding;
mod error;
mod header;
mod lexer;
mod lines;
mod links;
mod movetext;
mod parser;
mod positions;
mod preamble;
mod queue;
mod reader;
mod recovery;
mod results;
mod spelling;
mod tags;
mod titles;
mod token;
mod tree;
mod tree_builder;
mod typography;
mod writer;

pub use error::{Fault, Interpretation, NoSpelling, PositionFault, ReadError};
pub use lines::Lines;
pub use reader::{ReadOptions, Reader};
pub use spelling::Spelling;
pub use tree::{AnnotatedGame, AnnotatedMove, Line};
pub use typography::normalize;
pub use writer::Writer;
