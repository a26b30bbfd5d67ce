//! What the book says of a line, and how far a game followed it.

mod line;
mod names;

use ninefold_coach::Motif;
use ninefold_locales::Language;
use ninefold_rules::{Move, Position};
use serde::Serialize;
use utoipa::ToSchema;

pub use line::{OpeningLine, OpeningQuery};

#[derive(Serialize, ToSchema)]
pub struct Opening {
    /// It comes from the first three moves. Null on the empty board.
    #[schema(required)]
    name: Option<String>,
    /// Every legal move that the book knows, best first. Empty once the line has left the book.
    pub moves: Vec<BookMove>,
    /// All other legal moves.
    others: Vec<OpeningMove>,
}

#[derive(Serialize, ToSchema)]
pub struct BookMove {
    #[serde(flatten)]
    pub known: OpeningMove,
    /// The mover's, from 0 to 100. It is an estimate.
    pub chances: f64,
}

#[derive(Serialize, ToSchema)]
pub struct OpeningMove {
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    pub mv: Move,
    /// Of the opening after this move.
    pub name: String,
    /// What this move alone does.
    description: String,
    /// The moves that lead to the same position or its mirror images, this one among them, in order.
    #[schema(value_type = Vec<String>)]
    twins: Vec<Move>,
    /// How many of this server's finished games, except its clubs', went on with one of `twins`, after
    /// the same moves or their mirror images. Only a game's first 12 moves are counted.
    games: u64,
}

impl Opening {
    /// `played` has the moves with which games went on from there, and how often.
    pub fn after(line: &OpeningLine, played: &[(Move, u64)], language: Language) -> Self {
        let replies = line.book.replies(&line.moves);
        let end = line.end();
        let outcomes: Vec<_> =
            end.legal_moves().map(|mv| (mv, end.play_unchecked(mv).canonical())).collect();
        let describe = |mv| OpeningMove::after(line, mv, twins(&outcomes, mv), played, language);

        let moves = replies.iter().map(|reply| BookMove {
            known: describe(reply.mv),
            chances: (reply.chances * 10.0).round() / 10.0,
        });

        let is_unknown = |&mv: &Move| replies.iter().all(|reply| reply.mv != mv);
        let others = end.legal_moves().filter(is_unknown).map(describe).collect();

        Self {
            name: names::name(&line.start, &line.moves, language),
            moves: moves.collect(),
            others,
        }
    }
}

/// Of moves and their canonical positions, those that have the same as this one.
fn twins(outcomes: &[(Move, Position)], mv: Move) -> Vec<Move> {
    let own = outcomes.iter().find(|(other, _)| *other == mv).map(|(_, position)| position);
    outcomes.iter().filter(|(_, position)| Some(position) == own).map(|(twin, _)| *twin).collect()
}

impl OpeningMove {
    fn after(
        line: &OpeningLine,
        mv: Move,
        twins: Vec<Move>,
        played: &[(Move, u64)],
        language: Language,
    ) -> Self {
        let OpeningLine { start, moves, .. } = line;
        let longer_line = [moves.as_slice(), &[mv]].concat();
        let played_alike = played.iter().filter(|(played, _)| twins.contains(played));

        Self {
            mv,
            name: names::name(start, &longer_line, language).unwrap_or_default(),
            description: names::phrase(Motif::of(start, moves, mv)).say(language),
            games: played_alike.map(|(_, games)| games).sum(),
            twins,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct GameOpening {
    pub name: String,
    /// How many of the game's first moves the book knows. The next one, if there is one, left it.
    pub book_moves: usize,
}

impl GameOpening {
    /// None for a game with no move.
    pub(crate) fn of(
        OpeningLine { book, start, moves }: &OpeningLine,
        language: Language,
    ) -> Option<Self> {
        let is_known =
            |&ply: &usize| book.replies(&moves[..ply]).iter().any(|reply| reply.mv == moves[ply]);
        let book_moves = (0..moves.len()).take_while(is_known).count();

        Some(Self { name: names::name(start, moves, language)?, book_moves })
    }
}
