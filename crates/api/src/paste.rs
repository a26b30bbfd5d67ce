//! Reading what a visitor pastes or uploads.

use ninefold_locales::Language;
use ninefold_notation::{Fault, ReadError, ReadOptions, Reader, Spelling};
use ninefold_rules::{Outcome, Record, Rules};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::problem::Problem;
use crate::refusal::{Refusal, Result};
use crate::study::Study;

/// The most bytes in a paste.
pub const MAX_PASTE: usize = 1 << 20;
const MAX_GAMES: usize = 10_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PasteOptions {
    /// By default, whichever spelling is legal.
    from: Option<Spelling>,
    /// For games that name none.
    rules: Option<Rules>,
    /// Lists what cannot be read under `refused`, and reads the rest. By default one bad game refuses the text.
    partial: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Paste {
    /// At least one, unless `partial` is set. A position is a game of no moves.
    games: Vec<Pasted>,
    /// With `partial`, the games that could not be read.
    refused: Vec<RefusedGame>,
}

#[derive(Serialize, ToSchema)]
struct Pasted {
    study: Study,
    /// The name of X's player.
    #[schema(required)]
    x: Option<String>,
    #[schema(required)]
    o: Option<String>,
    #[schema(required)]
    result: Option<Outcome>,
}

#[derive(Serialize, ToSchema)]
struct RefusedGame {
    /// From 1. None if the text holds no game at all.
    #[schema(required)]
    line: Option<usize>,
    /// `unreadable` or `ambiguous`.
    code: &'static str,
    /// A sentence fit to show a player.
    detail: String,
    /// For a link that holds only a game's id, that id.
    #[schema(required)]
    game: Option<String>,
}

impl PasteOptions {
    pub(crate) fn reading(&self) -> ReadOptions {
        ReadOptions { spelling: self.from, rules: self.rules }
    }

    pub(crate) fn is_partial(&self) -> bool {
        self.partial.unwrap_or(false)
    }
}

pub fn paste(text: &[u8], options: &PasteOptions, language: Language) -> Result<Paste> {
    let mut paste = Paste { games: Vec::new(), refused: Vec::new() };

    for (index, game) in Reader::new(text, options.reading())?.enumerate() {
        match game {
            Ok(record) => paste.games.push(Pasted::of(&record)),
            Err(error) if options.is_partial() => {
                paste.refused.push(RefusedGame::of(error, language))
            }
            Err(error) => return Err(error.into()),
        }
        if index == MAX_GAMES {
            return Err(Refusal::TooManyPasted { most: MAX_GAMES });
        }
    }
    Ok(paste)
}

impl RefusedGame {
    fn of(error: ReadError, language: Language) -> Self {
        let line = error.line();
        let game = match &error {
            ReadError::Unreadable { fault: Fault::StoredGame { id }, .. } => Some(id.clone()),
            _ => None,
        };

        let Problem { code, detail, .. } = Problem::of(&error.into(), language);
        Self { line, code, detail, game }
    }
}

impl Pasted {
    fn of(record: &Record) -> Self {
        let tag = |wanted| record.tags.iter().find(|(name, _)| name == wanted);
        let name = |mark| tag(mark).map(|(_, value)| value.clone());

        Self { study: Study::of(record), x: name("X"), o: name("O"), result: record.result }
    }
}
