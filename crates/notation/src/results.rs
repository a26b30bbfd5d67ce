//! The marker that ends a game's moves, such as `1-0`.

use ninefold_rules::Outcome;

/// It holds no outcome for `*`, a game that is not over.
#[derive(Clone, Copy)]
pub struct ResultMarker(pub Option<Outcome>);

impl ResultMarker {
    pub fn parse(word: &str) -> Option<Self> {
        match word {
            "*" => Some(Self(None)),
            "1-0" | "1:0" => Some(Self(Some(Outcome::X))),
            "0-1" | "0:1" => Some(Self(Some(Outcome::O))),
            "½-½" | "1/2-1/2" | "0.5-0.5" | "½" => Some(Self(Some(Outcome::Draw))),
            _ => None,
        }
    }

    pub fn as_str(self) -> &'static str {
        match self.0 {
            None => "*",
            Some(Outcome::X) => "1-0",
            Some(Outcome::O) => "0-1",
            Some(Outcome::Draw) => "½-½",
        }
    }
}
