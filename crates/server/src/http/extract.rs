//! Reading a request, with every failure a refusal.

use std::str::FromStr;
use std::time::Duration;

use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::{header, request::Parts};
use futures_util::StreamExt;
use ninefold_api::{Refusal, read};
use serde::de::DeserializeOwned;

use crate::services::error::{Error, Result};

const BODY_TIME: Duration = Duration::from_secs(15);
/// A body that is over its limit by no more than this is read to its end, or its sender might miss
/// the answer.
const MAX_EXCESS: usize = 4 << 20;

/// A JSON object. No body at all counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        Ok(Self(read::json(&bytes(request, read::MAX_JSON).await?)?))
    }
}

/// A request's body, of at most `limit` bytes.
pub async fn bytes(request: Request, limit: usize) -> Result<Vec<u8>> {
    let read = tokio::time::timeout(BODY_TIME, read_body(request, limit)).await;
    read.map_err(|_| Refusal::BodyTooSlow)?
}

async fn read_body(request: Request, limit: usize) -> Result<Vec<u8>> {
    let stated_length = request.headers().get(header::CONTENT_LENGTH);
    let stated_length = stated_length.and_then(|value| value.to_str().ok()?.parse().ok());
    let mut chunks = request.into_body().into_data_stream();
    let mut body = Vec::new();
    let mut received = 0;

    while stated_length.unwrap_or(received) <= limit + MAX_EXCESS
        && let Some(chunk) = chunks.next().await
    {
        let chunk = chunk.map_err(|_| Refusal::BodyCutOff)?;
        received += chunk.len();
        if received <= limit {
            body.extend_from_slice(&chunk);
        }
    }

    if stated_length.unwrap_or(received) > limit {
        return Err(Refusal::BodyTooLarge { most: limit }.into());
    }
    Ok(body)
}

/// The one parameter in a route's path.
pub struct Param(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Param {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        match Path::<String>::from_request_parts(parts, state).await {
            // PostgreSQL takes no null character, even to look for it.
            Ok(Path(param)) if !param.contains('\0') => Ok(Self(param)),
            _ => Err(Refusal::NoSuchAddress.into()),
        }
    }
}

/// The two parameters in a route's path.
pub struct Params<T>(pub String, pub T);

impl<T: FromStr, S: Send + Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = Path::<[String; 2]>::from_request_parts(parts, state).await.ok();
        let usable = path.filter(|Path(params)| !params.concat().contains('\0'));
        let params =
            usable.and_then(|Path([first, second])| Some(Self(first, second.parse().ok()?)));

        Ok(params.ok_or(Refusal::NoSuchAddress)?)
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Ok(Self(read::query(parts.uri.query().unwrap_or_default())?))
    }
}
