//! Counts this server's connections to each seat, and knows which counts are still to be stored.

use std::collections::{HashMap, HashSet};

use ninefold_rules::Mark;
use ninefold_store::Lease;
use ninefold_table::Millis;

use super::game_cache::Watcher;

/// A smaller change in lag is not worth storing.
const LAG_STEP: Millis = 100;

/// A game's id, and a mark.
pub type Seat = (String, Mark);

#[derive(Default)]
pub struct Leases {
    seats: HashMap<Seat, Connections>,
    /// The seats whose row is, or will be, out of date.
    unsettled: HashSet<Seat>,
}

struct Connections {
    count: usize,
    lag: Millis,
    last_closed_at: Millis,
    lingers_until: Millis,
    stored: Row,
    /// Keeps the game in the cache, where it learns of the row.
    _watcher: Watcher,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Unknown,
    Open { lag: Millis },
    Closed,
}

impl Connections {
    fn row(&self, now: Millis) -> Row {
        let is_open = self.count > 0 || now < self.lingers_until;
        if is_open { Row::Open { lag: self.lag } } else { Row::Closed }
    }
}

impl Leases {
    pub fn open(&mut self, seat: &Seat, watcher: &Watcher) {
        let connections = self.seats.entry(seat.clone()).or_insert_with(|| Connections {
            count: 0,
            lag: 0,
            last_closed_at: 0,
            lingers_until: 0,
            stored: Row::Unknown,
            _watcher: watcher.clone(),
        });

        connections.count += 1;
        self.unsettled.insert(seat.clone());
    }

    pub fn close(&mut self, seat: &Seat, linger: Millis, now: Millis) {
        let Some(connections) = self.seats.get_mut(seat) else { return };

        connections.count -= 1;
        connections.last_closed_at = now;
        connections.lingers_until = now + linger;
        self.unsettled.insert(seat.clone());
    }

    pub fn set_lag(&mut self, seat: &Seat, lag: Millis) {
        let Some(connections) = self.seats.get_mut(seat) else { return };

        if (lag - connections.lag).abs() >= LAG_STEP {
            connections.lag = lag;
            self.unsettled.insert(seat.clone());
        }
    }

    pub fn is_saved(&self, seat: &Seat, now: Millis) -> bool {
        self.seats.get(seat).is_none_or(|connections| connections.stored == connections.row(now))
    }

    /// The rows to store. What the database holds of them is unknown until `note_saved`.
    pub fn unsaved(&mut self, now: Millis) -> Vec<Lease> {
        let mut rows = Vec::new();

        self.unsettled.retain(|seat| {
            let Some(connections) = self.seats.get_mut(seat) else { return false };
            let row = connections.row(now);
            // Someone may have come and gone again while the end of their lease was being stored.
            if row == connections.stored && row != Row::Closed {
                return connections.count == 0;
            }

            let (lag, at) = match row {
                Row::Open { lag } => (Some(lag), now),
                _ => (None, connections.last_closed_at),
            };
            rows.push(Lease { game: seat.0.clone(), mark: seat.1, lag, at });
            connections.stored = Row::Unknown;
            true
        });
        rows
    }

    pub fn note_saved(&mut self, rows: Vec<Lease>) {
        for Lease { game, mark, lag, at } in rows {
            let seat = (game, mark);
            let Some(connections) = self.seats.get_mut(&seat) else { continue };
            connections.stored = lag.map_or(Row::Closed, |lag| Row::Open { lag });

            let has_come_back = connections.count > 0 || connections.last_closed_at != at;
            if connections.stored == Row::Closed && !has_come_back {
                self.seats.remove(&seat);
            }
        }
    }
}
