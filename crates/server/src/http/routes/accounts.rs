//! Accounts: signing up, in and out, and leaving for good.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use ninefold_api::{Credentials, Empty, NewPassword, Password, Session, SignIn};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::Body;
use crate::http::identity::{self, signed_in, signed_out};
use crate::http::respond::{Answer, done};
use crate::http::visitor::Visitor;
use crate::services::error::Result;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(sign_up, delete_account))
        .routes(routes!(sign_in, sign_out))
        .routes(routes!(change_password))
}

/// Sign up; a guest keeps their games
#[utoipa::path(post, path = "/api/account", request_body = Credentials, responses((status = 201, body = Session)))]
async fn sign_up(
    State(app): AppState,
    visitor: Visitor,
    me: Option<Me>,
    Body(new): Body<Credentials>,
) -> Result<Response> {
    let session = app.services.accounts.sign_up(visitor.address, me, new).await?;
    Ok(signed_in(session, visitor))
}

/// Sign in
#[utoipa::path(post, path = "/api/session", request_body = SignIn, responses((status = 201, body = Session)))]
async fn sign_in(
    State(app): AppState,
    visitor: Visitor,
    headers: HeaderMap,
    Body(given): Body<SignIn>,
) -> Result<Response> {
    let token = identity::token(&headers);
    let session = app.services.accounts.sign_in(visitor.address, token, given).await?;
    Ok(signed_in(session, visitor))
}

/// Sign out, which ends this token
#[utoipa::path(delete, path = "/api/session", responses((status = 200, body = Empty)))]
async fn sign_out(State(app): AppState, visitor: Visitor, me: Option<Me>) -> Result<Response> {
    // A browser that was signed out elsewhere only has its cookie left to lose.
    if let Some(me) = me {
        app.services.sessions.end(&me).await?;
    }
    Ok(signed_out(visitor))
}

/// Change my password, and sign out my other devices
#[utoipa::path(put, path = "/api/account/password", request_body = NewPassword, responses((status = 200, body = Empty)))]
async fn change_password(
    State(app): AppState,
    visitor: Visitor,
    me: Me,
    Body(change): Body<NewPassword>,
) -> Answer<Empty> {
    app.services.accounts.change_password(visitor.address, &me, change).await.map(done)
}

/// Delete my account and its bots
///
/// Unfinished games are forfeited. Games against others stay, without my name.
#[utoipa::path(delete, path = "/api/account", request_body = Password, responses((status = 200, body = Empty)))]
async fn delete_account(
    State(app): AppState,
    visitor: Visitor,
    me: Me,
    Body(given): Body<Password>,
) -> Result<Response> {
    app.services.accounts.delete(visitor.address, &me, given).await?;
    Ok(signed_out(visitor))
}
