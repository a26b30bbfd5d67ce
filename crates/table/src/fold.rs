//! How each event changes a game.

use ninefold_rules::{Move, Position};

use crate::offer::Offers;
use crate::{ByMark, Change, Clock, Ending, Event, Game, Millis, Names, Opponent, Remark, Status};

/// The page shows the computer's move no sooner than this after the move that it answers.
const COMPUTER_PAUSE: Millis = 500;
/// What a turn takes beyond this is a break, and not time played.
const LONGEST_THOUGHT: Millis = 300_000;

impl Game {
    pub(crate) fn after(&self, event: Event, now: Millis) -> Change {
        let mut game = self.clone();
        game.apply(&event, now);
        Change::new(event, game)
    }

    /// Folds in the next event.
    pub fn apply(&mut self, event: &Event, at: Millis) {
        // Servers' clocks may differ a little, but a game's time never runs backwards.
        let at = at.max(self.updated_at);

        match event {
            Event::Created(_) | Event::Rewritten => {}
            Event::Seated(opponent) => self.seat(opponent.clone(), at),
            Event::Named(names) => self.set_names(names.clone()),
            Event::Moved(mv) => self.make_move(*mv, at),
            Event::MovedWithLag(mv, lag) => {
                self.lag[self.position.turn()] = *lag;
                self.make_move(*mv, at);
            }
            Event::Rewound(plies) => self.rewind(*plies, at),
            Event::Offered(offer) => self.offers.make(*offer, self.version + 1, at),
            Event::Declined => self.offers.decline(),
            Event::Withdrawn => self.offers.withdraw(),
            Event::Ended(ending) => self.end(*ending, at),
            Event::ChallengeDeclined => {
                self.is_declined = true;
                self.end(Ending::ABORTED, at);
            }
            Event::Rated(change) => self.rating_change = Some(*change),
            Event::RatingUndone(_) => {
                self.rating_change = None;
                self.is_struck_off = true;
            }
            Event::Said(by, phrase) => self.remarks.push(Remark { by: *by, phrase: *phrase }),
            Event::Rematched(id) => self.go_on_in(id, at),
            Event::TallyCleared => self.scores.clear(&self.pair()),
            Event::ScoreCleared(pair) => self.scores.clear(pair),
            Event::Resumed(downtime) => {
                self.turn_since += downtime;
                // Everyone's connection may have gone with the server, so absence counts afresh.
                self.seen_at = ByMark::from_fn(|_| at);
            }
            Event::TookBack(plies) => self.undo(*plies, at),
            Event::Arrived(mark, arrival) => self.lag[*mark] = arrival.lag,
            Event::Left(mark) => self.lag[*mark] = 0,
        }

        self.version += 1;
        self.updated_at = at;
    }

    fn seat(&mut self, opponent: Opponent, at: Millis) {
        self.started_at = (opponent != Opponent::Friend(None)).then_some(at);
        self.opponent = opponent;
        self.turn_since = at;
        self.seen_at = ByMark::from_fn(|_| at);

        // A computer that leaves takes its opening move along.
        self.moves.clear();
        self.position = self.setup.start();
    }

    fn set_names(&mut self, names: Names) {
        let before = self.pair();
        self.names = names;
        self.scores.rename(&before, &self.pair());
    }

    fn make_move(&mut self, mv: Move, at: Millis) {
        let mover = self.position.turn();
        let shown_at = self.shown_at(at);
        if let Some(clock) = &mut self.clock {
            clock.remember(self.moves.len(), mover);
        }

        self.end_turn(at);
        self.turn_since = shown_at;
        if let Some(clock) = self.running_clock() {
            clock.add_increment(mover);
        }

        self.offers.note_move_by(mover);
        self.moves.push(mv);
        self.position = played(self.position, mv);

        if let Some(ending) = Ending::on_the_board(&self.position) {
            self.end(ending, at);
        }
    }

    /// When the next player gets to see a move that is made at this moment.
    fn shown_at(&self, at: Millis) -> Millis {
        let is_held_back = self.setup.clock_waits && self.level_to_move().is_some();
        if is_held_back { at.max(self.turn_since + COMPUTER_PAUSE) } else { at }
    }

    /// Puts the position and both clocks back to the start of an earlier turn.
    fn rewind(&mut self, plies: usize, at: Millis) {
        let mut clock = self.clock.clone();
        if let Some(clock) = &mut clock {
            for ply in (0..self.moves.len()).rev().take(plies) {
                clock.restore(ply, self.mover_at(ply));
            }
        }

        self.undo(plies, at);
        self.clock = clock;
    }

    fn undo(&mut self, plies: usize, at: Millis) {
        self.end_turn(at);
        self.offers = Offers::default();

        self.moves.truncate(self.moves.len().saturating_sub(plies));
        self.position = self.moves.iter().copied().fold(self.setup.start(), played);
    }

    fn go_on_in(&mut self, next_id: &str, at: Millis) {
        if self.ending.is_none() {
            self.end(Ending::ABORTED, at);
        }
        self.offers = Offers::default();
        self.next = Some(next_id.into());
    }

    /// Charges the side to move for its turn, and starts a new one.
    fn end_turn(&mut self, at: Millis) {
        let mover = self.position.turn();
        let spent = (at - self.turn_since).max(0);
        let lag = self.lag[mover];
        if let Some(clock) = self.running_clock() {
            clock.charge(mover, spent, lag);
        }

        if self.status() == Status::Playing {
            self.time_played += spent.min(LONGEST_THOUGHT);
        }
        self.turn_since = at;
        self.seen_at[mover] = at;
    }

    fn running_clock(&mut self) -> Option<&mut Clock> {
        if self.clock_is_running() { self.clock.as_mut() } else { None }
    }

    fn end(&mut self, ending: Ending, at: Millis) {
        self.end_turn(at);
        self.ending = Some(ending);
        self.ended_at = Some(at);
        self.offers = Offers::default();

        if let Some(result) = ending.result {
            self.scores.count(self.pair(), result, self.setup.mark);
        }
    }
}

/// A move was checked before it was stored. One that is damaged leaves the game readable.
fn played(position: Position, mv: Move) -> Position {
    position.play(mv).unwrap_or(position)
}
