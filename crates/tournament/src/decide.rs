//! Which event a command leads to.

use fastrand::Rng;
use ninefold_table::{Millis, Status};

use crate::{Command, Control, Event, Format, Pairing, Refusal, Report, Setup, Tournament};

/// A shorter outage of the servers is not worth an event.
const MIN_DOWNTIME: Millis = 1_000;
const MAX_INTERVENTIONS: u32 = 2_000;

/// No event means that the command has already had its effect.
pub(crate) type Decision = Result<Option<Event>, Refusal>;

/// An event that is still to be stored, and the tournament that it leads to.
#[derive(Clone, Debug)]
pub struct Change {
    pub event: Event,
    pub tournament: Tournament,
}

impl Change {
    pub fn create(id: String, setup: Setup, now: Millis) -> Self {
        let tournament = Tournament::new(id, setup.clone(), now);
        Self { event: Event::Created(Box::new(setup)), tournament }
    }
}

impl Tournament {
    /// Decides a command. None means that there is nothing to change.
    pub fn decide(&self, command: &Command, now: Millis) -> Result<Option<Change>, Refusal> {
        let now = now.max(self.updated_at);
        let event = match command {
            Command::Enter(entry) => self.enter(entry)?,
            Command::Leave(player) => self.leave(player),
            Command::Control(player, control) => self.control(player, control)?,
            Command::Score(reports) => self.score(reports),
            Command::Excuse(numbers) => Some(Event::Excused(numbers.clone())),
            Command::Advance { seed, new_id } => self.advance(*seed, *new_id, now),
            Command::Resume { since } => self.resume(*since, now),
        };

        Ok(event.map(|event| {
            let mut tournament = self.clone();
            tournament.apply(&event, now);
            Change { event, tournament }
        }))
    }

    /// A club renames a member by editing the stored events, which a host could also do without end.
    pub fn may_be_rewritten(&self) -> bool {
        self.rewrites < MAX_INTERVENTIONS
    }

    fn control(&self, player: &str, control: &Control) -> Decision {
        if player != self.setup.host {
            return Err(Refusal::NotTheHost);
        }

        match (control, self.status()) {
            (Control::Rename(number, name), _) => self.intervene(self.rename(*number, name)?),
            (Control::Remove(number), _) => self.remove(*number),
            (Control::End, status) => Ok((status != Status::Over).then_some(Event::Ended)),
            (_, Status::Over) => Err(Refusal::Over),
            (Control::Extend(more), _) => self.extend(*more),
            (Control::Start, Status::Waiting) => self.start(),
            (Control::Start, Status::Playing) if self.paused_at.is_some() => {
                Ok(Some(Event::Continued))
            }
            (Control::Start, Status::Playing) => {
                Ok(self.is_between_rounds().then_some(Event::Hurried))
            }
            (Control::Pause, Status::Waiting) => Err(Refusal::NotStarted),
            (Control::Pause, Status::Playing) => {
                self.intervene(self.is_running().then_some(Event::Paused))
            }
        }
    }

    /// Bounds the events that a host could make without end.
    fn intervene(&self, event: Option<Event>) -> Decision {
        if self.interventions < MAX_INTERVENTIONS {
            Ok(event)
        } else {
            Err(Refusal::TooManyChanges)
        }
    }

    /// An arena may begin empty, and fill as players come.
    fn start(&self) -> Decision {
        let is_swiss = matches!(self.setup.format, Format::Swiss { .. });
        if is_swiss && self.free_by_rank().len() < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        Ok(Some(Event::Started))
    }

    fn extend(&self, more: u32) -> Decision {
        if !self.setup.format.longer_by(more).is_valid() {
            return Err(Refusal::TooLong);
        }
        Ok((more > 0).then_some(Event::Extended(more)))
    }

    /// A game counts once, however often it is reported.
    fn score(&self, reports: &[Report]) -> Option<Event> {
        let report_of = |pairing: &Pairing| reports.iter().find(|it| it.game == pairing.game);
        let news: Vec<Report> = self.in_play.iter().filter_map(report_of).cloned().collect();

        (!news.is_empty()).then_some(Event::Scored(news))
    }

    fn advance(&self, seed: u64, new_id: fn() -> String, now: Millis) -> Option<Event> {
        if self.due_at()? > now {
            return None;
        }

        let rng = &mut Rng::with_seed(seed);
        let (pairs, byes) = match self.setup.format {
            Format::Arena { .. } if self.ends_at()? <= now => return Some(Event::Ended),
            Format::Arena { .. } => (self.pair_wave(rng, now), Vec::new()),
            Format::Swiss { rounds, .. } if !self.has_another_round(rounds) => {
                return Some(Event::Ended);
            }
            Format::Swiss { rounds, .. } => self.pair_round(rounds, rng),
        };

        let pairing = |(first, second)| Pairing { game: new_id(), first, second };
        Some(Event::Paired { games: pairs.into_iter().map(pairing).collect(), byes })
    }

    fn resume(&self, since: Millis, now: Millis) -> Option<Event> {
        let downtime = now - self.updated_at.max(since);
        let matters = self.due_at().is_some() && downtime >= MIN_DOWNTIME;
        matters.then_some(Event::Resumed(downtime))
    }
}
