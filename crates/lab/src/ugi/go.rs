//! The limits that follow `go`, and how much of a clock to spend on one move.

use std::time::Duration;

use ninefold_engine::Limits;
use ninefold_rules::{Mark, Position};

use super::{BadCommand, options::parse_number};
use crate::clock::{share, thinking_time};

const MAX_MILLISECONDS: u64 = 1_000_000_000;

#[derive(Clone, Copy, Default)]
pub struct Go {
    pub limits: Limits,
    pub time: Option<Duration>,
    /// The answer waits for `stop`, even if the search has ended.
    pub infinite: bool,
}

impl Go {
    pub fn parse(words: &[&str], position: &Position) -> Result<Self, BadCommand> {
        let mut go = Self::default();
        let (mut clock, mut increment, mut moves_to_go) = (None, Duration::ZERO, u32::MAX);

        let mut words = words.iter().copied();
        while let Some(name) = words.next() {
            if name == "infinite" {
                go.infinite = true;
                continue;
            }

            let text = words.next().unwrap_or_default();
            let count = |max| parse_number(name, text, 1..=max);
            let time =
                |min| parse_number(name, text, min..=MAX_MILLISECONDS).map(Duration::from_millis);
            match (name, position.turn()) {
                ("depth", _) => go.limits.depth = count(u8::MAX.into())? as u8,
                ("nodes", _) => go.limits.nodes = count(u64::MAX)?,
                ("movetime", _) => go.time = Some(time(1)?),
                ("movestogo", _) => moves_to_go = count(u32::MAX.into())? as u32,
                ("p1time", Mark::X) | ("p2time", Mark::O) => clock = Some(time(1)?),
                ("p1inc", Mark::X) | ("p2inc", Mark::O) => increment = time(0)?,
                ("p1time" | "p2time" | "p1inc" | "p2inc", _) => {
                    // The opponent's clock is checked, but not used.
                    time(0)?;
                }
                _ => return Err(BadCommand::UnknownLimit(name.into())),
            }
        }

        let share = clock.map(|clock| share(position, clock, increment, moves_to_go));
        let allowed = [go.time, share].into_iter().flatten().min();
        go.time = allowed.map(thinking_time);
        Ok(go)
    }

    /// Whether only `stop` can be relied on to end a search at full strength.
    pub fn is_endless(&self) -> bool {
        self.infinite || (self.time.is_none() && self.limits == Limits::default())
    }
}
