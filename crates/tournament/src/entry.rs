//! Coming and going.

use ninefold_table::Status;

use crate::decide::Decision;
use crate::{Attendance, Entrant, Entry, Event, Format, Number, Refusal, Tournament, names};

const MAX_DEPARTURES: u32 = 50;

impl Tournament {
    /// Whether someone who is not in the standings may still come in.
    pub fn check_open(&self) -> Result<(), Refusal> {
        match self.setup.format {
            _ if self.status() == Status::Over => Err(Refusal::Over),
            Format::Swiss { rounds, .. } if self.round > rounds / 2 => Err(Refusal::TooLate),
            _ => Ok(()),
        }
    }

    /// The names that no one else may have.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let listed = self.entrants.iter().filter(|entrant| entrant.is_listed());
        listed.map(|entrant| entrant.entry.name.as_str())
    }

    pub(crate) fn enter(&self, entry: &Entry) -> Decision {
        if self.status() == Status::Over {
            return Err(Refusal::Over);
        }
        let Some(number) = self.number_of(&entry.player) else {
            return self.admit(self.entrants.len(), entry);
        };

        let entrant = &self.entrants[number];
        match entrant.attendance {
            Attendance::Present => Ok(None),
            Attendance::Removed => Err(Refusal::Removed),
            _ if entrant.departures >= MAX_DEPARTURES => Err(Refusal::TooManyChanges),
            Attendance::Absent | Attendance::Left => Ok(Some(Event::Returned(number))),
            Attendance::Withdrawn => self.admit(number, entry),
        }
    }

    fn admit(&self, number: Number, entry: &Entry) -> Decision {
        let most = self.setup.format.most_entrants();
        if entry.is_bot && !self.setup.bots {
            return Err(Refusal::NoBots);
        }
        if number >= most {
            return Err(Refusal::Full(most));
        }
        self.check_open()?;

        let name = names::unlike(self.names(), &entry.name);
        Ok(Some(Event::Entered(number, Entry { name, ..entry.clone() })))
    }

    /// A game in play goes on, and counts.
    pub(crate) fn leave(&self, player: &str) -> Option<Event> {
        let number = self.number_of(player).filter(|_| self.status() != Status::Over)?;
        let is_in =
            matches!(self.entrants[number].attendance, Attendance::Present | Attendance::Absent);

        is_in.then_some(Event::Left(number))
    }

    pub(crate) fn rename(&self, number: Number, name: &str) -> Decision {
        let own = &self.listed(number)?.entry.name;
        if names::is_among(self.names().filter(|other| other != own), name) {
            return Err(Refusal::NameTaken);
        }
        Ok((name != own).then(|| Event::Renamed(number, name.into())))
    }

    pub(crate) fn remove(&self, number: Number) -> Decision {
        let entrant = self.entrants.get(number).ok_or(Refusal::NoSuchEntrant)?;
        Ok((entrant.attendance != Attendance::Removed).then_some(Event::Removed(number)))
    }

    fn listed(&self, number: Number) -> Result<&Entrant, Refusal> {
        self.entrants.get(number).filter(|it| it.is_listed()).ok_or(Refusal::NoSuchEntrant)
    }
}
