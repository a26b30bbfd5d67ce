//! The few things that players can say to each other. There is no free text.

use ninefold_rules::Mark;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::decide::Decision;
use crate::{Event, Game, Refusal};

/// For each player, in one game.
const MAX_PHRASES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
    WellPlayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Remark {
    pub by: Mark,
    pub phrase: Phrase,
}

impl Game {
    /// The same twice running is said once.
    pub(crate) fn say(&self, me: Mark, phrase: Phrase) -> Decision {
        if !self.is_online() {
            return Err(Refusal::NotOnline);
        }
        if self.started_at.is_none() {
            return Err(Refusal::NotStarted);
        }
        if self.remarks.last() == Some(&Remark { by: me, phrase }) {
            return Ok(None);
        }

        let said = self.remarks.iter().filter(|remark| remark.by == me).count();
        if said < MAX_PHRASES {
            Ok(Some(Event::Said(me, phrase)))
        } else {
            Err(Refusal::TooManyPhrases)
        }
    }
}
