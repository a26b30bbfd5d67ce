//! Reading a request, with every failure a [`Problem`].

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::{header, request::Parts};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::problem::{Problem, Result};

const MAX_BODY: usize = 16 * 1024;
const BODY_TIME: Duration = Duration::from_secs(15);

/// A JSON object of at most `LIMIT` bytes. No body at all counts as `{}`.
pub struct Body<T, const LIMIT: usize = MAX_BODY>(pub T);

/// An object with nothing in it.
#[derive(Deserialize, Serialize, ToSchema)]
pub struct Empty {}

impl<T: DeserializeOwned, S: Sync, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let bytes = bytes(request, LIMIT).await?;
        let json = if bytes.is_empty() { b"{}" } else { &bytes[..] };
        let malformed = |cause| {
            Problem::new(400, "bad_json", format!("The body is not a JSON object: {cause}."))
        };
        let mut object = Value::Object(serde_json::from_slice(json).map_err(malformed)?);
        make_whole(&mut object);
        let invalid = |cause| Problem::invalid(format!("The request is not valid: {cause}."));
        serde_path_to_error::deserialize(object).map(Self).map_err(invalid)
    }
}

/// In JSON, `8.0` is the same number as `8`.
fn make_whole(value: &mut Value) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        Value::Number(number) => {
            let whole = number.as_f64().filter(|real| real.fract() == 0.0 && real.abs() < 1e15);
            *number = whole.map_or(number.clone(), |whole| (whole as i64).into());
        }
        _ => {}
    }
}

/// A request's body, of at most `limit` bytes.
pub async fn bytes(request: Request, limit: usize) -> Result<Bytes> {
    let too_large =
        || Problem::new(413, "too_large", format!("The body may have at most {limit} bytes."));
    let stated = request
        .headers()
        .get(header::CONTENT_LENGTH)
        .and_then(|value| value.to_str().ok()?.parse().ok());
    let mut chunks = request.into_body().into_data_stream();
    let read = async {
        let (mut body, mut length) = (Vec::new(), 0);
        // A body somewhat over the limit is read to its end, or its sender might miss the answer.
        while stated.unwrap_or(length) <= limit + (4 << 20)
            && let Some(chunk) = chunks.next().await
        {
            let chunk =
                chunk.map_err(|_| Problem::new(400, "bad_body", "The body was cut off."))?;
            length += chunk.len();
            if length <= limit {
                body.extend_from_slice(&chunk);
            }
        }
        if stated.unwrap_or(length) > limit { Err(too_large()) } else { Ok(body.into()) }
    };
    let too_slow = |_| Problem::new(408, "too_slow", "The body took too long to arrive.");
    tokio::time::timeout(BODY_TIME, read).await.map_err(too_slow)?
}

/// The one parameter in a route's path.
pub struct Param(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Param {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        match axum::extract::Path::<String>::from_request_parts(parts, state).await {
            Ok(path) if !path.contains('\0') => Ok(Self(path.0)),
            _ => Err(Problem::not_found("There is nothing at this address.")),
        }
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query
            .map(|query| Self(query.0))
            .map_err(|rejection| Problem::invalid(rejection.body_text()))
    }
}
