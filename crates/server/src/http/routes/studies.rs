//! Studies, and their records.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use ninefold_api::studies::{
    self, MAX_BODY, StoredStudy, Studies, StudyChange, StudyContent, StudySummary, StudyVersion,
};
use ninefold_api::{Empty, MAX_PASTE, PasteOptions, read};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{self, Param, Query};
use crate::http::respond::{Answer, Created, done, download};
use crate::http::visitor::Visitor;
use crate::services::error::Result;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_studies))
        .routes(routes!(show_study, put_study, delete_study))
        .routes(routes!(study_record))
        .routes(routes!(study_from_record))
        .routes(routes!(study_to_record))
}

/// List my studies
#[utoipa::path(get, path = "/api/studies", responses((status = 200, body = Studies)))]
async fn list_studies(State(app): AppState, me: Option<Me>) -> Answer<Studies> {
    app.services.studies.list(me.as_ref()).await.map(Json)
}

/// Get anyone's study
#[utoipa::path(get, path = "/api/studies/{id}", params(("id" = String, Path)), responses((status = 200, body = StoredStudy)))]
async fn show_study(State(app): AppState, Param(id): Param, me: Option<Me>) -> Answer<StoredStudy> {
    app.services.studies.show(&id, me.as_ref()).await.map(Json)
}

/// Make or replace a study of mine, up to 512 KB
///
/// The caller draws the id of a new one: 12 letters and digits. If the study has changed since the
/// given version, the answer is `diverged`. The same content again changes nothing.
#[utoipa::path(put, path = "/api/studies/{id}", params(("id" = String, Path)), request_body = StudyChange, responses((status = 200, body = StudySummary), (status = 201, body = StudySummary)))]
async fn put_study(
    State(app): AppState,
    visitor: Visitor,
    Param(id): Param,
    me: Me,
    request: Request,
) -> Created<StudySummary> {
    let change = read::json(&extract::bytes(request, MAX_BODY).await?)?;
    let (study, is_new) = app.services.studies.put(visitor.address, id, &me, change).await?;

    let status = if is_new { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(study)))
}

/// Delete a study of mine
#[utoipa::path(delete, path = "/api/studies/{id}", params(("id" = String, Path), StudyVersion), responses((status = 200, body = Empty)))]
async fn delete_study(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Query(StudyVersion { version }): Query<StudyVersion>,
) -> Answer<Empty> {
    app.services.studies.delete(&id, &me, version).await.map(done)
}

/// Get anyone's study as records, one for each chapter
#[utoipa::path(get, path = "/api/studies/{id}/record", params(("id" = String, Path)), responses((status = 200, body = String, content_type = "text/plain")))]
async fn study_record(State(app): AppState, Param(id): Param) -> Result<Response> {
    Ok(download("study", app.services.studies.record(&id).await?))
}

/// Read a text of up to 1 MB as a study, with a chapter for each game
///
/// Nothing is stored. With `partial`, games that cannot be read are left out.
#[utoipa::path(post, path = "/api/studies/from-record", params(PasteOptions), request_body(content = String, content_type = "text/plain"), responses((status = 200, body = StudyContent)))]
async fn study_from_record(
    State(app): AppState,
    visitor: Visitor,
    Query(options): Query<PasteOptions>,
    request: Request,
) -> Answer<StudyContent> {
    let text = extract::bytes(request, MAX_PASTE);
    let reader = move |text: &[u8]| studies::from_record(text, &options);
    app.services.coach.read(visitor.address, text, reader).await.map(Json)
}

/// Check a study that need not be stored, and write it as records
#[utoipa::path(post, path = "/api/studies/to-record", request_body = StudyContent, responses((status = 200, body = String, content_type = "text/plain")))]
async fn study_to_record(
    State(app): AppState,
    visitor: Visitor,
    request: Request,
) -> Result<Response> {
    let body = extract::bytes(request, MAX_BODY);
    let reader = |body: &[u8]| studies::to_record(&read::json(body)?);
    Ok(download("study", app.services.coach.read(visitor.address, body, reader).await?))
}
