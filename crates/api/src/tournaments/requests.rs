//! What a host asks for.

use ninefold_rules::Rules;
use ninefold_table::TimeControl;
use ninefold_tournament::{Control, Format, Setup};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::refusal::{Refusal, Result};
use crate::{names, new_game};

/// In seconds: time to look at the standings.
const DEFAULT_PAUSE: u32 = 20;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum System {
    Arena,
    Swiss,
}

#[derive(Deserialize, ToSchema)]
pub struct NewTournament {
    #[schema(min_length = 1, max_length = 40)]
    name: String,
    system: System,
    #[serde(default)]
    rules: Rules,
    clock: TimeControl,
    /// How long an arena runs.
    #[schema(minimum = 1, maximum = 720)]
    minutes: Option<u32>,
    /// How many a Swiss has. It ends sooner if no two players are left who have not met.
    #[schema(minimum = 1, maximum = 20)]
    rounds: Option<u32>,
    /// The seconds between the rounds of a Swiss. By default 20.
    #[schema(maximum = 3600)]
    pause: Option<u32>,
    /// Whether bots may enter.
    #[serde(default)]
    bots: bool,
    /// Whether each player gets a made-up name. In a club, members keep the names that they have.
    #[serde(default)]
    made_up_names: bool,
    /// The id of a club that the caller hosts. Only its members can see the tournament.
    pub club: Option<String>,
}

impl NewTournament {
    pub fn setup(&self, host: &str, code: String) -> Result<Setup> {
        new_game::check_clock(Some(self.clock))?;

        Ok(Setup {
            name: names::listed(&self.name)?,
            code,
            club: self.club.clone(),
            host: host.into(),
            format: self.format()?,
            rules: self.rules,
            clock: self.clock,
            bots: self.bots,
            made_up_names: self.made_up_names && self.club.is_none(),
        })
    }

    fn format(&self) -> Result<Format> {
        let pause = self.pause.unwrap_or(DEFAULT_PAUSE);
        let format = match (self.system, self.minutes, self.rounds) {
            (System::Arena, Some(minutes), None) => Some(Format::Arena { minutes }),
            (System::Swiss, None, Some(rounds)) => Some(Format::Swiss { rounds, pause }),
            _ => None,
        };

        let refusal =
            if self.system == System::Arena { Refusal::BadArena } else { Refusal::BadSwiss };
        format.filter(|format| format.is_valid()).ok_or(refusal)
    }
}

#[derive(Deserialize, ToSchema)]
pub struct TournamentExtension {
    /// To add to an arena.
    #[schema(maximum = 720)]
    minutes: Option<u32>,
    /// To add to a Swiss.
    #[schema(maximum = 20)]
    rounds: Option<u32>,
}

impl TournamentExtension {
    pub fn control(&self, format: Format) -> Result<Control> {
        match (format, self.minutes, self.rounds) {
            (Format::Arena { .. }, Some(more), None) | (Format::Swiss { .. }, None, Some(more)) => {
                Ok(Control::Extend(more))
            }
            _ => Err(Refusal::BadExtension),
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct NewName {
    /// Without one, a name is made up.
    #[schema(max_length = 40)]
    name: Option<String>,
}

impl NewName {
    pub fn name(&self) -> Result<Option<String>> {
        names::listed_if_any(self.name.as_deref())
    }
}

#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Extent {
    /// Keeps the standings to so many from the top, and the caller's own row.
    #[param(maximum = 65535)]
    pub(super) top: Option<u16>,
}
