//! Following and blocking.

use axum::Json;
use axum::extract::State;
use ninefold_api::friends::{Friends, PlayerRef, Score};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param};
use crate::http::respond::Answer;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(my_friends, follow))
        .routes(routes!(unfollow))
        .routes(routes!(score_against))
        .routes(routes!(block))
        .routes(routes!(unblock))
}

/// List those whom I follow, and those whom I have blocked
#[utoipa::path(get, path = "/api/me/friends", responses((status = 200, body = Friends)))]
async fn my_friends(State(app): AppState, me: Option<Me>) -> Answer<Friends> {
    app.services.friends.list(me.as_ref()).await.map(Json)
}

/// Follow someone
#[utoipa::path(post, path = "/api/me/friends", request_body = PlayerRef, responses((status = 200, body = Friends)))]
async fn follow(State(app): AppState, me: Me, Body(whom): Body<PlayerRef>) -> Answer<Friends> {
    app.services.friends.follow(&me, &whom).await.map(Json)
}

/// Stop following someone
#[utoipa::path(delete, path = "/api/me/friends/{id}", params(("id" = String, Path)), responses((status = 200, body = Friends)))]
async fn unfollow(State(app): AppState, Param(id): Param, me: Me) -> Answer<Friends> {
    app.services.friends.unfollow(&me, &id).await.map(Json)
}

/// Get my score against a friend
#[utoipa::path(get, path = "/api/me/friends/{id}/score", params(("id" = String, Path)), responses((status = 200, body = Score)))]
async fn score_against(State(app): AppState, Param(id): Param, me: Me) -> Answer<Score> {
    app.services.friends.score(&me, &id).await.map(Json)
}

/// Block someone
///
/// We are then never seated together outside a tournament, and neither follows the other.
#[utoipa::path(post, path = "/api/me/blocks", request_body = PlayerRef, responses((status = 200, body = Friends)))]
async fn block(State(app): AppState, me: Me, Body(whom): Body<PlayerRef>) -> Answer<Friends> {
    app.services.friends.block(&me, &whom).await.map(Json)
}

/// Lift a block
#[utoipa::path(delete, path = "/api/me/blocks/{id}", params(("id" = String, Path)), responses((status = 200, body = Friends)))]
async fn unblock(State(app): AppState, Param(id): Param, me: Me) -> Answer<Friends> {
    app.services.friends.unblock(&me, &id).await.map(Json)
}
