//! Who is connected to a game. This is no part of its log: like the time, it is an argument.

use crate::{ByMark, Millis};

pub type Presence = ByMark<Attendance>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Attendance {
    /// They have not connected, as far as anyone remembers. A program need not.
    #[default]
    Unseen,
    /// `lag` is the time of a round trip.
    Here {
        lag: Millis,
    },
    Left {
        at: Millis,
    },
}

impl Attendance {
    pub fn is_here(self) -> bool {
        matches!(self, Self::Here { .. })
    }

    /// What two connections of one player amount to.
    pub fn merge(self, other: Self) -> Self {
        use Attendance::*;

        match (self, other) {
            (Here { lag: a }, Here { lag: b }) => Here { lag: a.max(b) },
            (Left { at: a }, Left { at: b }) => Left { at: a.max(b) },
            (Here { .. }, _) | (_, Unseen) => self,
            (_, Here { .. }) | (Unseen, _) => other,
        }
    }

    pub(crate) fn lag(self) -> Millis {
        match self {
            Self::Here { lag } => lag,
            Self::Unseen | Self::Left { .. } => 0,
        }
    }
}
