//! From what a service returns to a response.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use futures_util::stream;
use ninefold_api::{Empty, Language, Problem, Refusal};
use serde::Serialize;

use crate::services::coach::Reports;
use crate::services::error::{Error, Result};
use crate::services::seating::Seated;
use crate::services::snapshot::GameJson;

pub type Answer<T> = Result<Json<T>>;
pub type Created<T> = Result<(StatusCode, Json<T>)>;

pub fn created<T>(new: T) -> (StatusCode, Json<T>) {
    (StatusCode::CREATED, Json(new))
}

pub fn done((): ()) -> Json<Empty> {
    Json(Empty {})
}

/// The guard finds the refusal, and makes it a [`problem`] in the visitor's language.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        Extension(Arc::new(self.0)).into_response()
    }
}

pub fn problem(refusal: &Refusal, language: Language) -> Response {
    let problem = Problem::of(refusal, language);
    let status = StatusCode::from_u16(problem.status).expect("a refusal has a real status");
    let advice = match status {
        StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
        StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
            Some([(header::RETRY_AFTER, "1")])
        }
        _ => None,
    };

    let content_type = [(header::CONTENT_TYPE, "application/problem+json")];
    (status, content_type, advice, Json(problem)).into_response()
}

impl IntoResponse for GameJson {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

impl IntoResponse for Seated {
    fn into_response(self) -> Response {
        let status = if self.is_new { StatusCode::CREATED } else { StatusCode::OK };
        (status, self.game).into_response()
    }
}

/// A text file to save.
pub fn download(name: &str, text: impl Into<Body>) -> Response {
    attachment(&format!("{name}.txt"), "text/plain", text.into())
}

pub fn spreadsheet(name: &str, csv: Vec<u8>) -> Response {
    attachment(&format!("{name}.csv"), "text/csv", csv.into())
}

fn attachment(file: &str, content_type: &str, body: Body) -> Response {
    let headers = [
        (header::CONTENT_TYPE, format!("{content_type}; charset=utf-8")),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"ninefold-{file}\"")),
    ];
    (headers, body).into_response()
}

/// A job's reports, each as a line of JSON, for as long as it runs.
pub fn json_lines<T: Serialize + Send + Sync + 'static>(reports: Reports<T>) -> Response {
    let lines = stream::unfold(reports, async |mut reports| {
        reports.changed().await.ok()?;
        let json = serde_json::to_string(&*reports.borrow_and_update()).ok()?;
        Some((Ok::<_, Infallible>(json + "\n"), reports))
    });

    // The second header asks a proxy to pass each line on at once.
    let headers = [("content-type", "application/x-ndjson"), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(lines)).into_response()
}
