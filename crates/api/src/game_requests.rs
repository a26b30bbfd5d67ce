//! Requests about games that have begun.

use ninefold_rules::Mark;
use ninefold_table::{Action, Phrase};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::calendar::MAX_UTC_OFFSET;
use crate::names;
use crate::read;
use crate::refusal::{Refusal, Result};

/// An object with nothing in it.
#[derive(Deserialize, Serialize, ToSchema)]
pub struct Empty {}

#[derive(Deserialize, ToSchema)]
pub struct NewMove {
    /// How many moves have been played so far.
    #[schema(maximum = 81)]
    ply: usize,
    #[serde(rename = "move")]
    #[schema(example = "5-3", pattern = "^[1-9]([-.]?[1-9])?$")]
    mv: String,
}

impl NewMove {
    pub fn action(&self) -> Result<Action> {
        Ok(Action::Play { ply: self.ply, mv: read::typed_move(&self.mv)? })
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Forfeit {
    /// Who gives up, of two at one screen. By default the side to move.
    mark: Option<Mark>,
}

impl Forfeit {
    pub fn action(&self) -> Action {
        Action::Forfeit(self.mark)
    }
}

#[derive(Deserialize, ToSchema)]
pub struct TakeBack {
    /// How many moves have been played, so that a request sent twice counts once.
    #[schema(maximum = 81)]
    ply: Option<usize>,
}

impl TakeBack {
    pub fn action(&self) -> Action {
        Action::TakeBack { ply: self.ply }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Accept {
    /// A version of the game in which the offer was open.
    #[schema(format = Int64, maximum = 4294967295u32)]
    pub version: u32,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Decline {
    /// A version of the game in which the offer was open. A later offer is left as it is.
    #[param(format = Int64, maximum = 4294967295u32)]
    version: Option<u32>,
}

impl Decline {
    pub fn action(&self) -> Action {
        Action::Decline { version: self.version }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct NewNames {
    /// The creator's name and the second person's, of up to 40 characters each. A seat with none
    /// gets its label.
    #[schema(max_items = 2)]
    names: Vec<Option<String>>,
}

impl NewNames {
    pub fn action(&self) -> Result<Action> {
        names::check_count(&self.names)?;
        Ok(Action::Rename(names::of_seats(&self.names)?))
    }
}

#[derive(Deserialize, ToSchema)]
pub struct NewPhrase {
    pub phrase: Phrase,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TimeZone {
    /// How many minutes the reader's clock is ahead of UTC, for a record's date.
    #[param(minimum = -1440, maximum = 1440)]
    utc_offset: Option<i16>,
}

impl TimeZone {
    pub fn utc_offset(&self) -> Result<i16> {
        let minutes = self.utc_offset.unwrap_or(0);
        if minutes.unsigned_abs() > MAX_UTC_OFFSET {
            return Err(Refusal::BadUtcOffset);
        }
        Ok(minutes)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wait {
    /// Wait up to 20 seconds for a later version than this. A player who waits counts as connected.
    #[param(format = Int64, maximum = 4294967295u32)]
    pub after: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// The id of the last game of the page before.
    #[param(pattern = "^[0-9A-Za-z]{12}$")]
    pub before: Option<String>,
}
