//! Starting a game, and who sits at it.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::{self as api, DAY, Refusal};
use ninefold_rules::Mark;
use ninefold_store::Store;
use ninefold_table::{Action, Command, Game, Kind, Opponent, Person, Rematch, Setup};

use super::bots::Bots;
use super::clock::Clock;
use super::error::Result;
use super::games::Games;
use super::limits::Limits;
use super::random;
use super::series::Series;
use super::sessions::Me;
use super::snapshot::{GameJson, Snapshot};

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
    limits: Limits,
    clock: Arc<dyn Clock>,
}

impl Seating {
    pub(super) fn new(
        store: &Store,
        games: &Games,
        series: &Series,
        bots: &Bots,
        limits: &Limits,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            games: games.clone(),
            series: series.clone(),
            bots: bots.clone(),
            limits: limits.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn start(&self, from: IpAddr, me: &Me, new: &api::NewGame) -> Result<Seated> {
        let mut setup = new.setup(me.person(), random::toss())?;
        if let Some(name) = new.bot()? {
            setup.opponent = Opponent::Friend(Some(self.bots.available(name, me).await?));
        }

        let earlier = match new.follows() {
            Some(id) => self.series.latest_of_own(id, me).await?,
            None => None,
        };
        let Some(earlier) = earlier else { return self.host(from, me, setup).await };

        let game = self.create(from, me, earlier.hand_scores_to(setup)).await?;
        self.games.run(&earlier.id, me.command(Action::ContinueIn(game.id.clone()))).await?;
        Ok(Seated { game: me.view(&game), is_new: true })
    }

    pub async fn join(&self, id: &str, me: &Me, named: &api::Named) -> Result<GameJson> {
        let game = self.games.run(id, Command::Join(named.seated(me.person())?)).await?;
        Ok(me.view(&game))
    }

    pub async fn change_opponent(
        &self,
        id: &str,
        me: &Me,
        new: &api::NewOpponent,
    ) -> Result<GameJson> {
        let game = self.games.current(id).await?;
        self.games.act(id, me, new.action(&game)?).await
    }

    /// The series' next game, or this one while the opponent has yet to agree.
    pub async fn rematch(&self, from: IpAddr, id: &str, me: &Me) -> Result<Seated> {
        self.limits.creations.spend(from)?;

        let new_id = random::id();
        let accounts = self.accounts_at(&*self.games.current(id).await?).await?;
        let rematch = Rematch { id: new_id.clone(), toss: random::toss(), accounts };
        let game = self.games.run(id, me.command(Action::Rematch(rematch))).await?;

        let Some(next_id) = &game.next else {
            return Ok(Seated { game: me.view(&game), is_new: false });
        };
        let next = self.games.current(next_id).await?;
        self.games.prompt_computer(&next);

        Ok(Seated { game: me.view(&next), is_new: next.id == new_id })
    }

    pub(super) async fn host(&self, from: IpAddr, me: &Me, setup: Setup) -> Result<Seated> {
        let game = self.create(from, me, setup).await?;
        Ok(Seated { game: me.view(&game), is_new: true })
    }

    /// Creates a game, within the limits on new and open games.
    async fn create(&self, from: IpAddr, me: &Me, setup: Setup) -> Result<Arc<Snapshot>> {
        self.limits.creations.spend(from)?;
        if let Some(most) = self.limits.open_games {
            let open = self.store.open_games_of(me.id(), self.clock.now() - DAY).await?;
            if open.len() >= most {
                return Err(Refusal::TooManyGames { most }.into());
            }
        }

        self.games.create(setup).await
    }

    /// The game's players who have accounts, with the names and ratings that they have now.
    async fn accounts_at(&self, game: &Game) -> Result<Vec<Person>> {
        let mut accounts = Vec::new();

        for seated in Mark::ALL.into_iter().filter_map(|mark| game.person(mark)) {
            let person = self.store.player(&seated.id).await?.map(|player| player.person);
            accounts.extend(person.filter(|person| person.kind != Kind::Guest));
        }
        Ok(accounts)
    }
}
