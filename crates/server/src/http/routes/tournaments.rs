//! Making a tournament, looking at it, and taking part.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use ninefold_api::tournaments::{Extent, NewTournament, Tournament, Tournaments};
use ninefold_api::{Empty, Invitation, Named};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param, Query};
use crate::http::respond::{Answer, Created, created, spreadsheet};
use crate::http::socket::Upgrade;
use crate::http::visitor::{SiteUrl, Visitor};
use crate::services::error::Result;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_tournament, my_tournaments))
        .routes(routes!(show_tournament))
        .routes(routes!(watch_tournament))
        .routes(routes!(tournament_invitation))
        .routes(routes!(tournament_results))
        .routes(routes!(join_tournament))
        .routes(routes!(leave_tournament))
}

/// Host a tournament
///
/// The host does not play unless they join.
#[utoipa::path(post, path = "/api/tournaments", request_body = NewTournament, responses((status = 201, body = Tournament)))]
async fn create_tournament(
    State(app): AppState,
    visitor: Visitor,
    me: Me,
    Body(new): Body<NewTournament>,
) -> Created<Tournament> {
    app.services.tournaments.create(visitor.address, &me, &new).await.map(created)
}

/// List my tournaments
///
/// First come those of my clubs that are not over, and then the newest 50 outside clubs that I host
/// or have entered.
#[utoipa::path(get, path = "/api/tournaments", responses((status = 200, body = Tournaments)))]
async fn my_tournaments(State(app): AppState, me: Option<Me>) -> Answer<Tournaments> {
    app.services.tournaments.mine(me.as_ref()).await.map(Json)
}

/// Look at a tournament
#[utoipa::path(get, path = "/api/tournaments/{id}", params(("id" = String, Path), Extent), responses((status = 200, body = Tournament)))]
async fn show_tournament(
    State(app): AppState,
    Param(id): Param,
    me: Option<Me>,
    Query(extent): Query<Extent>,
) -> Answer<Tournament> {
    app.services.tournaments.show(&id, me.as_ref(), extent).await.map(Json)
}

/// Watch a tournament over a WebSocket
///
/// It sends the whole tournament on connecting, on changes, and in answer to any text.
#[utoipa::path(get, path = "/api/tournaments/{id}/ws", params(("id" = String, Path), Extent), responses((status = 101, body = Tournament)))]
async fn watch_tournament(
    State(app): AppState,
    Param(id): Param,
    me: Option<Me>,
    Query(extent): Query<Extent>,
    upgrade: Upgrade,
) -> Result<Response> {
    let feed = app.services.tournaments.follow(&id, me.as_ref(), extent).await?;
    upgrade.open(feed)
}

/// Get the link to a tournament
#[utoipa::path(get, path = "/api/tournaments/{id}/invitation", params(("id" = String, Path)), responses((status = 200, body = Invitation)))]
async fn tournament_invitation(
    State(app): AppState,
    Param(id): Param,
    me: Option<Me>,
    SiteUrl(site): SiteUrl,
) -> Answer<Invitation> {
    app.services.tournaments.invitation(&id, me.as_ref(), &site).await.map(Json)
}

/// Download the standings as a spreadsheet
///
/// A name that would be taken for a formula or a number has an apostrophe before it.
#[utoipa::path(get, path = "/api/tournaments/{id}/results", params(("id" = String, Path)), responses((status = 200, body = String, content_type = "text/csv")))]
async fn tournament_results(
    State(app): AppState,
    visitor: Visitor,
    Param(id): Param,
    me: Option<Me>,
) -> Result<Response> {
    let csv = app.services.tournaments.results(&id, me.as_ref(), visitor.language).await?;
    Ok(spreadsheet("results", csv))
}

/// Enter a tournament, or come back to it
///
/// A guest may give a name. One that is taken gets a number.
#[utoipa::path(post, path = "/api/tournaments/{id}/join", params(("id" = String, Path)), request_body = Named, responses((status = 200, body = Tournament)))]
async fn join_tournament(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(named): Body<Named>,
) -> Answer<Tournament> {
    app.services.tournaments.join(&id, &me, &named).await.map(Json)
}

/// Be paired no more
///
/// My score stays, and a game in play goes on.
#[utoipa::path(post, path = "/api/tournaments/{id}/leave", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Tournament)))]
async fn leave_tournament(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Answer<Tournament> {
    app.services.tournaments.leave(&id, &me).await.map(Json)
}
