//! The names on the seats, and the labels that stand in for them.

use ninefold_rules::Mark;

use crate::decide::Decision;
use crate::{Event, Game, Opponent, Refusal};

/// The names typed for a game that is not online, the host's first.
pub type Names = [Option<String>; 2];

const HOST_LABEL: &str = "You";
const LOCAL_LABELS: [&str; 2] = ["Player 1", "Player 2"];

/// The names, less any that is only its seat's label. Stored games may hold those as names.
pub(crate) fn without_labels([host, second]: &Names) -> Names {
    let host = host.clone().filter(|name| name != HOST_LABEL && name != LOCAL_LABELS[0]);
    let second = second.clone().filter(|name| name != LOCAL_LABELS[1]);
    [host, second]
}

impl Game {
    /// The name that the player of a mark chose. The computer has none, nor has an open seat.
    pub fn own_name(&self, mark: Mark) -> Option<&str> {
        let person = self.person(mark)?;
        if self.is_online() {
            Some(&person.name)
        } else {
            self.names[self.seat_of(mark)].as_deref()
        }
    }

    /// The name on a seat, or else its label, for records and programs. An open seat has neither.
    pub fn name(&self, mark: Mark) -> Option<String> {
        if let Some(name) = self.own_name(mark) {
            return Some(name.into());
        }

        match self.opponent {
            Opponent::Local => Some(LOCAL_LABELS[self.seat_of(mark)].into()),
            Opponent::Computer { .. } if mark == self.setup.mark => Some(HOST_LABEL.into()),
            Opponent::Computer { level } => Some(format!("Level {level}")),
            Opponent::Friend(_) => None,
        }
    }

    pub(crate) fn rename(&self, names: &Names) -> Decision {
        self.check_not_over()?;
        if self.is_online() {
            return Err(Refusal::NamesAreFixed);
        }

        let names = without_labels(names);
        Ok((names != self.names).then_some(Event::Named(names)))
    }

    fn seat_of(&self, mark: Mark) -> usize {
        if mark == self.setup.mark { 0 } else { 1 }
    }
}
