//! How each event changes a game.

use crate::{ByMark, Change, Clock, Ending, Event, Game, Millis, Opponent};

impl Game {
    pub(crate) fn after(&self, event: Event, now: Millis) -> Change {
        let mut game = self.clone();
        game.apply(&event, now);
        Change { event, game, sequel: None }
    }

    /// Folds in the next event.
    pub fn apply(&mut self, event: &Event, at: Millis) {
        // Servers' clocks may differ a little, but a game's time never runs backwards.
        let at = at.max(self.updated_at);
        match event {
            Event::Created(_) => {}
            Event::Seated(opponent) => self.seat(opponent.clone(), at),
            Event::Moved(mv) => {
                let mover = self.position.turn();
                if let Some(clock) = self.end_turn(at) {
                    clock.add_increment(mover);
                }
                self.offer = self.offer.filter(|offer| offer.outlives_move_by(mover));
                self.moves.push(*mv);
                self.position = self.position.play(*mv).unwrap_or(self.position);
                if let Some(ending) = Ending::on_the_board(&self.position) {
                    self.end(ending, at);
                }
            }
            Event::TookBack(plies) => {
                self.end_turn(at);
                self.offer = None;
                self.moves.truncate(self.moves.len().saturating_sub(*plies));
                self.position = self.positions().last().unwrap_or(self.position);
            }
            Event::Offered(offer) => self.offer = Some(*offer),
            Event::Declined => self.offer = None,
            Event::Ended(ending) => self.end(*ending, at),
            Event::Rated(change) => self.rating_change = Some(*change),
            Event::Rematched(id) => {
                if self.ending.is_none() {
                    self.end(Ending::ABORTED, at);
                }
                self.offer = None;
                self.next = Some(id.clone());
            }
            Event::TallyCleared => (self.setup.tally, self.score) = Default::default(),
            Event::Arrived(mark, presence) => self.presence[*mark] = Some(presence.clone()),
            Event::Left(mark) => {
                self.presence[*mark] = None;
                self.seen_at[*mark] = at;
            }
            Event::Resumed(down) => {
                self.turn_since += down;
                self.seen_at = ByMark::from_fn(|mark| self.seen_at[mark] + down);
            }
        }
        self.version += 1;
        self.updated_at = at;
    }

    fn seat(&mut self, opponent: Opponent, at: Millis) {
        self.started_at = (opponent != Opponent::Friend(None)).then_some(at);
        self.opponent = opponent;
        self.turn_since = at;
        self.seen_at = ByMark::from_fn(|_| at);
    }

    /// Starts a new turn, and returns the clock if it was charged for the old one.
    fn end_turn(&mut self, at: Millis) -> Option<&mut Clock> {
        let (mover, running) = (self.position.turn(), self.clock_is_running());
        let lag = self.lag(mover);
        let spent = at - std::mem::replace(&mut self.turn_since, at);
        self.seen_at[mover] = at;
        let clock = self.clock.as_mut().filter(|_| running)?;
        clock.charge(mover, spent, lag);
        Some(clock)
    }

    fn end(&mut self, ending: Ending, at: Millis) {
        self.end_turn(at);
        self.ending = Some(ending);
        self.ended_at = Some(at);
        self.offer = None;
        self.score.count(ending.result, self.setup.mark);
    }
}
