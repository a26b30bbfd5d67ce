//! Bots, and their tokens.

use axum::Json;
use axum::extract::State;
use ninefold_api::{Empty, Games, NewToken, Players, Session, Tokens};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param};
use crate::http::respond::{Answer, Created, created, done};
use crate::http::visitor::Visitor;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_tokens, make_token))
        .routes(routes!(revoke_token))
        .routes(routes!(online_bots))
        .routes(routes!(challenges))
}

/// List my bots' tokens
#[utoipa::path(get, path = "/api/tokens", responses((status = 200, body = Tokens)))]
async fn list_tokens(State(app): AppState, me: Me) -> Answer<Tokens> {
    app.services.bots.tokens(&me).await.map(Json)
}

/// Make a token for a bot
///
/// The name of one of my bots replaces its token, and keeps its rating.
#[utoipa::path(post, path = "/api/tokens", request_body = NewToken, responses((status = 201, body = Session)))]
async fn make_token(
    State(app): AppState,
    visitor: Visitor,
    me: Me,
    Body(new): Body<NewToken>,
) -> Created<Session> {
    app.services.bots.make_token(visitor.address, &me, &new).await.map(created)
}

/// Revoke a bot's token
#[utoipa::path(delete, path = "/api/tokens/{name}", params(("name" = String, Path)), responses((status = 200, body = Empty)))]
async fn revoke_token(State(app): AppState, Param(name): Param, me: Me) -> Answer<Empty> {
    app.services.bots.revoke_token(&me, &name).await.map(done)
}

/// List the bots that are online
#[utoipa::path(get, path = "/api/bots", responses((status = 200, body = Players)))]
async fn online_bots(State(app): AppState) -> Answer<Players> {
    app.services.bots.online().await.map(Json)
}

/// List a bot's unfinished games from the last day
///
/// A bot asks every second or two, and is online and connected to these games while it does.
#[utoipa::path(get, path = "/api/challenges", responses((status = 200, body = Games)))]
async fn challenges(State(app): AppState, me: Me) -> Answer<Games> {
    app.services.lists.challenges(&me).await.map(Json)
}
