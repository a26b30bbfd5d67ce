//! What `setoption` sets.

use std::ops::RangeInclusive;

use ninefold_engine::Level;
use ninefold_rules::Rules;

use super::BadCommand;
use crate::memory;

const HASH: RangeInclusive<u64> = 1..=4096;
const THREADS: RangeInclusive<u64> = 1..=64;
const LINES: RangeInclusive<u64> = 1..=81;
const LEVELS: RangeInclusive<u64> = 1..=10;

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
        let options = [
            format!("option name Rules type combo default {}{choices}", self.rules),
            describe_spin("Level", self.level.get().into(), LEVELS),
            describe_spin("Hash", self.hash, HASH),
            describe_spin("Threads", self.threads, THREADS),
            describe_spin("MultiPV", self.lines, LINES),
        ];
        options.join("\n")
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), BadCommand> {
        match name.to_ascii_lowercase().as_str() {
            "rules" => self.rules = value.parse()?,
            "level" => {
                let number = parse_number(name, value, LEVELS)?;
                self.level =
                    Level::new(number as u8).expect("every number in the range is a level");
            }
            "hash" => {
                let megabytes = parse_number(name, value, HASH)? as usize;
                if megabytes > self.hash {
                    memory::check(megabytes)?;
                }
                self.hash = megabytes;
            }
            "threads" => self.threads = parse_number(name, value, THREADS)? as usize,
            "multipv" => self.lines = parse_number(name, value, LINES)? as usize,
            _ => return Err(BadCommand::UnknownOption(name.into())),
        }
        Ok(())
    }
}

/// A spin is the protocol's word for an option that takes a number.
fn describe_spin(name: &str, default: usize, range: RangeInclusive<u64>) -> String {
    let (min, max) = range.into_inner();
    format!("option name {name} type spin default {default} min {min} max {max}")
}

pub fn parse_number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, BadCommand> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => {
            let (min, max) = range.into_inner();
            Err(BadCommand::OutOfRange { name: name.into(), text: text.into(), min, max })
        }
    }
}
