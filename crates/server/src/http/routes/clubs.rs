//! Codes, and what any member of a club can do.

use axum::Json;
use axum::extract::State;
use ninefold_api::Empty;
use ninefold_api::clubs::{Admission, Club, Clubs, NewClub};
use ninefold_api::codes::{Code, Destination};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param};
use crate::http::respond::{Answer, Created, created, done};
use crate::http::visitor::Visitor;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(look_up_code))
        .routes(routes!(create_club, my_clubs))
        .routes(routes!(join_club))
        .routes(routes!(show_club, delete_club))
        .routes(routes!(leave_club))
}

/// Find out what a code leads to
#[utoipa::path(post, path = "/api/codes", request_body = Code, responses((status = 200, body = Destination)))]
async fn look_up_code(
    State(app): AppState,
    visitor: Visitor,
    me: Option<Me>,
    Body(code): Body<Code>,
) -> Answer<Destination> {
    app.services.membership.look_up(visitor.address, me.as_ref(), &code).await.map(Json)
}

/// Found a club, as its host
#[utoipa::path(post, path = "/api/clubs", request_body = NewClub, responses((status = 201, body = Club)))]
async fn create_club(
    State(app): AppState,
    visitor: Visitor,
    me: Me,
    Body(new): Body<NewClub>,
) -> Created<Club> {
    app.services.clubs.create(visitor.address, &me, &new).await.map(created)
}

/// List my clubs
#[utoipa::path(get, path = "/api/clubs", responses((status = 200, body = Clubs)))]
async fn my_clubs(State(app): AppState, me: Option<Me>) -> Answer<Clubs> {
    app.services.membership.mine(me.as_ref()).await.map(Json)
}

/// Join a club by its code, or take my place back by a personal one
///
/// A personal code takes the place from whoever held it, and I let go of any other in that club.
#[utoipa::path(post, path = "/api/me/clubs", request_body = Admission, responses((status = 200, body = Club)))]
async fn join_club(
    State(app): AppState,
    visitor: Visitor,
    me: Me,
    Body(admission): Body<Admission>,
) -> Answer<Club> {
    app.services.membership.admit(visitor.address, &me, &admission).await.map(Json)
}

/// Look at a club that I am in
#[utoipa::path(get, path = "/api/clubs/{id}", params(("id" = String, Path)), responses((status = 200, body = Club)))]
async fn show_club(State(app): AppState, Param(id): Param, me: Me) -> Answer<Club> {
    app.services.clubs.show(&id, &me).await.map(Json)
}

/// Delete a club that I host, with its members, tournaments and games
#[utoipa::path(delete, path = "/api/clubs/{id}", params(("id" = String, Path)), responses((status = 200, body = Empty)))]
async fn delete_club(State(app): AppState, Param(id): Param, me: Me) -> Answer<Empty> {
    app.services.clubs.delete(&id, &me).await.map(done)
}

/// Leave a club for good
#[utoipa::path(post, path = "/api/clubs/{id}/leave", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Empty)))]
async fn leave_club(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Answer<Empty> {
    app.services.membership.leave(&id, &me).await.map(done)
}
