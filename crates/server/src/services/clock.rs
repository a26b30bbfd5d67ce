//! The time of day. Every deadline of a game, a bot or a password is read from one clock, which a
//! test can replace with one that it moves by hand.

use std::time::SystemTime;

use ninefold_table::Millis;

pub trait Clock: Send + Sync {
    /// Milliseconds since 1970.
    fn now(&self) -> Millis;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Millis {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Millis)
    }
}
