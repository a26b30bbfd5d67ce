//! What only a club's host can do.

use axum::Json;
use axum::extract::State;
use ninefold_api::clubs::{Club, ClubMistakes, NewTask};
use ninefold_api::tournaments::NewName;
use ninefold_api::{Empty, Invitation};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param, Params};
use crate::http::respond::Answer;
use crate::http::visitor::{SiteUrl, Visitor};
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(club_invitation))
        .routes(routes!(renew_club_code))
        .routes(routes!(begin_season))
        .routes(routes!(rename_member, remove_member))
        .routes(routes!(renew_member_code))
        .routes(routes!(set_task))
        .routes(routes!(remove_task))
        .routes(routes!(club_mistakes))
}

/// Get the link that lets people into a club
#[utoipa::path(get, path = "/api/clubs/{id}/invitation", params(("id" = String, Path)), responses((status = 200, body = Invitation)))]
async fn club_invitation(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    SiteUrl(site): SiteUrl,
) -> Answer<Invitation> {
    app.services.clubs.invitation(&id, &me, &site).await.map(Json)
}

/// Give a club a new code, which ends the old one and its link
#[utoipa::path(post, path = "/api/clubs/{id}/code", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Club)))]
async fn renew_club_code(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Answer<Club> {
    app.services.clubs.renew_code(&id, &me).await.map(Json)
}

/// Begin a new season, with an empty table
#[utoipa::path(post, path = "/api/clubs/{id}/season", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Club)))]
async fn begin_season(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Answer<Club> {
    app.services.clubs.begin_season(&id, &me).await.map(Json)
}

/// Rename a member
#[utoipa::path(patch, path = "/api/clubs/{id}/members/{member}", params(("id" = String, Path), ("member" = String, Path)), request_body = NewName, responses((status = 200, body = Club)))]
async fn rename_member(
    State(app): AppState,
    Params(id, member): Params<String>,
    me: Me,
    Body(new): Body<NewName>,
) -> Answer<Club> {
    app.services.clubs.rename_member(&id, &member, &me, &new).await.map(Json)
}

/// Remove a member, and their name from the club's standings
#[utoipa::path(delete, path = "/api/clubs/{id}/members/{member}", params(("id" = String, Path), ("member" = String, Path)), responses((status = 200, body = Club)))]
async fn remove_member(
    State(app): AppState,
    Params(id, member): Params<String>,
    me: Me,
) -> Answer<Club> {
    app.services.clubs.remove_member(&id, &member, &me).await.map(Json)
}

/// Give a member a new personal code, which ends the old one
#[utoipa::path(post, path = "/api/clubs/{id}/members/{member}/code", params(("id" = String, Path), ("member" = String, Path)), request_body = Empty, responses((status = 200, body = Club)))]
async fn renew_member_code(
    State(app): AppState,
    Params(id, member): Params<String>,
    me: Me,
    _: Body<Empty>,
) -> Answer<Club> {
    app.services.clubs.renew_member_code(&id, &member, &me).await.map(Json)
}

/// Set a lesson or a puzzle
#[utoipa::path(post, path = "/api/clubs/{id}/tasks", params(("id" = String, Path)), request_body = NewTask, responses((status = 200, body = Club)))]
async fn set_task(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(new): Body<NewTask>,
) -> Answer<Club> {
    app.services.tasks.set(&id, &me, &new).await.map(Json)
}

/// Take a lesson or a puzzle off the list
#[utoipa::path(delete, path = "/api/clubs/{id}/tasks/{task}", params(("id" = String, Path), ("task" = String, Path)), responses((status = 200, body = Club)))]
async fn remove_task(
    State(app): AppState,
    Params(id, task): Params<String>,
    me: Me,
) -> Answer<Club> {
    app.services.tasks.remove(&id, &task, &me).await.map(Json)
}

/// Total the mistakes in a club's newest games
///
/// Ask again until `reviewed` has reached `games`.
#[utoipa::path(get, path = "/api/clubs/{id}/mistakes", params(("id" = String, Path)), responses((status = 200, body = ClubMistakes)))]
async fn club_mistakes(
    State(app): AppState,
    visitor: Visitor,
    Param(id): Param,
    me: Me,
) -> Answer<ClubMistakes> {
    app.services.club_mistakes.of_club(visitor.address, &id, &me).await.map(Json)
}
