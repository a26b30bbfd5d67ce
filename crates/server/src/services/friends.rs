//! Following and blocking.

use std::sync::Arc;

use ninefold_api::Refusal;
use ninefold_api::friends::{self as api, PlayerRef};
use ninefold_store::{Player, Store, Tie};
use ninefold_table::{self as table, Action, Kind, Person};

use super::clock::Clock;
use super::error::Result;
use super::games::Games;
use super::inbox::ONLINE;
use super::players::Players;
use super::random;
use super::sessions::Me;

const MAX_TIES: usize = 200;
const GAMES_SCORED: i64 = 200;

/// Another player, and the name under which the caller knows them.
pub struct Acquaintance {
    pub player: Player,
    /// None if that is the name of their account.
    pub met_as: Option<String>,
}

impl Acquaintance {
    /// With nothing that the caller does not know of them already.
    pub fn person(&self) -> Person {
        let person = &self.player.person;
        self.met_as.as_ref().map_or(person.clone(), |name| person.as_guest(name))
    }
}

#[derive(Clone)]
pub struct Friends {
    store: Store,
    players: Players,
    games: Games,
    clock: Arc<dyn Clock>,
}

impl Friends {
    pub(super) fn new(
        store: &Store,
        players: &Players,
        games: &Games,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            players: players.clone(),
            games: games.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn list(&self, me: Option<&Me>) -> Result<api::Friends> {
        let mut list = api::Friends { friends: Vec::new(), blocked: Vec::new() };
        let Some(me) = me else { return Ok(list) };
        let online_since = self.clock.now() - ONLINE;

        for Tie { id, is_block, other, met_as } in self.store.ties_of(me.id()).await? {
            let account = met_as.is_none();
            let name = met_as.unwrap_or(other.person.name);

            if is_block {
                list.blocked.push(api::Blocked { id, name, account });
            } else {
                list.friends.push(api::Friend {
                    id,
                    name,
                    account,
                    online: other.seen_at >= online_since,
                });
            }
        }
        Ok(list)
    }

    pub async fn follow(&self, me: &Me, whom: &PlayerRef) -> Result<api::Friends> {
        let other = self.find(me, whom).await?;
        let id = &other.player.person.id;
        if self.store.blocks_by(&[me.id(), id]).await?.keep_apart([me.id(), id]) {
            return Err(table::Refusal::Blocked.into());
        }
        self.tie(me, other, false).await
    }

    pub async fn block(&self, me: &Me, whom: &PlayerRef) -> Result<api::Friends> {
        let other = self.find(me, whom).await?;
        let id = other.player.person.id.clone();
        let list = self.tie(me, other, true).await?;

        self.cancel_challenges(&id, me.id()).await?;
        self.cancel_challenges(me.id(), &id).await?;
        Ok(list)
    }

    pub(super) async fn cancel_challenges(&self, host: &str, invited: &str) -> Result<()> {
        for id in self.store.challenges_between(host, invited).await? {
            self.games.end(&id, host, &[Action::Cancel]).await?;
        }
        Ok(())
    }

    pub async fn unfollow(&self, me: &Me, id: &str) -> Result<api::Friends> {
        self.store.remove_tie(me.id(), id, false).await?;
        self.list(Some(me)).await
    }

    pub async fn unblock(&self, me: &Me, id: &str) -> Result<api::Friends> {
        self.store.remove_tie(me.id(), id, true).await?;
        self.list(Some(me)).await
    }

    pub async fn score(&self, me: &Me, friend: &str) -> Result<api::Score> {
        let other = self.in_list(me, friend).await?.player.person;
        let mut score = api::Score::default();

        for id in self.store.games_between(me.id(), &other.id, GAMES_SCORED).await? {
            if let Some(game) = self.store.load(&id).await? {
                score.count(&game, me.id());
            }
        }
        Ok(score)
    }

    pub(super) async fn find(&self, me: &Me, whom: &PlayerRef) -> Result<Acquaintance> {
        let found = match whom {
            PlayerRef { name: Some(name), game: None, friend: None } => {
                Acquaintance { player: self.players.named(name).await?, met_as: None }
            }
            PlayerRef { name: None, game: Some(game), friend: None } => {
                self.opponent_in(me, game).await?
            }
            PlayerRef { name: None, game: None, friend: Some(friend) } => {
                self.in_list(me, friend).await?
            }
            _ => return Err(Refusal::BadWhom.into()),
        };
        if found.player.person.id == me.id() { Err(Refusal::ThatIsYou.into()) } else { Ok(found) }
    }

    /// Whoever is challenged has the challenger for an opponent.
    async fn opponent_in(&self, me: &Me, id: &str) -> Result<Acquaintance> {
        let game = self.games.current(id).await?;
        let invited_as = game.invites(me.id()).then_some(!game.setup.mark);
        let mark =
            game.online_seat(Some(me.id())).or(invited_as).ok_or(table::Refusal::NotAPlayer)?;

        let seated = game.person(!mark).ok_or(table::Refusal::NotStarted)?;
        let player = self.store.player(&seated.id).await?.ok_or(Refusal::NoSuchPlayer)?;
        Ok(Acquaintance {
            player,
            met_as: (seated.kind == Kind::Guest).then(|| seated.name.clone()),
        })
    }

    async fn in_list(&self, me: &Me, id: &str) -> Result<Acquaintance> {
        let tie = self.store.ties_of(me.id()).await?.into_iter().find(|tie| tie.id == id);
        let Tie { other, met_as, .. } = tie.ok_or(Refusal::NoSuchPlayer)?;

        Ok(Acquaintance { player: other, met_as })
    }

    async fn tie(&self, me: &Me, other: Acquaintance, is_block: bool) -> Result<api::Friends> {
        let tie = Tie { id: random::id(), is_block, other: other.player, met_as: other.met_as };
        if !self.store.add_tie(me.id(), &tie, MAX_TIES).await? {
            return Err(Refusal::TooManyTies { most: MAX_TIES }.into());
        }
        self.list(Some(me)).await
    }
}
