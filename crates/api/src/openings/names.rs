//! Openings and their moves, in the phrases of `locales/en/opening-names.ftl`.

use ninefold_coach::Motif;
use ninefold_locales::{Language, Message, message};
use ninefold_rules::{Move, Position};

/// The name of a line from the empty board. With no move there is none.
pub fn name(start: &Position, line: &[Move], language: Language) -> Option<String> {
    let mut phrases = Motif::naming(start, line).into_iter().map(phrase);

    let first = phrases.next()?;
    let name = match (phrases.next(), phrases.next()) {
        (None, _) => return Some(first.say(language)),
        (Some(second), None) => message("opening-of-two").with("second", second),
        (Some(second), Some(third)) => {
            message("opening-of-three").with("second", second).with("third", third)
        }
    };
    Some(name.with("first", first).say(language))
}

pub fn phrase(motif: Motif) -> Message {
    use Motif::*;

    match motif {
        CentreOfCentre => message("motif-centre-of-centre"),
        CornerOfCentre => message("motif-corner-of-centre"),
        EdgeOfCentre => message("motif-edge-of-centre"),
        CentreOfCorner => message("motif-centre-of-corner"),
        OuterCornerOfCorner => message("motif-outer-corner-of-corner"),
        SideCornerOfCorner => message("motif-side-corner-of-corner"),
        InnerCornerOfCorner => message("motif-inner-corner-of-corner"),
        OuterEdgeOfCorner => message("motif-outer-edge-of-corner"),
        InnerEdgeOfCorner => message("motif-inner-edge-of-corner"),
        CentreOfEdge => message("motif-centre-of-edge"),
        OuterCornerOfEdge => message("motif-outer-corner-of-edge"),
        InnerCornerOfEdge => message("motif-inner-corner-of-edge"),
        OuterEdgeOfEdge => message("motif-outer-edge-of-edge"),
        SideEdgeOfEdge => message("motif-side-edge-of-edge"),
        InnerEdgeOfEdge => message("motif-inner-edge-of-edge"),

        SameBoard => message("motif-same-board"),
        StraightBack => message("motif-straight-back"),
        ToCentre => message("motif-to-centre"),
        ToCorner => message("motif-to-corner"),
        ToEdge => message("motif-to-edge"),
        ToNextCorner => message("motif-to-next-corner"),
        ToOppositeCorner => message("motif-to-opposite-corner"),
        ToNearEdge => message("motif-to-near-edge"),
        ToFarEdge => message("motif-to-far-edge"),
        ToNextEdge => message("motif-to-next-edge"),
        ToOppositeEdge => message("motif-to-opposite-edge"),
        ToNearCorner => message("motif-to-near-corner"),
        ToFarCorner => message("motif-to-far-corner"),

        TakesBoard => message("motif-takes-board"),
        GivesFreeMove => message("motif-gives-free-move"),
        EndsGame => message("motif-ends-game"),
    }
}
