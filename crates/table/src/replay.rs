//! Checking an event that was decided elsewhere, by deciding it again.

use crate::{
    Action, Change, Command, Event, Game, LogEntry, Millis, Opponent, Presence, Reason, Refusal,
    Rematch, Toss,
};

impl Game {
    /// The change that an event from the host's device makes, if they could have brought it about.
    pub fn replay(&self, LogEntry { at, event }: &LogEntry) -> Result<Change, Refusal> {
        let at = self.updated_at.max(*at);

        let is_possible = match event {
            // A server wrote these, into a game that has been on a device since.
            Event::Rewritten => true,
            Event::Resumed(downtime) => (0..=at - self.updated_at).contains(downtime),
            Event::TookBack(plies) => self.leads_to(&Event::Rewound(*plies), at)?,
            _ => self.leads_to(event, at)?,
        };
        if !is_possible {
            return Err(Refusal::ImpossibleEvent);
        }

        Ok(Change { is_replayed: true, ..self.after(event.clone(), at) })
    }

    fn leads_to(&self, event: &Event, at: Millis) -> Result<bool, Refusal> {
        let command = self.cause_of(event).ok_or(Refusal::ImpossibleEvent)?;
        let decided = self.decide(&command, &Presence::default(), at)?;

        Ok(decided.is_some_and(|change| change.event == *event))
    }

    /// The one command that can lead to an event in a game that is not online.
    fn cause_of(&self, event: &Event) -> Option<Command> {
        let action = match event {
            &Event::Moved(mv) if self.level_to_move().is_some() => {
                return Some(Command::ComputerMove { version: self.version, mv });
            }
            &Event::Moved(mv) => Action::Play { ply: self.moves.len(), mv },
            Event::Seated(Opponent::Friend(_)) => return None,
            Event::Seated(opponent) => Action::ChangeOpponent(opponent.clone()),
            Event::Named(names) => Action::Rename(names.clone()),
            Event::Rewound(_) => Action::TakeBack { ply: None },
            Event::Ended(ending) => match ending.reason {
                Reason::Time => return Some(Command::Lapse),
                Reason::Forfeit => Action::Forfeit(Some(!ending.result?.winner()?)),
                Reason::Aborted => Action::Abort,
                _ => Action::Draw,
            },
            Event::Rematched(next_id) => Action::Rematch(self.rematch_in(next_id)),
            Event::TallyCleared => Action::ClearScore(self.pair()),
            Event::ScoreCleared(pair) => Action::ClearScore(pair.clone()),
            _ => return None,
        };
        Some(Command::Act(self.setup.host.id.clone(), action))
    }

    /// The next game comes with events of its own, so its toss does not matter here.
    fn rematch_in(&self, next_id: &str) -> Rematch {
        let toss = Toss { mark: self.setup.mark, first: self.setup.first };
        Rematch { id: next_id.into(), toss, accounts: Vec::new() }
    }
}
