//! Who a request comes from: a token, in a cookie or as a bearer.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::{HeaderMap, HeaderName, StatusCode, header, request::Parts};
use axum::response::{IntoResponse, Response};
use cookie::{Cookie, SameSite, time::Duration};
use ninefold_store::Player;
use ninefold_table::{Action, Command, Kind};
use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::app::App;
use crate::guard::Visitor;
use crate::problem::{Problem, Result};
use crate::{chance, now, view};

const COOKIE: &str = "ninefold";
/// The most that browsers allow. Each visit renews it.
const COOKIE_LIFE: Duration = Duration::days(400);

pub struct Me {
    pub player: Player,
    pub token: String,
}

impl Me {
    pub fn id(&self) -> &str {
        &self.player.person.id
    }

    pub fn act(&self, action: Action) -> Command {
        Command::Act(self.id().into(), action)
    }

    pub fn require_account(&self) -> Result<()> {
        let refused = || Problem::new(403, "no_account", "Sign in to an account to do that.");
        (self.player.person.kind == Kind::Account).then_some(()).ok_or_else(refused)
    }
}

/// Tokens are long and random, so a fast hash keeps them safe in the database.
pub fn hash(token: &str) -> String {
    Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn bearer(headers: &HeaderMap) -> Option<String> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().into())
}

fn cookie(headers: &HeaderMap) -> Option<String> {
    let lines =
        headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let ours = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == COOKIE);
    Some(ours?.value().into())
}

impl OptionalFromRequestParts<Arc<App>> for Me {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Option<Self>> {
        let bearer = bearer(&parts.headers);
        let Some(token) = bearer.clone().or_else(|| cookie(&parts.headers)) else {
            return Ok(None);
        };
        match app.store.token_holder(&hash(&token)).await? {
            Some(player) => Ok(Some(Self { player, token })),
            None if bearer.is_some() => {
                Err(Problem::new(401, "bad_token", "This token is unknown, or was revoked."))
            }
            // A browser with an old cookie is a newcomer.
            None => Ok(None),
        }
    }
}

impl FromRequestParts<Arc<App>> for Me {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let me = <Self as OptionalFromRequestParts<_>>::from_request_parts(parts, app).await?;
        me.ok_or_else(|| {
            Problem::new(401, "not_signed_in", "Begin as a guest, or sign in, to do that.")
        })
    }
}

/// A new token, which is shown only this once.
#[derive(Serialize, ToSchema)]
pub struct Session {
    token: String,
    player: view::Player,
}

impl Session {
    pub async fn begin(app: &App, player: &Player) -> Result<Self> {
        let token = chance::secret(40);
        app.store.add_token(&hash(&token), &player.person.id, now()).await?;
        Ok(Self { token, player: player.into() })
    }

    /// The answer that also signs a browser in.
    pub fn with_cookie(self, visitor: &Visitor) -> Response {
        (StatusCode::CREATED, set_cookie(Some(&self.token), visitor), Json(self)).into_response()
    }
}

/// The header that stores a token in the browser, or removes it.
pub fn set_cookie(token: Option<&str>, visitor: &Visitor) -> [(HeaderName, String); 1] {
    let life = if token.is_some() { COOKIE_LIFE } else { Duration::ZERO };
    let cookie = Cookie::build((COOKIE, token.unwrap_or_default())).path("/").max_age(life);
    [(
        header::SET_COOKIE,
        cookie.http_only(true).same_site(SameSite::Lax).secure(visitor.https).to_string(),
    )]
}
