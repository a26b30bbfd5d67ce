//! How a token travels: as a bearer, or in a browser's cookie.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::{HeaderMap, HeaderName, StatusCode, header, request::Parts};
use axum::response::{IntoResponse, Response};
use cookie::{Cookie, SameSite, time::Duration};
use ninefold_api::{Empty, Refusal, Session};

use super::app::App;
use super::visitor::Visitor;
use crate::services::error::{Error, Result};
use crate::services::sessions::Me;

pub const COOKIE: &str = "ninefold";
/// The most that browsers allow. Each visit renews it.
const COOKIE_LIFE: Duration = Duration::days(400);

impl OptionalFromRequestParts<Arc<App>> for Me {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Option<Self>> {
        let sessions = &app.services.sessions;
        let Visitor { language, .. } = Visitor::from_request_parts(parts, app).await?;

        if let Some(token) = bearer_token(&parts.headers) {
            let me = sessions.holder_of(token, language).await?.ok_or(Refusal::BadToken)?;
            return Ok(Some(me));
        }

        // A browser whose cookie no longer counts is a newcomer, and is not refused.
        match cookie_token(&parts.headers) {
            Some(token) => sessions.holder_of(token, language).await,
            None => Ok(None),
        }
    }
}

impl FromRequestParts<Arc<App>> for Me {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let me = <Self as OptionalFromRequestParts<_>>::from_request_parts(parts, app).await?;
        Ok(me.ok_or(Refusal::NotSignedIn)?)
    }
}

/// The token that a request comes with, whether or not it counts.
pub fn token(headers: &HeaderMap) -> Option<String> {
    bearer_token(headers).or_else(|| cookie_token(headers))
}

fn bearer_token(headers: &HeaderMap) -> Option<String> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().into())
}

fn cookie_token(headers: &HeaderMap) -> Option<String> {
    // Another program on this host may have set a cookie that is not UTF-8.
    let lines = headers.get_all(header::COOKIE).iter();
    let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()));

    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == COOKIE).map(|ours| ours.value().into())
}

/// The answer that gives a new token, and stores it in the browser.
pub fn signed_in(session: Session, visitor: Visitor) -> Response {
    (StatusCode::CREATED, keep_cookie(&session.token, visitor), Json(session)).into_response()
}

/// The answer that removes the token from the browser.
pub fn signed_out(visitor: Visitor) -> Response {
    (set_cookie("", Duration::ZERO, visitor), Json(Empty {})).into_response()
}

pub fn keep_cookie(token: &str, visitor: Visitor) -> [(HeaderName, String); 1] {
    set_cookie(token, COOKIE_LIFE, visitor)
}

fn set_cookie(token: &str, life: Duration, visitor: Visitor) -> [(HeaderName, String); 1] {
    let cookie = Cookie::build((COOKIE, token))
        .path("/")
        .max_age(life)
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(visitor.https);

    [(header::SET_COOKIE, cookie.to_string())]
}
