//! Quick pairing: who meets whom, and how they come to one game.
//!
//! A seek is a game that waits. When two seeks are paired, the later gives way to the earlier.

use crate::{Attendance, Blocks, Change, Event, Game, Millis, Person, Presence, Setup, Status};

/// Ratings may differ by this much, and by more for each second that someone has waited.
const RATING_RANGE: i64 = 200;
const WIDER_PER_SECOND: i64 = 40;

/// Pairs seekers who want the same rules and clock, the nearest in rating first. Each seeker is a
/// setup and the time since when they wait, the longest waiting first. Returns their indices, with
/// the earlier of each pair first.
pub fn pair_seekers(
    seekers: &[(&Setup, Millis)],
    blocks: &Blocks,
    now: Millis,
) -> Vec<(usize, usize)> {
    let mut candidates = Vec::new();
    for (earlier, &(host, since)) in seekers.iter().enumerate() {
        let range = RATING_RANGE + WIDER_PER_SECOND * (now - since).max(0) / 1_000;

        for (later, &(other, _)) in seekers.iter().enumerate().skip(earlier + 1) {
            let gap = i64::from(host.host.rating - other.host.rating).abs();
            let (a, b) = (&host.host.id, &other.host.id);
            if gap <= range && host.has_terms_of(other) && a != b && !blocks.keep_apart([a, b]) {
                candidates.push((gap, earlier, later));
            }
        }
    }
    candidates.sort_unstable();

    let mut is_paired = vec![false; seekers.len()];
    let mut pairs = Vec::new();
    for (_, earlier, later) in candidates {
        if !is_paired[earlier] && !is_paired[later] {
            (is_paired[earlier], is_paired[later]) = (true, true);
            pairs.push((earlier, later));
        }
    }
    pairs
}

impl Setup {
    pub fn has_terms_of(&self, other: &Self) -> bool {
        (self.rules, self.clock) == (other.rules, other.clock)
    }
}

impl Game {
    pub fn is_seek(&self) -> bool {
        self.setup.paired && self.status() == Status::Waiting
    }

    /// Whether this is a seek whose host has not gone. One who has yet to connect gets the time to.
    pub fn can_be_paired(&self, presence: &Presence, now: Millis) -> bool {
        let has_left = matches!(presence[self.setup.mark], Attendance::Left { .. });
        self.is_seek() && !has_left && self.lapsed(presence, now).is_none()
    }

    /// Seats someone who has no seek of their own at this one.
    pub fn take_in(&self, seeker: &Person, now: Millis) -> Change {
        self.after(Event::joined_by(seeker), now).by_request_of(&seeker.id)
    }

    /// Seats this seek's host at another's, and closes this one. They have no more games for it.
    pub fn give_way_to(&self, other: &Game, now: Millis) -> Change {
        let joined = other.after(Event::joined_by(&self.setup.host), now);
        let closed = self.after(Event::Rematched(other.id.clone()), now);
        Change { next_game: Some(Box::new(joined)), ..closed }
    }

    /// The id of the game that has taken the place of this seek.
    pub fn replaced_by(&self) -> Option<&str> {
        self.next.as_deref().filter(|_| self.setup.paired && self.started_at.is_none())
    }
}
