//! The limits that follow `go`, and how much of a clock to spend on one move.

use std::{collections::HashMap, ops::RangeInclusive, time::Duration};

use ninefold_engine::Limits;
use ninefold_rules::{Mark, Position};

use super::{BadCommand, options::parse_number};
use crate::clock::{share, thinking_time};

const MAX_MILLISECONDS: u64 = 1_000_000_000;
/// The time for a move when limits were given, but none that would end the search.
const FALLBACK_TIME: Duration = Duration::from_secs(1);

/// The limits that take a number.
const RANGES: [(&str, RangeInclusive<u64>); 8] = [
    ("depth", 1..=u8::MAX as u64),
    ("nodes", 1..=u64::MAX),
    ("movetime", 1..=MAX_MILLISECONDS),
    ("movestogo", 0..=u32::MAX as u64),
    ("p1time", 0..=MAX_MILLISECONDS),
    ("p2time", 0..=MAX_MILLISECONDS),
    ("p1inc", 0..=MAX_MILLISECONDS),
    ("p2inc", 0..=MAX_MILLISECONDS),
];

#[derive(Clone, Copy)]
pub struct Go {
    pub limits: Limits,
    pub time: Option<Duration>,
    /// The answer waits for `stop`, even if the search has ended.
    pub infinite: bool,
}

impl Go {
    /// The other side waits for a move whatever it has sent, so this cannot fail. It reports each
    /// bad limit, and makes do with the rest.
    pub fn parse(words: &[&str], position: &Position, report: impl Fn(BadCommand)) -> Self {
        let infinite = words.contains(&"infinite");
        let numbers = read_numbers(words, report);
        let number = |name| numbers.get(name).copied();
        let duration = |name| number(name).map(Duration::from_millis);

        let (depth, nodes) = (number("depth"), number("nodes"));
        let unlimited = Limits::default();
        let limits = Limits {
            depth: depth.map_or(unlimited.depth, |depth| depth as u8),
            nodes: nodes.unwrap_or(unlimited.nodes),
            ..unlimited
        };

        let (clock, increment) = match position.turn() {
            Mark::X => (duration("p1time"), duration("p1inc")),
            Mark::O => (duration("p2time"), duration("p2inc")),
        };
        // Zero is how some programs say that the clock must last for the whole game.
        let moves_to_go = number("movestogo").filter(|&moves| moves > 0);
        let moves_to_go = moves_to_go.map_or(u32::MAX, |moves| moves as u32);
        let share =
            clock.map(|clock| share(position, clock, increment.unwrap_or_default(), moves_to_go));

        let needs_time = !words.is_empty() && !infinite && depth.is_none() && nodes.is_none();
        let allowed = [duration("movetime"), share].into_iter().flatten().min();
        let allowed = allowed.or(needs_time.then_some(FALLBACK_TIME));

        Self { limits, time: allowed.map(thinking_time), infinite }
    }

    /// Whether only `stop` can be relied on to end a search at full strength.
    pub fn is_endless(&self) -> bool {
        self.infinite || (self.time.is_none() && self.limits == Limits::default())
    }
}

/// The limits that take a number, by name. One that is too small counts as the least that it may
/// be, and any other bad one is left out.
fn read_numbers<'a>(words: &[&'a str], report: impl Fn(BadCommand)) -> HashMap<&'a str, u64> {
    let mut numbers = HashMap::new();
    let mut words = words.iter().copied().filter(|&word| word != "infinite").peekable();

    while let Some(name) = words.next() {
        let text = words.next_if(|word| range_of(word).is_none()).unwrap_or_default();
        let Some(range) = range_of(name) else {
            report(BadCommand::UnknownLimit(name.into()));
            continue;
        };

        let least = *range.start();
        match parse_number(name, text, range) {
            Ok(number) => {
                numbers.insert(name, number);
            }
            Err(error) => {
                report(error);
                if text.parse::<f64>().is_ok_and(|number| number < 1.0) {
                    numbers.insert(name, least);
                }
            }
        }
    }
    numbers
}

fn range_of(name: &str) -> Option<RangeInclusive<u64>> {
    RANGES.into_iter().find(|(known, _)| *known == name).map(|(_, range)| range)
}

#[cfg(test)]
mod tests {
    use ninefold_rules::Rules;

    use super::*;

    #[test]
    fn what_is_left_of_bad_limits_ends_the_search() {
        const ANY: u64 = u64::MAX;

        // The times are in microseconds, less what is kept back for the answer.
        for (text, depth, nodes, time) in [
            ("", 255, ANY, None),
            ("infinite far", 255, ANY, None),
            ("depth 0", 1, ANY, None),
            ("nodes -7", 255, 1, None),
            ("depth 300 nodes 50", 255, 50, None),
            ("ponder depth 3", 3, ANY, None),
            ("movetime 0", 255, ANY, Some(800)),
            ("depth movetime 100", 255, ANY, Some(96_000)),
            ("p1time 0 p2time 9000", 255, ANY, Some(0)),
            ("p1time -20 p1inc 100", 255, ANY, Some(0)),
            ("p1time 2200 p2time -20 movestogo 0", 255, ANY, Some(96_000)),
            ("depth 300", 255, ANY, Some(996_000)),
            ("nodes 99999999999999999999", 255, ANY, Some(996_000)),
            ("p2time 5000", 255, ANY, Some(996_000)),
            ("far", 255, ANY, Some(996_000)),
        ] {
            let words: Vec<_> = text.split_whitespace().collect();
            let go = Go::parse(&words, &Position::new(Rules::Standard, Mark::X), drop);

            let expected = (depth, nodes, time.map(Duration::from_micros));
            assert_eq!((go.limits.depth, go.limits.nodes, go.time), expected, "{text}");
        }
    }
}
