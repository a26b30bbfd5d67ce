//! Starting a game, and who sits at it.

use std::net::IpAddr;

use ninefold_api::friends::PlayerRef;
use ninefold_api::{self as api, Refusal};
use ninefold_store::Store;
use ninefold_table::{Action, Command, Game, Kind, Opponent, Person, Rematch};

use super::bots::Bots;
use super::error::Result;
use super::friends::Friends;
use super::games::Games;
use super::limits::{Limits, Rate};
use super::series::Series;
use super::sessions::Me;
use super::snapshot::GameJson;
use super::{random, rudeness};

/// The game that a request led to.
pub struct Seated {
    pub game: GameJson,
    /// The request created it.
    pub is_new: bool,
}

#[derive(Clone)]
pub struct Seating {
    store: Store,
    games: Games,
    series: Series,
    bots: Bots,
    friends: Friends,
    creations: Rate,
}

impl Seating {
    pub(super) fn new(
        store: &Store,
        games: &Games,
        series: &Series,
        bots: &Bots,
        friends: &Friends,
        limits: &Limits,
    ) -> Self {
        Self {
            store: store.clone(),
            games: games.clone(),
            series: series.clone(),
            bots: bots.clone(),
            friends: friends.clone(),
            creations: limits.creations.clone(),
        }
    }

    pub async fn start(&self, from: IpAddr, me: &Me, new: &api::NewGame) -> Result<Seated> {
        let mut setup = new.setup(me.person(), random::toss())?;
        if matches!(setup.opponent, Opponent::Friend(_)) {
            setup.host = rudeness::check_guest(setup.host)?;
        }
        if let Some(whom) = &new.challenge {
            setup.invited = Some(self.to_challenge(me, whom).await?);
        }
        if let Some(name) = &new.bot {
            setup.opponent = Opponent::Friend(Some(self.bots.to_challenge(name, me).await?));
        }

        let earlier = match new.follows() {
            Some(id) => self.series.latest_of_own(id, me).await?,
            None => None,
        };
        if let Some(earlier) = &earlier {
            setup = earlier.hand_scores_to(setup);
        }

        self.creations.spend(from)?;
        let game = self.games.create(setup).await?;
        if let Some(earlier) = earlier {
            self.games.run(&earlier.id, me.command(Action::ContinueIn(game.id.clone()))).await?;
        }
        Ok(Seated { game: me.view(&game), is_new: true })
    }

    pub async fn join(&self, id: &str, me: &Me, named: &api::Named) -> Result<GameJson> {
        let person = rudeness::check_guest(named.seated(me.person())?)?;
        let game = self.games.run(id, Command::Join(person)).await?;
        Ok(me.view(&game))
    }

    pub async fn change_opponent(
        &self,
        id: &str,
        me: &Me,
        new: &api::NewOpponent,
    ) -> Result<GameJson> {
        let game = self.games.current(id).await?;
        let action = new.action(&game)?;

        if matches!(action, Action::ChangeOpponent(Opponent::Friend(_))) {
            me.require_good_standing()?;
            rudeness::check_guest(game.setup.host.clone())?;
        }
        self.games.act(id, me, action).await
    }

    /// The series' next game, or this one while the opponent has yet to agree.
    pub async fn rematch(&self, from: IpAddr, id: &str, me: &Me) -> Result<Seated> {
        self.creations.spend(from)?;
        self.go_on(id, me, Action::Rematch).await
    }

    /// The game once an offer is accepted, or the next game if it was that of a rematch.
    pub async fn accept(&self, id: &str, me: &Me, accept: &api::Accept) -> Result<Seated> {
        self.go_on(id, me, |rematch| Action::Accept { version: accept.version, rematch }).await
    }

    /// A new challenge takes the place of the player's last to the same person.
    async fn to_challenge(&self, me: &Me, whom: &PlayerRef) -> Result<Person> {
        let other = self.friends.find(me, whom).await?;
        if other.player.person.kind == Kind::Bot {
            return Err(Refusal::NeedsFriend.into());
        }
        if other.player.is_suspended {
            return Err(ninefold_table::Refusal::Blocked.into());
        }

        self.friends.cancel_challenges(me.id(), &other.player.person.id).await?;
        Ok(other.person())
    }

    /// Does something that may begin the series' next game.
    async fn go_on(
        &self,
        id: &str,
        me: &Me,
        action: impl FnOnce(Rematch) -> Action,
    ) -> Result<Seated> {
        let new_id = random::id();
        let accounts = self.accounts_at(&*self.games.current(id).await?).await?;
        let rematch = Rematch { id: new_id.clone(), toss: random::toss(), accounts };
        let game = self.games.run(id, me.command(action(rematch))).await?;

        let Some(next_id) = &game.next else {
            return Ok(Seated { game: me.view(&game), is_new: false });
        };
        let next = self.games.current(next_id).await?;
        self.games.prompt_computer(&next);

        Ok(Seated { game: me.view(&next), is_new: next.id == new_id })
    }

    /// The game's players who have accounts, with the names and ratings that they have now.
    async fn accounts_at(&self, game: &Game) -> Result<Vec<Person>> {
        let mut accounts = Vec::new();

        for seated in game.persons().collect::<Vec<_>>() {
            let person = self.store.player(&seated.id).await?.map(|player| player.person);
            accounts.extend(person.filter(|person| person.kind != Kind::Guest));
        }
        Ok(accounts)
    }
}
