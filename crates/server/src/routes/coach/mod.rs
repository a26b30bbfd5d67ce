//! The coach's routes. None needs an identity, and none stores anything.

mod advice;
mod lessons;
mod paste;
mod puzzles;
mod review;
mod study;

use std::convert::Infallible;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::sync::watch;

use super::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .merge(advice::routes())
        .merge(lessons::routes())
        .merge(paste::routes())
        .merge(puzzles::routes())
        .merge(review::routes())
        .merge(study::routes())
}

/// A job's reports, each as a line of JSON, for as long as it runs.
fn lines<T: Serialize + Send + Sync + 'static>(reports: watch::Receiver<Option<T>>) -> Response {
    let lines = futures_util::stream::unfold(reports, async |mut reports| {
        reports.changed().await.ok()?;
        let line = serde_json::to_string(&*reports.borrow_and_update()).ok()? + "\n";
        Some((Ok::<_, Infallible>(line), reports))
    });
    // The second header asks a proxy to pass each line on at once.
    let headers =
        [(header::CONTENT_TYPE.as_str(), "application/x-ndjson"), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(lines)).into_response()
}
