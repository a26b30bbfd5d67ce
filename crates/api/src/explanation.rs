//! What the coach says about a move, and draws on the board.

use ninefold_coach as coach;
use ninefold_locales::Language;
use ninefold_rules::{Cell, Mark};
use serde::Serialize;
use utoipa::ToSchema;

use crate::effect::{Effect, effects, numbers};
use crate::narration::narration;
use crate::voice::Voice;
use crate::wording::Wording;

/// Words about a move, and what to show with them.
#[derive(Serialize, ToSchema)]
pub struct Explanation {
    /// Up to 8 words. Like `summary`, it names no move.
    pub headline: String,
    /// Up to 25 words.
    pub summary: String,
    /// The summary, the moves, and what is proved about them.
    pub text: String,
    /// The move, and the play after it that the text speaks of.
    pub(crate) line: Vec<Effect>,
    /// For each move of `line`: what it does, and where it sends the other side.
    pub narration: Vec<String>,
    /// The boards that the text is about.
    pub(crate) boards: Vec<u8>,
    pub(crate) picture: Picture,
}

/// What to draw on the board once the move is played.
#[derive(Serialize, ToSchema)]
pub struct Picture {
    /// The boards to look at. If there are any, the others are dimmed.
    focus: Vec<u8>,
    arrows: Vec<Arrow>,
    lines: Vec<LitLine>,
    threats: Vec<Threat>,
}

/// From a cell to the board that it points to.
#[derive(Serialize, ToSchema)]
struct Arrow {
    mark: Mark,
    from: String,
    to: u8,
}

/// Three places in a row that a mark has, or is after.
#[derive(Serialize, ToSchema)]
struct LitLine {
    mark: Mark,
    /// The small board whose cells they are. Null for the big board, and in classic.
    #[schema(required)]
    board: Option<u8>,
    places: Vec<u8>,
}

/// An empty cell, and the mark that would go there.
#[derive(Serialize, ToSchema)]
struct Threat {
    mark: Mark,
    #[serde(rename = "move")]
    mv: String,
}

impl Explanation {
    /// Said to the player whose move it is, as in a lesson or a puzzle.
    pub(crate) fn of(facts: &coach::Explanation, language: Language) -> Self {
        Self::in_voice(facts, &Voice::new(language).to(facts.mover()))
    }

    pub fn in_voice(facts: &coach::Explanation, voice: &Voice) -> Self {
        Self::with_summary(facts, voice, Wording::new(facts, voice).summary())
    }

    pub(crate) fn with_summary(facts: &coach::Explanation, voice: &Voice, summary: String) -> Self {
        let wording = Wording::new(facts, voice);

        Self {
            headline: wording.headline(),
            text: voice.language.paragraph([Some(summary.clone()), Some(wording.details())]),
            summary,
            line: effects(&facts.position, &facts.line),
            narration: narration(&facts.plies(), voice),
            boards: numbers(facts.named_board()),
            picture: facts.picture().into(),
        }
    }
}

impl From<coach::Picture> for Picture {
    fn from(coach::Picture { focus, arrows, lines, threats }: coach::Picture) -> Self {
        let arrows = arrows.into_iter().map(|(mark, mv)| Arrow {
            mark,
            from: mv.to_string(),
            to: mv.cell().number(),
        });
        let lines = lines.into_iter().map(|coach::LitLine { mark, board, places }| LitLine {
            mark,
            board: board.map(Cell::number),
            places: numbers(places),
        });
        let threats = threats.into_iter().map(|(mark, mv)| Threat { mark, mv: mv.to_string() });

        Self {
            focus: numbers(focus),
            arrows: arrows.collect(),
            lines: lines.collect(),
            threats: threats.collect(),
        }
    }
}
