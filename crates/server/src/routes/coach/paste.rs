//! Reading what a visitor pastes or uploads.

use axum::extract::{Request, State};
use axum::{Extension, Json};
use ninefold_notation::{Assume, Reader, Refusal, Spelling};
use ninefold_rules::{Outcome, Record, Rules};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::study::Study;
use crate::extract::{self, Query};
use crate::guard::Visitor;
use crate::problem::{Problem, Result};
use crate::routes::{Routes, Shared};

const MAX_BYTES: usize = 1 << 20;
const MAX_GAMES: usize = 10_000;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(paste))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Reading {
    /// By default, whichever spelling is legal.
    from: Option<Spelling>,
    /// For games that name none.
    rules: Option<Rules>,
}

#[derive(Serialize, ToSchema)]
struct Paste {
    /// At least one. A position is a game of no moves.
    games: Vec<Pasted>,
}

#[derive(Serialize, ToSchema)]
struct Pasted {
    study: Study,
    /// The name of X's player.
    #[schema(required)]
    x: Option<String>,
    #[schema(required)]
    o: Option<String>,
    #[schema(required)]
    result: Option<Outcome>,
}

impl From<Record> for Pasted {
    fn from(record: Record) -> Self {
        let name =
            |mark| record.tags.iter().find(|(tag, _)| tag == mark).map(|(_, name)| name.clone());
        Self { study: Study::of(&record), x: name("X"), o: name("O"), result: record.result }
    }
}

/// Read games or positions in any spelling and encoding, up to 1 MB
#[utoipa::path(post, path = "/api/paste", params(Reading), request_body(content = String, content_type = "text/plain"), responses((status = 200, body = Paste)))]
async fn paste(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Query(reading): Query<Reading>,
    request: Request,
) -> Result<Json<Paste>> {
    let _slot = app.coach.admit(&visitor)?;
    let text = extract::bytes(request, MAX_BYTES).await?;
    let assume = Assume { spelling: reading.from, rules: reading.rules };
    let read = move || {
        Reader::new(&text[..], assume)?
            .take(MAX_GAMES + 1)
            .map(|game| game.map(Pasted::from))
            .collect()
    };
    let games: std::result::Result<Vec<_>, Refusal> =
        tokio::task::spawn_blocking(read).await.map_err(Problem::internal)?;
    match games {
        Ok(games) if games.len() <= MAX_GAMES => Ok(Json(Paste { games })),
        Ok(_) => Err(Problem::new(
            413,
            "too_large",
            format!("A text may hold at most {MAX_GAMES} games."),
        )),
        Err(refusal @ Refusal::Ambiguous { .. }) => Err(Problem::new(422, "ambiguous", refusal)),
        Err(refusal) => Err(Problem::new(422, "unreadable", refusal)),
    }
}
