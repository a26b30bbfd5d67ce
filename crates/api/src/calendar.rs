//! Days of the calendar, and the limits of a time and a time zone that a device gives.

use std::ops::RangeInclusive;

use ninefold_table::Millis;
use serde::Deserialize;
use time::{Date, Month};

/// From 1970 to the end of the year 9999.
pub const TIMES: RangeInclusive<Millis> = 0..=253_402_300_799_999;
/// A day, in minutes.
pub const MAX_UTC_OFFSET: u16 = 1_440;

/// A day in whatever time zone its player lives. It is read from `YYYY-MM-DD`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Day(Date);

impl Day {
    /// How many days it is after 1 January 1970.
    pub fn number(self) -> i64 {
        (self.0 - time::UtcDateTime::UNIX_EPOCH.date()).whole_days()
    }

    pub fn parse(text: &str) -> Option<Self> {
        let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
        let has_its_digits = [year.len(), month.len(), day.len()] == [4, 2, 2];
        if !has_its_digits || text.contains('+') {
            return None;
        }

        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok().map(Self)
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("expected a date such as 2027-01-31")
    }
}
