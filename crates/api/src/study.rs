//! What a visitor wants the coach to look at.

use ninefold_locales::Language;
use ninefold_rules::{Mark, Move, Position, Record, Rules};
use ninefold_table::{Game, Status};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::read;
use crate::refusal::{Refusal, Result};
use crate::voice::Voice;

/// Either a stored game, or moves from a start.
#[derive(Deserialize, Serialize, ToSchema)]
pub struct Study {
    /// A game's id. An online game is refused until it is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    /// With `game`: how many of its moves. By default all.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 81)]
    ply: Option<usize>,
    #[schema(nullable = false)]
    rules: Option<Rules>,
    /// Who moves first on an empty board. By default X.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    first: Option<Mark>,
    /// The start. By default the empty board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    position: Option<String>,
    #[serde(default)]
    #[schema(pattern = "^[1-9]([-.]?[1-9])?$")]
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    voice: Option<Voice>,
}

/// Where a study's moves are.
pub enum Source {
    /// In a game that the caller must load, and give to [`MoveSequence::of_game`].
    Stored {
        id: String,
        ply: Option<usize>,
    },
    Given(MoveSequence),
}

impl Study {
    pub(crate) fn of(Record { start, moves, .. }: &Record) -> Self {
        let starts_empty = *start == Position::new(start.rules(), start.turn());

        Self {
            game: None,
            ply: None,
            rules: Some(start.rules()),
            first: starts_empty.then_some(start.turn()),
            position: (!starts_empty).then(|| start.to_string()),
            moves: moves.iter().map(Move::to_string).collect(),
            voice: None,
        }
    }

    pub fn voice(&self, language: Language) -> Result<Voice> {
        let voice = Voice { language, ..self.voice.clone().unwrap_or_default() };
        voice.check()?;
        Ok(voice)
    }

    pub fn source(&self) -> Result<Source> {
        let gives_start = self.rules.is_some() || self.first.is_some() || self.position.is_some();
        let gives_play = gives_start || !self.moves.is_empty();

        match (&self.game, self.ply) {
            (Some(id), ply) if !gives_play => Ok(Source::Stored { id: id.clone(), ply }),
            (None, None) => Ok(Source::Given(MoveSequence::parse(self.start()?, &self.moves)?)),
            _ => Err(Refusal::GameAndMoves),
        }
    }

    fn start(&self) -> Result<Position> {
        start(self.rules, self.first, self.position.as_deref())
    }
}

/// A position as a request gives it. By default the empty board, under the standard rules, with X
/// to move.
pub(crate) fn start(
    rules: Option<Rules>,
    first: Option<Mark>,
    text: Option<&str>,
) -> Result<Position> {
    let rules = rules.unwrap_or_default();

    Ok(match text {
        Some(text) => Position::read(rules, &ninefold_notation::normalize(text))?,
        None => Position::new(rules, first.unwrap_or(Mark::X)),
    })
}

/// Legal moves from a start.
pub struct MoveSequence {
    pub start: Position,
    pub moves: Vec<Move>,
}

impl MoveSequence {
    /// The first `ply` moves of a game, or all of them.
    pub fn of_game(game: &Game, ply: Option<usize>) -> Result<Self> {
        if game.is_online() && game.status() != Status::Over {
            return Err(Refusal::GameInProgress);
        }

        let played = game.moves.len();
        let moves = game.moves.get(..ply.unwrap_or(played));
        let moves = moves.ok_or(Refusal::PastTheEnd { moves: played })?;
        Ok(Self { start: game.setup.start(), moves: moves.into() })
    }

    pub(crate) fn parse(start: Position, texts: &[String]) -> Result<Self> {
        let moves =
            texts.iter().map(|text| Ok(read::typed_move(text)?)).collect::<Result<Vec<Move>>>()?;

        let mut position = start;
        for &mv in &moves {
            position = position.play(mv)?;
        }
        Ok(Self { start, moves })
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.start.after(&self.moves)
    }
}

impl From<Record> for MoveSequence {
    fn from(Record { start, moves, .. }: Record) -> Self {
        Self { start, moves }
    }
}
