//! Quick pairing. To seek a game is to host one that waits, and to be paired is to join one, so
//! the table settles every race between joining and cancelling.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use ninefold_rules::{Mark, Rules};
use ninefold_store::pool;
use ninefold_table::{self as table, Action, Command, Kind, Refusal, Setup, Status, TimeControl};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::play::Answer;
use super::setup::{self, NewGame};
use super::{Routes, Shared, socket};
use crate::app::App;
use crate::extract::{Body, Empty, Param};
use crate::guard::Visitor;
use crate::identity::Me;
use crate::now;
use crate::problem::{Problem, Result};
use crate::view::{Game, Shown};

/// Ratings may differ by this much, and by more for each second that someone has waited.
const NEAR: i64 = 200;
const WIDER_PER_SECOND: i64 = 40;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(seek)).routes(routes!(look_again))
}

#[derive(Deserialize, ToSchema)]
struct Seek {
    #[serde(default)]
    rules: Rules,
    clock: Option<TimeControl>,
}

/// Ask for an opponent
///
/// The game is playing if someone was there, and otherwise waits while its WebSocket is open.
#[utoipa::path(post, path = "/api/pairing", request_body = Seek, responses(
    (status = 200, body = Game, description = "A game that was waiting"),
    (status = 201, body = Game, description = "A new game, which waits"),
))]
async fn seek(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    me: Me,
    Body(seek): Body<Seek>,
) -> Result<(StatusCode, Shown)> {
    if me.player.person.kind == Kind::Bot {
        return Err(Problem::new(
            403,
            "people_only",
            "Quick pairing is for people. A bot waits to be challenged.",
        ));
    }
    let setup = Setup { paired: true, ..NewGame::online(seek.rules, seek.clock).setup(&me)? };
    let waiting = waiting(&app, &setup).await?;
    let found = match waiting.iter().find(|game| game.setup.host.id == me.id()) {
        Some(mine) => Some(mine.clone()),
        None => join_nearest(&app, &me, &waiting).await?,
    };
    let (status, game) = match found {
        Some(game) => (StatusCode::OK, game),
        None => (StatusCode::CREATED, setup::begin(&app, &visitor, setup).await?),
    };
    Ok((status, app.games.show(&game, Some(me.id()))))
}

/// Look again for an opponent, every few seconds while waiting
///
/// The answer is this game, or another that takes its place.
#[utoipa::path(post, path = "/api/games/{id}/pair", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn look_again(State(app): Shared, Param(id): Param, me: Me, _: Body<Empty>) -> Answer {
    let mut game = app.games.fresh(&id).await?;
    if !Mark::ALL.into_iter().any(|mark| game.holds(me.id(), mark)) {
        return Err(Refusal::NotAPlayer.into());
    }
    if game.setup.paired && game.status() == Status::Waiting {
        // Only the later of two goes over to the other, or they could pass each other by.
        let mut earlier = waiting(&app, &game.setup).await?;
        earlier.retain(|other| (other.created_at, &other.id) < (game.created_at, &game.id));
        if earlier.iter().any(|other| distance(&me, other).is_some()) {
            game = match app.run(&id, me.act(Action::Cancel)).await {
                Ok(cancelled) => match join_nearest(&app, &me, &earlier).await? {
                    Some(joined) => joined,
                    None => app.create(cancelled.setup.clone()).await?,
                },
                Err(problem) if problem.is_conflict() => app.games.fresh(&id).await?,
                Err(problem) => return Err(problem),
            };
        }
    }
    Ok(app.games.show(&game, Some(me.id())))
}

/// The games that wait for a player who wants the same rules and clock.
async fn waiting(app: &Arc<App>, setup: &Setup) -> Result<Vec<Arc<table::Game>>> {
    let mut games = Vec::new();
    for id in app.store.waiting_in(&pool(setup.rules, setup.clock)).await? {
        let game = app.games.fresh(&id).await?;
        if !socket::see_off_the_stranded(app, &game).await && game.lapsed(now()).is_none() {
            games.push(game);
        }
    }
    Ok(games)
}

/// How far a waiting player's rating is from mine, if it is near enough by now.
fn distance(me: &Me, game: &table::Game) -> Option<i64> {
    let distance = i64::from(game.setup.host.rating - me.player.person.rating).abs();
    let near = NEAR + WIDER_PER_SECOND * (now() - game.created_at) / 1_000;
    // A host who came and went has closed the page, most likely.
    let left = game.version > 1 && game.presence[game.setup.mark].is_none();
    (distance <= near && game.setup.host.id != me.id() && !left).then_some(distance)
}

async fn join_nearest(
    app: &Arc<App>,
    me: &Me,
    waiting: &[Arc<table::Game>],
) -> Result<Option<Arc<table::Game>>> {
    let mut near: Vec<_> =
        waiting.iter().filter_map(|game| Some((distance(me, game)?, &game.id))).collect();
    near.sort_by_key(|(distance, _)| *distance);
    for (_, id) in near {
        match app.run(id, Command::Join(me.player.person.clone())).await {
            Err(problem) if problem.is_conflict() => {}
            joined => return joined.map(Some),
        }
    }
    Ok(None)
}
