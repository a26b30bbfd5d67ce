//! The link and QR code that bring a friend to a game.

use axum::extract::State;
use axum::http::{HeaderMap, header, uri::Authority};
use axum::{Extension, Json};
use fast_qr::{QRBuilder, convert::svg::SvgBuilder};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Routes, Shared};
use crate::extract::Param;
use crate::guard::Visitor;
use crate::problem::{Problem, Result};

const NOT_IN_A_URL: &AsciiSet =
    &CONTROLS.add(b'#').add(b'%').add(b'"').add(b'<').add(b'>').add(b' ');

pub fn routes() -> Routes {
    Routes::new().routes(routes!(invitation))
}

#[derive(Serialize, ToSchema)]
struct Invitation {
    url: String,
    /// The same as a QR code, in a `data:` URL.
    qr: String,
}

/// Get the link to a game
#[utoipa::path(get, path = "/api/games/{id}/invitation", params(("id" = String, Path)), responses((status = 200, body = Invitation)))]
async fn invitation(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Param(id): Param,
    headers: HeaderMap,
) -> Result<Json<Invitation>> {
    let game = app.games.fresh(&id).await?;
    let bad_host = || Problem::invalid("The request names no usable host.");
    let host = headers
        .get(header::HOST)
        .and_then(|host| Authority::try_from(host.as_bytes()).ok())
        .ok_or_else(bad_host)?;
    let site = match &app.settings.lan_url {
        Some(url) if matches!(host.host(), "localhost" | "127.0.0.1" | "[::1]") => url.clone(),
        _ => format!("{}://{host}", if visitor.https { "https" } else { "http" }),
    };
    let url = format!("{site}/game/{}", game.id);
    let svg =
        SvgBuilder::default().to_str(&QRBuilder::new(url.clone()).build().map_err(|_| bad_host())?);
    Ok(Json(Invitation {
        url,
        qr: format!("data:image/svg+xml,{}", utf8_percent_encode(&svg, NOT_IN_A_URL)),
    }))
}
