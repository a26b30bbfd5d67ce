//! The `option` lines with which an engine answers `ugi`.

use std::{fmt, ops::RangeInclusive};

pub struct Declaration {
    pub name: String,
    pub values: Values,
}

/// The values that an option takes.
pub enum Values {
    Numbers(RangeInclusive<i64>),
    Choices(Vec<String>),
    Any,
}

impl Declaration {
    /// None if the line declares no option.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
        let (name, details) = line.strip_prefix("option name ")?.split_once(" type ")?;

        let words: Vec<&str> = details.split(' ').collect();
        let number_after = |key| words.windows(2).find(|pair| pair[0] == key)?[1].parse().ok();

        let values = match (words[0], number_after("min"), number_after("max")) {
            ("spin", Some(min), Some(max)) => Values::Numbers(min..=max),
            ("check", ..) => Values::Choices(vec!["true".into(), "false".into()]),
            ("combo", ..) => {
                Values::Choices(details.split(" var ").skip(1).map(Into::into).collect())
            }
            _ => Values::Any,
        };
        Some(Self { name: name.into(), values })
    }
}

impl Values {
    pub fn contains(&self, value: &str) -> bool {
        match self {
            Self::Numbers(range) => value.parse().is_ok_and(|number| range.contains(&number)),
            Self::Choices(choices) => choices.iter().any(|it| it.eq_ignore_ascii_case(value)),
            Self::Any => true,
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(range) => write!(f, "a number from {} to {}", range.start(), range.end()),
            Self::Choices(choices) => write!(f, "one of {}", choices.join(", ")),
            Self::Any => write!(f, "any text"),
        }
    }
}
