//! The computer player: search, network, solver and levels.
//!
//! It has no clock and reads no file. Whoever calls it says when to stop.
//!
//! ```
//! use ninefold_engine::{Engine, Level};
//! use ninefold_rules::{Mark, Position, Rules};
//!
//! let position = Position::new(Rules::Standard, Mark::X);
//! let level = Level::new(4).unwrap();
//! let choice = Engine::new(1).choose(&position, level, 7, &|| false).unwrap();
//! assert!(position.play(choice).is_ok());
//! ```

#![warn(missing_docs)]

mod classic;
mod engine;
mod level;
#[doc(hidden)]
pub mod network;
mod node;
mod report;
mod score;
mod search;
mod shape;
mod slot;
mod solver;
mod transposition;

pub use engine::{Engine, Stop};
pub use level::Level;
pub use report::{Limits, Line, Report};
pub use score::Score;
#[doc(hidden)]
pub use search::{Parameter, Tuning};
pub use solver::Solution;
#[doc(hidden)]
pub use solver::Solver;
