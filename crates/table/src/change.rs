//! What a decision gives the store to write.

use crate::{Consent, Entrant, Event, Game, Millis, Opponent, Setup};

/// An event that is still to be stored, and the game that it leads to.
#[derive(Clone, Debug)]
pub struct Change {
    pub event: Event,
    pub game: Game,
    /// The change to the game in which these players go on. Both are stored, or neither.
    pub next_game: Option<Box<Change>>,
    /// Those who must pass the gate for this to be stored.
    pub entrants: Vec<Entrant>,
    /// A device decided it first. That keeps the game's time and moves for the computer, so
    /// nothing falls due on a server.
    pub is_replayed: bool,
}

impl Change {
    /// A game that its host asks for.
    pub fn create(id: String, setup: Setup, now: Millis) -> Self {
        let mut entrants = vec![Entrant::new(&setup.host.id, Consent::Asks)];
        if let Opponent::Friend(Some(bot)) = &setup.opponent {
            entrants.push(Entrant::new(&bot.id, Consent::Assumed));
        }

        Self { entrants, ..Self::first(id, setup, now) }
    }

    /// A game between two who have entered a tournament.
    pub fn arrange(id: String, setup: Setup, now: Millis) -> Self {
        let change = Self::first(id, setup, now);
        let entrants = change.game.persons().map(|it| Entrant::new(&it.id, Consent::AtHand));

        Self { entrants: entrants.collect(), ..change }
    }

    /// A game that has begun on a device. It passes no gate, since it is there already.
    pub fn replay_creation(id: String, setup: Setup, at: Millis) -> Self {
        Self { is_replayed: true, ..Self::first(id, setup, at) }
    }

    /// This change, and the one to the next game if there is one.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.next_game.as_deref())
    }

    /// The ids of the two whom this brings together, or offers to, unless a tournament does.
    pub fn meeting(&self) -> Option<[&str; 2]> {
        let Game { setup, opponent: Opponent::Friend(friend), .. } = &self.game else {
            return None;
        };
        let other = friend.as_ref().or(setup.invited.as_ref())?;

        let is_new = matches!(self.event, Event::Created(_) | Event::Seated(_));
        (is_new && setup.tournament.is_none()).then_some([&setup.host.id, &other.id])
    }

    pub(crate) fn first(id: String, setup: Setup, now: Millis) -> Self {
        let game = Game::new(id, setup.clone(), now);
        Self::new(Event::Created(Box::new(setup)), game)
    }

    pub(crate) fn new(event: Event, game: Game) -> Self {
        Self { event, game, next_game: None, entrants: Vec::new(), is_replayed: false }
    }

    pub(crate) fn by_request_of(self, player: &str) -> Self {
        Self { entrants: vec![Entrant::new(player, Consent::Asks)], ..self }
    }
}
