//! What needs both players online: a draw, a take-back and a rematch.

use ninefold_rules::Mark;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::decide::{Decision, end};
use crate::{
    Attendance, ByMark, Ending, Event, Game, Millis, Opponent, Person, Presence, Reason, Refusal,
    Status,
};

/// How many offers a player may make between two moves, and after the last.
const OFFERS_PER_MOVE: u8 = 3;
/// A program that is not connected may wait this long for the answer to its offer of a rematch.
const UNATTENDED_REMATCH: Millis = 10 * 60_000;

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

/// The offers since the last move.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Offers {
    open: Option<Offer>,
    /// The first version of the game that had the open offer.
    made_in: u32,
    made_at: Millis,
    declined: Option<Offer>,
    counts: ByMark<u8>,
}

impl Offers {
    pub fn make(&mut self, offer: Offer, version: u32, at: Millis) {
        self.counts[offer.by] = self.counts[offer.by].saturating_add(1);
        *self = Self { open: Some(offer), made_in: version, made_at: at, declined: None, ..*self };
    }

    pub fn decline(&mut self) {
        self.declined = self.open.take();
    }

    pub fn withdraw(&mut self) {
        self.open = None;
    }

    /// A move declines the other's offer, and withdraws one's own, except that of a draw.
    pub fn note_move_by(&mut self, mover: Mark) {
        self.declined = self.open.filter(|offer| offer.by != mover);
        self.open = self.open.filter(|offer| offer.kind == OfferKind::Draw && offer.by == mover);
        self.counts = ByMark::default();
    }
}

impl Game {
    /// The open offer. That of a rematch holds only while neither player is deleted and, unless the
    /// game is a slow one, while its player stays.
    pub fn offer(&self, presence: &Presence) -> Option<Offer> {
        let has_left =
            |mark| matches!(presence[mark], Attendance::Left { at } if at >= self.offers.made_at);
        let is_void = |by| {
            (self.setup.days.is_none() && has_left(by)) || self.is_former(!by) || self.is_former(by)
        };
        self.offers.open.filter(|offer| offer.kind != OfferKind::Rematch || !is_void(offer.by))
    }

    /// The last offer, if it was declined and nothing has happened since.
    pub fn declined_offer(&self) -> Option<Offer> {
        self.offers.declined
    }

    pub(crate) fn draw(&self, me: Mark) -> Decision {
        self.check_playing()?;
        if self.position.is_dead_draw() {
            return end(Ending::drawn(Reason::Dead));
        }
        if self.level(!me).is_some() {
            return Err(Refusal::ComputerPlaysOn);
        }

        let agreed = Event::Ended(Ending::drawn(Reason::Agreement));
        self.offer_or_accept(me, OfferKind::Draw, agreed)
    }

    /// Goes back to before the last move of whoever asked first; at one screen, one move.
    pub(crate) fn take_back(&self, me: Mark, ply: Option<usize>) -> Decision {
        self.check_playing()?;
        if let Some(ply) = ply {
            self.check_ply(ply)?;
        }

        let is_accepting = self.has_offered(!me, OfferKind::Takeback);
        let asker = if is_accepting || self.opponent == Opponent::Local { !me } else { me };
        let plies = if asker == self.position.turn() { 2 } else { 1 };
        if plies > self.moves.len() {
            return Err(Refusal::NothingToTakeBack);
        }

        self.offer_or_accept(me, OfferKind::Takeback, Event::Rewound(plies))
    }

    pub(crate) fn rematch(
        &self,
        me: Mark,
        next_id: &str,
        presence: &Presence,
        now: Millis,
    ) -> Decision {
        if self.next.is_some() {
            return Ok(None);
        }
        if self.opponent == Opponent::Friend(None) {
            return Err(Refusal::NotStarted);
        }
        if self.is_online() && self.status() == Status::Playing {
            return Err(Refusal::NotOver);
        }
        if self.is_former(!me) {
            return Err(Refusal::OpponentLeft);
        }

        let rematched = Event::Rematched(next_id.into());
        // A bot takes any challenge, so it need not be asked.
        if self.is_against_bot() && me == self.setup.mark {
            return Ok(Some(rematched));
        }

        let is_old = self.setup.days.is_none() && now - self.offers.made_at > UNATTENDED_REMATCH;
        let has_left = self.offer(presence).is_none() || (is_old && !presence[!me].is_here());
        if self.has_offered(!me, OfferKind::Rematch) && has_left {
            return Err(Refusal::OpponentLeft);
        }
        self.offer_or_accept(me, OfferKind::Rematch, rematched)
    }

    /// The kind of the other player's offer, if it is the one that was open at this version.
    pub(crate) fn offer_seen(&self, me: Mark, version: u32) -> Result<OfferKind, Refusal> {
        let offer =
            self.offers.open.filter(|offer| offer.by != me && self.offers.made_in <= version);
        offer.map(|offer| offer.kind).ok_or(Refusal::NoOffer)
    }

    /// Declines or withdraws the open offer, unless that was made after this version.
    pub(crate) fn dismiss_offer(&self, me: Mark, version: Option<u32>) -> Option<Event> {
        let was_seen = version.is_none_or(|version| self.offers.made_in <= version);
        let offer = self.offers.open.filter(|_| was_seen)?;
        Some(if offer.by == me { Event::Withdrawn } else { Event::Declined })
    }

    pub(crate) fn has_offered(&self, by: Mark, kind: OfferKind) -> bool {
        self.offers.open == Some(Offer { kind, by })
    }

    fn is_former(&self, mark: Mark) -> bool {
        self.person(mark).is_some_and(Person::is_former)
    }

    /// Online, something that needs both players happens when the second asks for it.
    fn offer_or_accept(&self, me: Mark, kind: OfferKind, agreed: Event) -> Decision {
        if !self.is_online() || self.has_offered(!me, kind) {
            return Ok(Some(agreed));
        }

        match self.offers.open.filter(|offer| offer.by == me) {
            Some(own) if own.kind == kind => Ok(None),
            // The other player may be about to accept the first.
            Some(_) => Err(Refusal::OfferOpen),
            None if self.offers.counts[me] >= OFFERS_PER_MOVE => Err(Refusal::TooManyOffers),
            None => Ok(Some(Event::Offered(Offer { kind, by: me }))),
        }
    }
}
