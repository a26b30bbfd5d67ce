//! Which event a command leads to.

use ninefold_rules::{Mark, Move};

use crate::{
    Action, Change, Command, Ending, Event, Game, Millis, OfferKind, Opponent, Person, Presence,
    Reason, Refusal, Status,
};

/// Past this many events, a game takes only those that bring it to an end.
const MAX_EVENTS: u32 = 2_000;
/// A shorter outage of the servers is not worth an event.
const MIN_DOWNTIME: Millis = 1_000;

/// No event means that the command has already had its effect.
pub(crate) type Decision = Result<Option<Event>, Refusal>;

impl Game {
    /// Decides a command. None means that there is nothing to change.
    ///
    /// A deadline that has passed comes first: the change then ends the game, whatever was asked.
    pub fn decide(
        &self,
        command: &Command,
        presence: &Presence,
        now: Millis,
    ) -> Result<Option<Change>, Refusal> {
        let now = now.max(self.updated_at);
        let Some(event) = self.event_for(command, presence, now)? else { return Ok(None) };

        if self.version >= MAX_EVENTS && event.is_repeatable() {
            return Err(Refusal::TooManyChanges);
        }

        let change = self.after(event, now);
        Ok(Some(match (&change.event, command) {
            (Event::Seated(_), Command::Join(person)) => change.by_request_of(&person.id),
            (
                Event::Rematched(_),
                Command::Act(player, Action::Rematch(rematch) | Action::Accept { rematch, .. }),
            ) => Change {
                next_game: Some(Box::new(change.game.next_game(rematch, now))),
                entrants: self.entrants_of_rematch(player, presence),
                ..change
            },
            _ => change,
        }))
    }

    fn event_for(&self, command: &Command, presence: &Presence, now: Millis) -> Decision {
        match (command, self.lapsed(presence, now)) {
            // Time that no server ran is given back before any deadline is judged.
            (Command::Resume { since }, _) => Ok(self.resume(*since, now)),
            (_, Some(ending)) => end(ending),
            (Command::Lapse, None) => Ok(None),
            (Command::UndoRating, None) => Ok(self.rating_change.map(Event::RatingUndone)),
            (Command::Act(player, Action::Cancel), None) if self.invites(player) => {
                self.cancel(Event::ChallengeDeclined)
            }
            (Command::Act(player, action), None) => self.act(player, action, presence, now),
            (Command::Join(person), None) => self.join(person),
            (Command::ComputerMove { version, mv }, None) => self.play_for_computer(*version, *mv),
        }
    }

    fn act(&self, player: &str, action: &Action, presence: &Presence, now: Millis) -> Decision {
        // Whoever holds both seats acts for the side to move.
        let turn = self.position.turn();
        let held = [turn, !turn].into_iter().find(|&mark| self.holds(player, mark));
        let me = held.ok_or(Refusal::NotAPlayer)?;

        match action {
            Action::Abort | Action::TakeBack { .. } | Action::Rematch(_)
                if self.setup.tournament.is_some() =>
            {
                Err(Refusal::NotInATournament)
            }
            Action::Play { ply, mv } if self.has_played(player, *ply, *mv) => Ok(None),
            Action::Play { ply, mv } => self.play(me, *ply, *mv, presence[me].lag()),
            Action::ChangeOpponent(opponent) => self.change_opponent(opponent),
            Action::Rename(names) => self.rename(names),
            Action::Forfeit(mark) => self.forfeit(player, mark.unwrap_or(me)),
            Action::Abort => self.abort(),
            Action::Cancel => self.cancel(Event::Ended(Ending::ABORTED)),
            Action::Claim => self.claim(me, presence, now),
            Action::Draw => self.draw(me),
            Action::TakeBack { ply } => self.take_back(me, *ply),
            Action::Rematch(rematch) => self.rematch(me, &rematch.id, presence, now),
            Action::Accept { version, rematch } => match self.offer_seen(me, *version)? {
                OfferKind::Draw => self.draw(me),
                OfferKind::Takeback => self.take_back(me, None),
                OfferKind::Rematch => self.rematch(me, &rematch.id, presence, now),
            },
            Action::Decline { version } => Ok(self.dismiss_offer(me, *version)),
            Action::ContinueIn(next_id) => self.continue_in(next_id),
            Action::ClearScore(pair) => Ok(self.clear_score(pair)),
            Action::Say(phrase) => self.say(me, *phrase),
        }
    }

    /// Whether a move is one that was sent before, and is only sent again.
    fn has_played(&self, player: &str, ply: usize, mv: Move) -> bool {
        self.moves.get(ply) == Some(&mv) && self.holds(player, self.mover_at(ply))
    }

    fn play(&self, me: Mark, ply: usize, mv: Move, lag: Millis) -> Decision {
        self.check_playing()?;
        self.check_ply(ply)?;
        if me != self.position.turn() {
            return Err(Refusal::NotYourTurn);
        }

        self.position.play(mv).map_err(Refusal::Illegal)?;

        let lag_is_news = self.clock.is_some() && lag != self.lag[me];
        Ok(Some(if lag_is_news { Event::MovedWithLag(mv, lag) } else { Event::Moved(mv) }))
    }

    /// A move for an earlier version is dropped: the move before it may have been taken back.
    fn play_for_computer(&self, version: u32, mv: Move) -> Decision {
        if version != self.version || self.level_to_move().is_none() {
            return Ok(None);
        }
        self.play(self.position.turn(), self.moves.len(), mv, 0)
    }

    fn join(&self, person: &Person) -> Decision {
        if Mark::ALL.into_iter().any(|mark| self.holds(&person.id, mark)) {
            return Ok(None);
        }

        let is_for_another = self.setup.invited.is_some() && !self.invites(&person.id);

        match (&self.opponent, self.status()) {
            (_, Status::Waiting) if is_for_another => Err(Refusal::SeatTaken),
            (_, Status::Waiting) => Ok(Some(Event::joined_by(person))),
            (Opponent::Friend(None), _) => Err(Refusal::GameOver),
            _ => Err(Refusal::SeatTaken),
        }
    }

    fn change_opponent(&self, opponent: &Opponent) -> Decision {
        if !self.is_untouched() {
            return Err(Refusal::GameStarted);
        }
        self.check_not_over()?;
        let is_arranged =
            self.setup.paired || self.setup.invited.is_some() || self.setup.days.is_some();
        if is_arranged || matches!(self.opponent, Opponent::Friend(Some(_))) {
            return Err(Refusal::GameStarted);
        }

        let is_new = self.opponent != *opponent;
        Ok(is_new.then(|| Event::Seated(opponent.clone())))
    }

    fn forfeit(&self, player: &str, loser: Mark) -> Decision {
        if !self.holds(player, loser) {
            return Err(Refusal::NotAPlayer);
        }

        self.check_playing()?;
        end(Ending::won_by(!loser, Reason::Forfeit))
    }

    fn abort(&self) -> Decision {
        self.check_not_over()?;
        if self.both_have_moved() {
            return Err(Refusal::GameStarted);
        }
        end(Ending::ABORTED)
    }

    fn cancel(&self, event: Event) -> Decision {
        match self.status() {
            Status::Waiting => Ok(Some(event)),
            Status::Playing => Err(Refusal::GameStarted),
            Status::Over => Err(Refusal::GameOver),
        }
    }

    fn claim(&self, me: Mark, presence: &Presence, now: Millis) -> Decision {
        self.check_playing()?;

        let is_due = self.claim_at(presence).is_some_and(|at| at <= now);
        if !is_due || me == self.position.turn() {
            return Err(Refusal::NoClaim);
        }
        end(Ending::won_by(me, Reason::Left))
    }

    fn resume(&self, since: Millis, now: Millis) -> Option<Event> {
        let downtime = now - self.updated_at.max(since);
        let matters = self.due_at().is_some() && downtime >= MIN_DOWNTIME;
        matters.then_some(Event::Resumed(downtime))
    }

    pub(crate) fn check_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Playing => Ok(()),
            Status::Over => Err(Refusal::GameOver),
        }
    }

    pub(crate) fn check_not_over(&self) -> Result<(), Refusal> {
        if self.status() == Status::Over { Err(Refusal::GameOver) } else { Ok(()) }
    }

    pub(crate) fn check_ply(&self, ply: usize) -> Result<(), Refusal> {
        if ply == self.moves.len() { Ok(()) } else { Err(Refusal::StalePly(self.moves.len())) }
    }
}

pub(crate) fn end(ending: Ending) -> Decision {
    Ok(Some(Event::Ended(ending)))
}
