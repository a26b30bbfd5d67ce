//! What `setoption` sets.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use anyhow::{Context, Result, bail};
use ninefold_engine::Level;
use ninefold_rules::Rules;

const HASH: RangeInclusive<usize> = 1..=4096;
const THREADS: RangeInclusive<usize> = 1..=64;
const LINES: RangeInclusive<usize> = 1..=81;
const LEVELS: RangeInclusive<usize> = 1..=10;

#[derive(Clone, Copy)]
pub struct Options {
    pub rules: Rules,
    pub level: Level,
    pub hash: usize,
    pub threads: usize,
    pub lines: usize,
}

impl Options {
    pub fn new(rules: Rules) -> Self {
        Self { rules, level: Level::MAX, hash: crate::HASH_MEGABYTES, threads: 1, lines: 1 }
    }

    /// The `option` lines of the answer to `ugi`.
    pub fn describe(&self) -> String {
        let choices = Rules::ALL.map(|rules| format!(" var {rules}")).concat();
        let spins = [
            ("Level", self.level.get().into(), LEVELS),
            ("Hash", self.hash, HASH),
            ("Threads", self.threads, THREADS),
            ("MultiPV", self.lines, LINES),
        ]
        .map(|(name, default, range)| {
            let (min, max) = range.into_inner();
            format!("\noption name {name} type spin default {default} min {min} max {max}")
        });
        format!("option name Rules type combo default {}{choices}{}", self.rules, spins.concat())
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name.to_ascii_lowercase().as_str() {
            "rules" => self.rules = value.parse()?,
            "level" => {
                self.level =
                    Level::new(number(name, value, LEVELS)? as u8).context(name.to_owned())?
            }
            "hash" => self.hash = number(name, value, HASH)?,
            "threads" => self.threads = number(name, value, THREADS)?,
            "multipv" => self.lines = number(name, value, LINES)?,
            _ => bail!("unknown option {name:?}: choose Rules, Level, Hash, Threads or MultiPV"),
        }
        Ok(())
    }
}

pub fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|number| range.contains(number)).with_context(|| {
        format!("{name} must be a number from {} to {}, not {text:?}", range.start(), range.end())
    })
}
