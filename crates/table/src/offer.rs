//! What needs both players online: a draw, a take-back and a rematch.

use ninefold_rules::Mark;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::decide::{Decision, end};
use crate::{Ending, Event, Game, Opponent, Reason, Refusal, Status};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

impl Offer {
    /// A move declines an offer, except that one may offer a draw and then move.
    pub(crate) fn outlives_move_by(self, mover: Mark) -> bool {
        self.kind == OfferKind::Draw && self.by == mover
    }
}

impl Game {
    pub(crate) fn draw(&self, me: Mark) -> Decision {
        self.check_playing()?;
        if self.position.is_dead_draw() {
            return end(Ending::drawn(Reason::Dead));
        }
        if self.level(!me).is_some() {
            return Err(Refusal::ComputerPlaysOn);
        }

        let agreed = Event::Ended(Ending::drawn(Reason::Agreement));
        Ok(self.offer_or_accept(me, OfferKind::Draw, agreed))
    }

    /// Goes back to before the last move of whoever asked first; at one screen, one move.
    pub(crate) fn take_back(&self, me: Mark, ply: Option<usize>) -> Decision {
        self.check_playing()?;
        if let Some(ply) = ply {
            self.check_ply(ply)?;
        }

        let is_accepting = self.offer == Some(Offer { kind: OfferKind::Takeback, by: !me });
        let asker = if is_accepting || self.opponent == Opponent::Local { !me } else { me };
        let plies = if asker == self.position.turn() { 2 } else { 1 };
        if plies > self.moves.len() {
            return Err(Refusal::NothingToTakeBack);
        }

        Ok(self.offer_or_accept(me, OfferKind::Takeback, Event::TookBack(plies)))
    }

    pub(crate) fn rematch(&self, me: Mark, next_id: &str) -> Decision {
        if self.next.is_some() {
            return Ok(None);
        }
        if self.opponent == Opponent::Friend(None) {
            return Err(Refusal::NotStarted);
        }
        if self.is_online() && self.status() == Status::Playing {
            return Err(Refusal::NotOver);
        }

        let rematched = Event::Rematched(next_id.into());
        // A bot takes any challenge, so it need not be asked.
        if self.is_against_bot() && me == self.setup.mark {
            return Ok(Some(rematched));
        }
        Ok(self.offer_or_accept(me, OfferKind::Rematch, rematched))
    }

    /// Online, something that needs both players happens when the second asks for it.
    fn offer_or_accept(&self, me: Mark, kind: OfferKind, agreed: Event) -> Option<Event> {
        let open_offer = self.offer.filter(|offer| offer.kind == kind);
        match open_offer {
            Some(offer) if offer.by == me => None,
            None if self.is_online() => Some(Event::Offered(Offer { kind, by: me })),
            _ => Some(agreed),
        }
    }
}
