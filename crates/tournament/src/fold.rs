//! How each event changes a tournament.

use ninefold_table::{Millis, Status};

use crate::arena::WAVE_INTERVAL;
use crate::{
    Attendance, Entrant, Entry, Event, Format, Number, Pairing, Report, Tournament, Verdict,
};

/// What a Swiss gives for a round without a game, in half points.
const BYE: u32 = 2;
const LATE_BYE: u32 = 1;

impl Tournament {
    /// Folds in the next event.
    pub fn apply(&mut self, event: &Event, at: Millis) {
        // Servers' clocks may differ a little, but a tournament's time never runs backwards.
        let at = at.max(self.updated_at);

        match event {
            Event::Created(_) => {}
            Event::Rewritten => self.rewrites += 1,
            Event::Entered(number, entry) => self.add(*number, entry, at),
            Event::Left(number) => self.let_go(*number),
            Event::Returned(number) => {
                self.entrants[*number].attendance = Attendance::Present;
                self.entrants[*number].free_since = at;
            }
            Event::Excused(numbers) => {
                for &number in numbers {
                    self.entrants[number].miss_a_game();
                }
            }
            Event::Renamed(number, name) => {
                self.entrants[*number].entry.name = name.clone();
                self.interventions += 1;
            }
            Event::Removed(number) => self.entrants[*number].attendance = Attendance::Removed,
            Event::Started => {
                self.started_at = Some(at);
                self.rests_until = at;
            }
            Event::Paused => {
                self.paused_at = Some(at);
                self.interventions += 1;
            }
            Event::Continued => self.time_lost += at - self.paused_at.take().unwrap_or(at),
            Event::Hurried => self.rests_until = at,
            Event::Extended(more) => self.setup.format = self.setup.format.longer_by(*more),
            Event::Paired { games, byes } => self.seat(games, byes, at),
            Event::Scored(reports) => reports.iter().for_each(|report| self.count(report, at)),
            Event::Resumed(downtime) => {
                self.time_lost += downtime;
                self.rests_until += downtime;
            }
            Event::Ended => self.end(at),
        }

        self.version += 1;
        self.updated_at = at;
    }

    /// The number may be that of the same player's entry which they withdrew.
    fn add(&mut self, number: Number, entry: &Entry, at: Millis) {
        let mut entrant = Entrant::new(entry.clone(), at);
        if self.round > 0 {
            entrant.take_bye(LATE_BYE);
        }

        match self.entrants.get_mut(number) {
            Some(earlier) => *earlier = Entrant { departures: earlier.departures, ..entrant },
            None => self.entrants.push(entrant),
        }
    }

    fn let_go(&mut self, number: Number) {
        let has_begun = self.status() != Status::Waiting;
        let entrant = &mut self.entrants[number];

        entrant.attendance = if has_begun { Attendance::Left } else { Attendance::Withdrawn };
        entrant.departures += 1;
    }

    fn seat(&mut self, games: &[Pairing], byes: &[Number], at: Millis) {
        match self.setup.format {
            Format::Arena { .. } => self.rests_until = at + WAVE_INTERVAL,
            Format::Swiss { .. } => self.round += 1,
        }

        for pairing in games {
            for (own, other) in [(pairing.first, pairing.second), (pairing.second, pairing.first)] {
                let entrant = &mut self.entrants[own];
                entrant.game = Some(pairing.game.clone());
                entrant.opponents.push(other);
                entrant.first_moves.note(own == pairing.first);
            }
        }
        self.in_play.extend_from_slice(games);

        for &number in byes {
            self.entrants[number].take_bye(BYE);
            self.entrants[number].bye_in = Some(self.round);
        }
    }

    fn count(&mut self, report: &Report, at: Millis) {
        let Some(index) = self.in_play.iter().position(|it| it.game == report.game) else { return };
        let Pairing { first, second, .. } = self.in_play.remove(index);

        for number in [first, second] {
            self.entrants[number].game = None;
            self.entrants[number].free_since = at;
        }
        if let Format::Swiss { pause, .. } = self.setup.format {
            self.rests_until = at + Millis::from(pause) * 1_000;
        }

        // What counts is when the game ended, and not when its report came.
        if self.closes_at().is_none_or(|end| report.ended_at <= end) {
            self.award(first, second, report.verdict);
        }
    }

    fn award(&mut self, first: Number, second: Number, verdict: Verdict) {
        match verdict {
            Verdict::Won { by_first, loser_is_absent } => {
                let (winner, loser) = if by_first { (first, second) } else { (second, first) };
                let half_points = 2 * self.worth_of_a_draw(winner);

                self.entrants[winner].record.win(loser, half_points);
                self.entrants[loser].record.lose(winner);
                if loser_is_absent {
                    self.entrants[loser].miss_a_game();
                }
            }
            Verdict::Drawn { is_early } => {
                let is_void = is_early && matches!(self.setup.format, Format::Arena { .. });

                for (own, other) in [(first, second), (second, first)] {
                    let half_points = if is_void { 0 } else { self.worth_of_a_draw(own) };
                    self.entrants[own].record.draw(other, half_points);
                }
            }
        }
    }

    /// In half points. A win is worth twice as much.
    fn worth_of_a_draw(&self, number: Number) -> u32 {
        match self.setup.format {
            Format::Arena { .. } if self.entrants[number].record.is_on_a_streak() => 4,
            Format::Arena { .. } => 2,
            Format::Swiss { .. } => 1,
        }
    }

    /// From when no game counts any more.
    fn closes_at(&self) -> Option<Millis> {
        self.ended_at.or(self.ends_at().filter(|_| self.is_running()))
    }

    fn end(&mut self, at: Millis) {
        self.ended_at = Some(self.closes_at().map_or(at, |end| end.min(at)));
        self.paused_at = None;
    }
}
