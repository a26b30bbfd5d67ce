//! The state of a tournament, and what can be read from it.

use ninefold_table::{Millis, Status};

use crate::{Entrant, Format, Number, Pairing, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: String,
    /// How many events it has had, which is the sequence number of the last.
    pub version: u32,
    /// Its format has the minutes or rounds that were added.
    pub setup: Setup,
    pub entrants: Vec<Entrant>,
    /// The games that have yet to be scored, oldest first.
    pub in_play: Vec<Pairing>,
    /// How many rounds of a Swiss have begun.
    pub round: u32,
    pub created_at: Millis,
    pub started_at: Option<Millis>,
    pub paused_at: Option<Millis>,
    pub ended_at: Option<Millis>,
    pub updated_at: Millis,
    /// How long it has stood still since its start, in pauses and outages that are over.
    pub(crate) time_lost: Millis,
    /// No game is paired before then.
    pub(crate) rests_until: Millis,
    /// How often the host has paused it, or renamed someone.
    pub(crate) interventions: u32,
    /// How often its stored events have been edited.
    pub(crate) rewrites: u32,
}

impl Tournament {
    /// The tournament after its first event.
    pub fn new(id: String, setup: Setup, at: Millis) -> Self {
        Self {
            id,
            version: 1,
            setup,
            entrants: Vec::new(),
            in_play: Vec::new(),
            round: 0,
            created_at: at,
            started_at: None,
            paused_at: None,
            ended_at: None,
            updated_at: at,
            time_lost: 0,
            rests_until: at,
            interventions: 0,
            rewrites: 0,
        }
    }

    pub fn status(&self) -> Status {
        Status::of(self.started_at, self.ended_at)
    }

    pub fn number_of(&self, player: &str) -> Option<Number> {
        self.entrants.iter().position(|entrant| entrant.entry.player == player)
    }

    /// When an arena that has begun runs out of time, unless it is paused meanwhile.
    pub fn ends_at(&self) -> Option<Millis> {
        let Format::Arena { minutes } = self.setup.format else { return None };
        Some(self.started_at? + Millis::from(minutes) * 60_000 + self.time_lost)
    }

    /// When a server must next look at it, though no one asks and no game ends.
    pub fn due_at(&self) -> Option<Millis> {
        if !self.is_running() {
            return None;
        }

        match self.setup.format {
            Format::Arena { .. } => self.next_wave_at().into_iter().chain(self.ends_at()).min(),
            Format::Swiss { rounds, .. } => self.next_round_at(rounds),
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.status() == Status::Playing && self.paused_at.is_none()
    }

    /// Those who wait for a game, in the order of the standings.
    pub(crate) fn free_by_rank(&self) -> Vec<Number> {
        let ranked = self.standings().into_iter().map(|standing| standing.number);
        ranked.filter(|&number| self.entrants[number].is_free()).collect()
    }
}
