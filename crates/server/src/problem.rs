//! The one error type. It decides the status, the message and what is logged.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use ninefold_rules::{BadPosition, IllegalMove};
use ninefold_store::Error;
use ninefold_table::Refusal;
use serde::Serialize;
use utoipa::ToSchema;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Problem {
    status: u16,
    title: &'static str,
    /// Stable, for programs.
    code: &'static str,
    /// A sentence fit to show a player.
    detail: String,
}

impl Problem {
    pub fn new(status: u16, code: &'static str, detail: impl ToString) -> Self {
        let title = StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason());
        Self { status, title: title.unwrap_or_default(), code, detail: detail.to_string() }
    }

    pub fn invalid(detail: impl ToString) -> Self {
        Self::new(422, "bad_request", detail)
    }

    pub fn not_found(detail: &str) -> Self {
        Self::new(404, "not_found", detail)
    }

    pub fn busy() -> Self {
        Self::new(503, "busy", "The server is very busy. Please try again in a moment.")
    }

    pub fn unavailable() -> Self {
        let detail = "The server cannot reach its database just now. Your game is safe, and the time will be given back.";
        Self::new(503, "unavailable", detail)
    }

    pub fn internal(error: impl std::fmt::Display) -> Self {
        tracing::error!(%error, "internal error");
        Self::new(500, "internal", "Something went wrong on the server.")
    }

    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        self.status > 500
    }

    /// Whether the game had moved on.
    pub fn is_conflict(&self) -> bool {
        self.status == 409
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.detail.fmt(f)
    }
}

impl std::error::Error for Problem {}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let advice = match self.status {
            401 => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            429 | 503 => Some([(header::RETRY_AFTER, "1")]),
            _ => None,
        };
        (status, [(header::CONTENT_TYPE, "application/problem+json")], advice, axum::Json(self))
            .into_response()
    }
}

impl From<IllegalMove> for Problem {
    fn from(illegal: IllegalMove) -> Self {
        let (status, code) = match illegal {
            IllegalMove::GameOver => (409, "game_over"),
            IllegalMove::CellTaken => (422, "cell_taken"),
            IllegalMove::WrongBoard { .. } => (422, "wrong_board"),
            IllegalMove::BadMove => (422, "bad_move"),
        };
        Self::new(status, code, illegal)
    }
}

impl From<BadPosition> for Problem {
    fn from(why: BadPosition) -> Self {
        Self::new(422, "bad_position", ninefold_notation::sentence(&why))
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let (status, code) = match refusal {
            Refusal::Illegal(illegal) => return illegal.into(),
            Refusal::NotAPlayer => (403, "not_a_player"),
            Refusal::NotYourTurn => (403, "not_your_turn"),
            Refusal::StalePly(_) => (409, "stale_ply"),
            Refusal::NotStarted => (409, "not_started"),
            Refusal::GameStarted => (409, "game_started"),
            Refusal::NotOver => (409, "game_not_over"),
            Refusal::GameOver => (409, "game_over"),
            Refusal::SeatTaken => (409, "seat_taken"),
            Refusal::NothingToTakeBack => (409, "nothing_to_take_back"),
            Refusal::ComputerPlaysOn => (409, "offer_declined"),
            Refusal::NoClaim => (409, "no_claim"),
            Refusal::TooManyChanges => (409, "too_many_changes"),
        };
        Self::new(status, code, refusal)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::NameTaken => Self::new(409, "name_taken", "That name is taken."),
            Error::Full => {
                tracing::error!("the database's disk is full");
                Self::new(
                    507,
                    "disk_full",
                    "The server's disk is full, so this was not saved. Nothing else is lost.",
                )
            }
            Error::Unavailable(_) | Error::Deadlock => {
                tracing::warn!(%error, "the database is unavailable");
                Self::unavailable()
            }
            Error::Damaged(_) | Error::Newer(_) | Error::InUse(_) => Self::internal(error),
        }
    }
}
