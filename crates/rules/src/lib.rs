//! The rules of Ultimate and classic tic-tac-toe: positions, legal moves, results and notation.
//!
//! Boards, and the cells in a board, are numbered 1 to 9 in reading order. The cell that you
//! play names the board where your opponent must play.
//!
//! ```
//! use ninefold_rules::{Mark, Position, Rules};
//!
//! let position = Position::new(Rules::Standard, Mark::X).play("5-3".parse()?)?;
//! assert_eq!(position.turn(), Mark::O);
//! assert_eq!(position.forced().map(|board| board.name()), Some("top right"));
//! assert_eq!(position.legal_moves().len(), 9);
//! # Ok::<(), ninefold_rules::IllegalMove>(())
//! ```
//!
//! The feature `serde` writes [`Rules`], [`Mark`], [`Outcome`] and [`Move`] in their notation,
//! and `utoipa` gives the first three an OpenAPI schema.

#![warn(missing_docs)]

mod cell;
mod cell_set;
mod flaw;
mod legal;
mod mark;
mod moves;
mod notation;
mod perft;
mod position;
mod record;
mod rules;
mod symmetry;

pub use cell::Cell;
pub use cell_set::CellSet;
pub use flaw::BadPosition;
#[doc(hidden)]
pub use flaw::Flaw;
pub use legal::LegalMoves;
pub use mark::{Mark, Outcome, UnknownMark};
pub use moves::{IllegalMove, Move};
pub use position::Position;
pub use record::Record;
pub use rules::{Rules, UnknownRules};
#[doc(hidden)]
pub use symmetry::Symmetry;
