//! How much one address may ask. Each limit leaves room for a school behind one address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::Settings;
use crate::problem::{Problem, Result};

pub struct Limits {
    pub requests: Rate,
    /// New guests, games and tokens, which all take room on the disk.
    pub creations: Rate,
    pub passwords: Rate,
    pub connections: Slots,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let on = settings.rate_limits;
        Self {
            requests: Rate::new(on, 200, 2_000),
            creations: Rate::new(on, 5, 300),
            passwords: Rate::new(on, 1, 100),
            connections: Slots::new(settings.max_connections, on.then_some(1_000)),
        }
    }

    pub fn let_idle_go(&self) {
        for limiter in
            [&self.requests, &self.creations, &self.passwords].into_iter().flat_map(|rate| &rate.0)
        {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// One household has a whole /64 of IPv6 addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

fn too_many() -> Problem {
    Problem::new(
        429,
        "too_many_requests",
        "Too much is being asked from your address. Please wait a moment.",
    )
}

pub struct Rate(Option<DefaultKeyedRateLimiter<IpAddr>>);

impl Rate {
    fn new(on: bool, per_second: u32, burst: u32) -> Self {
        let count = |count| NonZeroU32::new(count).expect("a limit is above zero");
        Self(on.then(|| {
            RateLimiter::keyed(Quota::per_second(count(per_second)).allow_burst(count(burst)))
        }))
    }

    pub fn spend(&self, address: IpAddr) -> Result<()> {
        self.0.as_ref().map_or(Ok(()), |limiter| {
            limiter.check_key(&household(address)).map_err(|_| too_many())
        })
    }
}

/// A bound on how many of something are held at once, in all and by one address.
pub struct Slots {
    in_all: usize,
    each: Option<usize>,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    in_all: usize,
    by: HashMap<Option<IpAddr>, usize>,
}

/// Frees its place when dropped.
pub struct Slot {
    holder: Option<IpAddr>,
    held: Arc<Mutex<Held>>,
}

impl Slots {
    pub fn new(in_all: usize, each: Option<usize>) -> Self {
        Self { in_all, each, held: Arc::default() }
    }

    /// Takes a place for an address. Without one, only the total counts.
    pub fn take(&self, address: Option<IpAddr>) -> Result<Slot> {
        let holder = address.map(household);
        let mut held = self.held.lock().expect("nothing panics while it holds the slots");
        if held.in_all >= self.in_all {
            return Err(Problem::busy());
        }
        if holder.is_some() && self.each.is_some_and(|each| held.by.get(&holder) >= Some(&each)) {
            return Err(too_many());
        }
        held.in_all += 1;
        *held.by.entry(holder).or_default() += 1;
        Ok(Slot { holder, held: self.held.clone() })
    }

    pub fn count(&self) -> usize {
        self.held.lock().map_or(0, |held| held.in_all)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let Ok(mut held) = self.held.lock() else { return };
        held.in_all -= 1;
        if let Some(count @ 2..) = held.by.remove(&self.holder) {
            held.by.insert(self.holder, count - 1);
        }
    }
}
