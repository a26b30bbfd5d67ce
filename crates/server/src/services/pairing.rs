//! Quick pairing. To seek a game is to host one that waits, and to be paired is to join one, so
//! the game itself settles every race between joining and cancelling.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::{self as api, Refusal};
use ninefold_rules::Mark;
use ninefold_store::Store;
use ninefold_table::{self as table, Action, Command, Game, Kind, Setup, Status};

use super::clock::Clock;
use super::error::Result;
use super::games::Games;
use super::presence::Presence;
use super::random;
use super::seating::{Seated, Seating};
use super::sessions::Me;
use super::snapshot::{GameJson, Snapshot};

/// Ratings may differ by this much, and by more for each second that someone has waited.
const RATING_RANGE: i64 = 200;
const WIDER_PER_SECOND: i64 = 40;

pub struct Pairing {
    store: Store,
    games: Games,
    seating: Seating,
    presence: Presence,
    clock: Arc<dyn Clock>,
}

impl Pairing {
    pub(super) fn new(
        store: &Store,
        games: &Games,
        seating: &Seating,
        presence: &Presence,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            games: games.clone(),
            seating: seating.clone(),
            presence: presence.clone(),
            clock: clock.clone(),
        }
    }

    /// Joins a game that waits, or else hosts one.
    pub async fn seek(&self, from: IpAddr, me: &Me, seek: &api::Seek) -> Result<Seated> {
        if me.is(Kind::Bot) {
            return Err(Refusal::PeopleOnly.into());
        }
        let setup = seek.setup(me.person(), random::toss())?;
        let waiting = self.waiting_like(&setup).await?;

        let found = match waiting.iter().find(|game| game.setup.host.id == me.id()) {
            Some(mine) => Some(mine.clone()),
            None => self.join_nearest(me, &waiting).await?,
        };
        match found {
            Some(game) => Ok(Seated { game: me.view(&game), is_new: false }),
            None => self.seating.host(from, me, setup).await,
        }
    }

    /// The player's waiting game, or one that has come within range and takes its place.
    pub async fn look_again(&self, id: &str, me: &Me) -> Result<GameJson> {
        let mine = self.games.current(id).await?;
        if !Mark::ALL.into_iter().any(|mark| mine.holds(me.id(), mark)) {
            return Err(table::Refusal::NotAPlayer.into());
        }
        if !mine.setup.paired || mine.status() != Status::Waiting {
            return Ok(me.view(&mine));
        }

        // Only the later of two switches to the other, or they could pass each other by.
        let mut earlier = self.waiting_like(&mine.setup).await?;
        earlier.retain(|other| (other.created_at, &other.id) < (mine.created_at, &mine.id));
        if earlier.iter().all(|other| self.rating_gap(me, other).is_none()) {
            return Ok(me.view(&mine));
        }

        let game = self.switch_game(&mine, me, &earlier).await?;
        Ok(me.view(&game))
    }

    /// Gives up the player's waiting game for one of the others.
    async fn switch_game(
        &self,
        mine: &Game,
        me: &Me,
        others: &[Arc<Snapshot>],
    ) -> Result<Arc<Snapshot>> {
        if let Err(error) = self.games.run(&mine.id, me.command(Action::Cancel)).await {
            // Someone has joined it meanwhile.
            return if error.is_from_the_game() {
                self.games.current(&mine.id).await
            } else {
                Err(error)
            };
        }

        match self.join_nearest(me, others).await? {
            Some(joined) => Ok(joined),
            None => self.games.create(mine.setup.clone()).await,
        }
    }

    /// The games that wait for a player who wants the same rules and clock.
    async fn waiting_like(&self, setup: &Setup) -> Result<Vec<Arc<Snapshot>>> {
        let mut waiting = Vec::new();

        for id in self.store.waiting_for(setup.rules, setup.clock).await? {
            let game = self.games.current(&id).await?;
            let host_is_gone = self.presence.drop_dead_connections(&game).await;

            if !host_is_gone && game.lapsed(self.clock.now()).is_none() {
                waiting.push(game);
            }
        }
        Ok(waiting)
    }

    /// Joins the game whose host is nearest in rating, of those that are still open.
    async fn join_nearest(
        &self,
        me: &Me,
        waiting: &[Arc<Snapshot>],
    ) -> Result<Option<Arc<Snapshot>>> {
        let with_gap = |game: Arc<Snapshot>| Some((self.rating_gap(me, &game)?, game));
        let mut in_range: Vec<_> = waiting.iter().cloned().filter_map(with_gap).collect();
        in_range.sort_by_key(|(gap, _)| *gap);

        for (_, game) in in_range {
            match self.games.run(&game.id, Command::Join(me.person().clone())).await {
                Ok(joined) => return Ok(Some(joined)),
                Err(error) if error.is_from_the_game() => continue,
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    /// How far a waiting host's rating is from the player's, if they can be paired by now.
    fn rating_gap(&self, me: &Me, game: &Game) -> Option<i64> {
        let host = &game.setup.host;
        let gap = i64::from(host.rating - me.person().rating).abs();
        let waited = self.clock.now() - game.created_at;
        let range = RATING_RANGE + WIDER_PER_SECOND * waited / 1_000;

        // A host who came and went has closed the page, most likely.
        let host_has_left = game.host_came_and_went();

        (gap <= range && host.id != me.id() && !host_has_left).then_some(gap)
    }
}
