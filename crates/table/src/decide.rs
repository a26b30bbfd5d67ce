//! Which event a command leads to.

use ninefold_rules::{Mark, Move};

use crate::{
    Action, Change, Command, Ending, Event, Game, Millis, Offer, OfferKind, Opponent, Person,
    Reason, Refusal, Status,
};

/// Past this many events, a game takes only those that bring it to an end.
const MAX_EVENTS: u32 = 2_000;

/// No event means that the command has already had its effect.
type Decision = Result<Option<Event>, Refusal>;

impl Game {
    /// Decides a command. None means that there is nothing to change.
    ///
    /// A deadline that has passed comes first: the change then ends the game, whatever was asked.
    pub fn decide(&self, command: &Command, now: Millis) -> Result<Option<Change>, Refusal> {
        let now = now.max(self.updated_at);
        let live = self.is_online() && self.ending.is_none();
        let event = match (command, self.lapsed(now)) {
            (Command::Resume { since }, _) => {
                let down = now - self.updated_at.max(*since);
                (self.due_at().is_some() && down >= 1_000).then_some(Event::Resumed(down))
            }
            (_, Some(ending)) => Some(Event::Ended(ending)),
            (Command::Lapse, _) => None,
            (Command::Act(player, action), _) => self.act(player, action, now)?,
            (Command::Join(person), _) => self.join(person)?,
            (Command::Answer { version, mv }, _) => {
                let owed = *version == self.version && self.level_to_move().is_some();
                if owed { self.play(self.position.turn(), self.moves.len(), *mv)? } else { None }
            }
            (Command::Arrive(mark, presence), _) => (live
                && self.presence[*mark].as_ref() != Some(presence))
            .then(|| Event::Arrived(*mark, presence.clone())),
            (Command::Leave(mark), _) => {
                (live && self.presence[*mark].is_some()).then_some(Event::Left(*mark))
            }
        };
        let Some(event) = event else { return Ok(None) };
        if self.version >= MAX_EVENTS && is_repeatable(&event) {
            return Err(Refusal::TooManyChanges);
        }
        let mut change = self.after(event, now);
        if let (Event::Rematched(_), Command::Act(_, Action::Rematch(sequel))) =
            (&change.event, command)
        {
            change.sequel = Some(Box::new(change.game.sequel(sequel, now)));
        }
        Ok(Some(change))
    }

    fn act(&self, player: &str, action: &Action, now: Millis) -> Decision {
        // Whoever holds both seats acts for the side to move.
        let turn = self.position.turn();
        let me = [turn, !turn].into_iter().find(|&mark| self.holds(player, mark));
        let me = me.ok_or(Refusal::NotAPlayer)?;
        let end = |ending| Ok(Some(Event::Ended(ending)));
        match action {
            Action::Play { ply, mv }
                if self.moves.get(*ply) == Some(mv) && self.holds(player, self.mover_at(*ply)) =>
            {
                Ok(None)
            }
            Action::Rematch(sequel) => self.rematch(me, &sequel.id),
            Action::Decline => Ok(self.offer.map(|_| Event::Declined)),
            Action::ClearTally => {
                Ok((self.tally() != Default::default()).then_some(Event::TallyCleared))
            }
            Action::ChangeOpponent(_) if !self.moves.is_empty() => Err(Refusal::GameStarted),
            _ if self.status() == Status::Over => Err(Refusal::GameOver),

            Action::ChangeOpponent(_) if self.setup.paired => Err(Refusal::GameStarted),
            Action::ChangeOpponent(opponent) => match &self.opponent {
                Opponent::Friend(Some(_)) => Err(Refusal::GameStarted),
                current => Ok((current != opponent).then(|| Event::Seated(opponent.clone()))),
            },
            Action::Abort if !self.both_have_moved() => end(Ending::ABORTED),
            Action::Cancel if self.status() == Status::Waiting => end(Ending::ABORTED),
            Action::Abort | Action::Cancel => Err(Refusal::GameStarted),
            _ if self.status() == Status::Waiting => Err(Refusal::NotStarted),

            Action::Play { ply, mv } => self.play(me, *ply, *mv),
            Action::Forfeit => end(Ending::won_by(!me, Reason::Forfeit)),
            Action::Claim if me != turn && self.claim_at().is_some_and(|at| at <= now) => {
                end(Ending::won_by(me, Reason::Left))
            }
            Action::Claim => Err(Refusal::NoClaim),
            Action::Draw if self.position.is_dead_draw() => end(Ending::drawn(Reason::Dead)),
            Action::Draw if self.level(!me).is_some() => Err(Refusal::ComputerPlaysOn),
            Action::Draw => {
                self.agree(me, OfferKind::Draw, Event::Ended(Ending::drawn(Reason::Agreement)))
            }
            Action::TakeBack { ply } => self.take_back(me, *ply),
        }
    }

    fn join(&self, person: &Person) -> Decision {
        if Mark::ALL.into_iter().any(|mark| self.holds(&person.id, mark)) {
            return Ok(None);
        }
        match (&self.opponent, self.status()) {
            (_, Status::Waiting) => Ok(Some(Event::Seated(Opponent::Friend(Some(person.clone()))))),
            (Opponent::Friend(None), _) => Err(Refusal::GameOver),
            _ => Err(Refusal::SeatTaken),
        }
    }

    fn play(&self, me: Mark, ply: usize, mv: Move) -> Decision {
        self.check_ply(ply)?;
        if me != self.position.turn() {
            return Err(Refusal::NotYourTurn);
        }
        self.position.play(mv)?;
        Ok(Some(Event::Moved(mv)))
    }

    fn check_ply(&self, ply: usize) -> Result<(), Refusal> {
        if ply == self.moves.len() { Ok(()) } else { Err(Refusal::StalePly(self.moves.len())) }
    }

    /// Goes back to before the last move of whoever asked first; at one screen, one move.
    fn take_back(&self, me: Mark, ply: Option<usize>) -> Decision {
        ply.map_or(Ok(()), |ply| self.check_ply(ply))?;
        let asked = Offer { kind: OfferKind::Takeback, by: !me };
        let asker =
            if self.offer == Some(asked) || self.opponent == Opponent::Local { !me } else { me };
        let plies = if asker == self.position.turn() { 2 } else { 1 };
        if plies > self.moves.len() {
            return Err(Refusal::NothingToTakeBack);
        }
        self.agree(me, OfferKind::Takeback, Event::TookBack(plies))
    }

    fn rematch(&self, me: Mark, id: &str) -> Decision {
        let rematched = Event::Rematched(id.into());
        match self.status() {
            _ if self.next.is_some() => Ok(None),
            _ if self.opponent == Opponent::Friend(None) => Err(Refusal::NotStarted),
            Status::Playing if self.is_online() => Err(Refusal::NotOver),
            // A bot takes any challenge, so it need not be asked.
            _ if self.is_against_bot() && me == self.setup.mark => Ok(Some(rematched)),
            _ => self.agree(me, OfferKind::Rematch, rematched),
        }
    }

    /// Online, something that needs both players happens when the second asks for it.
    fn agree(&self, me: Mark, kind: OfferKind, agreed: Event) -> Decision {
        Ok(match self.offer.filter(|offer| offer.kind == kind) {
            Some(offer) if offer.by == me => None,
            None if self.is_online() => Some(Event::Offered(Offer { kind, by: me })),
            _ => Some(agreed),
        })
    }
}

/// Whether players could make events of this kind without end.
fn is_repeatable(event: &Event) -> bool {
    use Event::{Arrived, Offered, Seated, TookBack};
    matches!(event, Arrived(..) | Offered(_) | Seated(_) | TookBack(_))
}
