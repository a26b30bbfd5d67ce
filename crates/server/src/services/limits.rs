//! How much one address may ask. Each limit leaves room for a school behind one address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ninefold_api::Refusal;

use super::error::Result;
use crate::settings::Settings;

const CONNECTIONS_PER_ADDRESS: usize = 1_000;
const QUESTIONS: usize = 1_000;
const QUESTIONS_PER_ADDRESS: usize = 30;
const PASTES: usize = 300;
const DRAWINGS: usize = 100;
const OPEN_GAMES: usize = 100;

#[derive(Clone)]
pub struct Limits {
    pub requests: Rate,
    /// New guests, games and tokens, which all take room on the disk.
    pub creations: Rate,
    pub passwords: Rate,
    pub pictures: Rate,
    /// Codes that are tried. A school can type theirs at once, and a guesser then gets six a minute.
    pub codes: Rate,
    pub connections: Slots,
    /// Questions to the coach that are being answered, or wait to be.
    pub questions: Slots,
    /// Pastes that are arriving, each of up to a megabyte.
    pub pastes: Slots,
    /// Pictures that are being drawn, or wait to be.
    pub drawings: Slots,
    /// The most unfinished games that a player may have begun within a day.
    pub open_games: Option<usize>,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let is_on = settings.rate_limits;
        let one_each = |period, burst| Rate(is_on.then(|| limiter(period, burst)));
        let rate = |per_second: u32, burst| one_each(Duration::from_secs(1) / per_second, burst);
        let slots = |total, per_address| Slots::new(total, is_on.then_some(per_address));

        Self {
            requests: rate(200, 2_000),
            creations: rate(5, 300),
            passwords: rate(1, 100),
            pictures: rate(5, 100),
            codes: one_each(Duration::from_secs(10), 600),
            connections: slots(settings.max_connections, CONNECTIONS_PER_ADDRESS),
            questions: slots(QUESTIONS, QUESTIONS_PER_ADDRESS),
            pastes: slots(PASTES, QUESTIONS_PER_ADDRESS),
            drawings: slots(DRAWINGS, QUESTIONS_PER_ADDRESS),
            open_games: is_on.then_some(OPEN_GAMES),
        }
    }

    /// Forgets the addresses that have asked nothing lately.
    pub fn evict_idle(&self) {
        let rates = [&self.requests, &self.creations, &self.passwords, &self.pictures, &self.codes];

        for limiter in rates.into_iter().flat_map(|rate| &rate.0) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// One household has a whole /64 of IPv6 addresses.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

/// A bound on how often one address does something, unless limits are off.
#[derive(Clone)]
pub struct Rate(Option<Arc<DefaultKeyedRateLimiter<IpAddr>>>);

fn limiter(period: Duration, burst: u32) -> Arc<DefaultKeyedRateLimiter<IpAddr>> {
    let quota = Quota::with_period(period).zip(NonZeroU32::new(burst));
    let (quota, burst) = quota.expect("a limit is above zero");
    Arc::new(RateLimiter::keyed(quota.allow_burst(burst)))
}

impl Rate {
    pub fn spend(&self, address: IpAddr) -> Result<()> {
        let Some(limiter) = &self.0 else { return Ok(()) };
        limiter.check_key(&household(address)).map_err(|_| Refusal::TooManyRequests.into())
    }
}

/// A bound on how many of something are held at once, in all and by one address.
#[derive(Clone)]
pub struct Slots {
    total: usize,
    per_address: Option<usize>,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Is free again when dropped.
pub struct Slot {
    holder: Option<IpAddr>,
    held: Arc<Mutex<Held>>,
}

impl Slots {
    fn new(total: usize, per_address: Option<usize>) -> Self {
        Self { total, per_address, held: Arc::default() }
    }

    /// Takes a place for an address. Without one, only the total counts.
    pub fn take(&self, address: Option<IpAddr>) -> Result<Slot> {
        let holder = address.map(household);
        let mut held = self.held.lock().expect("nothing panics while it holds the slots");
        if held.total >= self.total {
            return Err(Refusal::Busy.into());
        }

        if let Some(holder) = holder {
            let count = held.by_address.entry(holder).or_default();
            if self.per_address.is_some_and(|most| *count >= most) {
                return Err(Refusal::TooManyRequests.into());
            }
            *count += 1;
        }

        held.total += 1;
        Ok(Slot { holder, held: self.held.clone() })
    }

    pub fn count(&self) -> usize {
        self.held.lock().map_or(0, |held| held.total)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let Ok(mut held) = self.held.lock() else { return };
        held.total -= 1;

        let Some(holder) = self.holder else { return };
        let others = held.by_address.remove(&holder).unwrap_or(1) - 1;
        if others > 0 {
            held.by_address.insert(holder, others);
        }
    }
}
