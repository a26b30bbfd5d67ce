//! Every request, answer and refusal of the API, and each function from a request to its answer
//! that needs no database.
//!
//! It reads no clock and no file, and draws no lot, so it also runs as WebAssembly. The doc
//! comments of its types are the text of `docs/openapi.json`.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod accounts;
mod advice;
mod calendar;
pub mod clubs;
pub mod codes;
mod computer;
mod effect;
mod explanation;
pub mod friends;
mod game;
mod game_requests;
mod inbox;
mod lessons;
pub mod made_up_names;
pub mod moderation;
pub mod names;
mod narration;
mod new_game;
mod openings;
mod own_data;
mod paste;
mod players;
mod problem;
mod progress;
pub mod push;
mod puzzles;
pub mod read;
mod refusal;
mod review;
mod review_text;
mod scene;
mod sharing;
mod story;
pub mod studies;
mod study;
pub mod thinking;
pub mod tournaments;
mod unreadable;
mod upload;
mod voice;
mod wording;

pub use accounts::{Credentials, NewPassword, NewToken, Password, Session, SignIn, Token, Tokens};
pub use advice::{Hint, Verdict, analyse, hint, judge};
pub use computer::{ComputerChoice, ComputerTurn};
pub use explanation::Explanation;
pub use game::{Game, Games, Invitation};
pub use game_requests::{
    Accept, Decline, Empty, Forfeit, NewMove, NewNames, NewPhrase, Page, TakeBack, TimeZone, Wait,
};
pub use inbox::{Challenge, Inbox, InboxGame};
pub use lessons::{Lessons, StepTry, lessons, try_step};
pub use names::Named;
pub use new_game::{NewGame, NewOpponent, Seek};
pub use ninefold_coach::{Analyser, Analysis};
pub use ninefold_locales::Language;
pub use ninefold_notation::Spelling;
pub use openings::{BookMove, Opening, OpeningLine, OpeningQuery};
pub use own_data::{OwnClub, OwnData, OwnReport};
pub use paste::{MAX_PASTE, Paste, PasteOptions, paste};
pub use players::{Leader, Leaderboard, Player, Players, Profile, RatingPoint};
pub use problem::Problem;
pub use progress::{Fact, Facts, MAX_FACTS, Progress};
pub use puzzles::{
    Attempt, Puzzle, PuzzleDay, PuzzleFilter, PuzzleMoves, PuzzleRun, PuzzleTry, RunSeed,
    daily_puzzle, next_puzzle, puzzle, puzzle_run, try_puzzle,
};
pub use refusal::{Refusal, Result};
pub use review::{Review, ReviewProgress, Reviewer, review};
pub use scene::Scene;
pub use sharing::{Diagram, DiagramQuery, Link, Preview, Site};
pub use story::Advice;
pub use study::{MoveSequence, Source, Study};
pub use upload::{GameEvents, MAX_UPLOAD, Upload, Uploaded, replay};
pub use voice::Voice;

/// How many letters and digits the id of a game or a player has.
pub const ID_LENGTH: usize = 12;

pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
