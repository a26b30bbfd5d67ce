//! Games at one screen and against the computer. Each function takes and gives JSON.

mod kept;
mod routes;
mod transaction;

use ninefold_api::{self as api, Language, Problem, Refusal};
use ninefold_table::{self as table, Game, LogEntry, Merge, Person};
use serde::{Deserialize, Serialize};

use self::kept::Update;
use self::transaction::{Halt, Transaction};
use crate::request::{Answer, Request, from_page, to_json};

#[derive(Deserialize)]
struct Call {
    request: Request,
    /// For a game that the request may create.
    new_id: String,
    /// The games that the page has looked up so far, by id, each as JSON. Null where there is none.
    games: Vec<(String, Option<String>)>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    /// The answer holds once these games are stored, all of them or none.
    Answered {
        answer: Answer,
        changed: Vec<Update>,
    },
    /// Ask again with the game of this id.
    Needs(String),
    Unreadable(String),
}

/// Answers a request, unless it is refused. Putting refusals into words would double this module's
/// size, so the page then asks [`answer`] in the large one.
pub fn try_answer(call: &str, body: &[u8]) -> Option<String> {
    answer_with(call, body, |_| None)
}

pub fn answer(call: &str, body: &[u8], language: Language) -> Option<String> {
    answer_with(call, body, |refusal| Some(Answer::refusal(&refusal, language)))
}

fn answer_with(
    call: &str,
    body: &[u8],
    word: impl Fn(Refusal) -> Option<Answer>,
) -> Option<String> {
    let Call { request, new_id, games } = from_page(call);
    let mut transaction = Transaction::new(games, request.now);

    let answer = match routes::route(&mut transaction, &request, body, new_id) {
        Ok(answer) => answer,
        Err(Halt::Refused(refusal)) => word(refusal)?,
        Err(Halt::Needs(id)) => return Some(to_json(&Outcome::Needs(id))),
        Err(Halt::Unreadable(id)) => return Some(to_json(&Outcome::Unreadable(id))),
    };

    // Even before a refusal, a flag may have fallen.
    Some(to_json(&Outcome::Answered { answer, changed: transaction.into_changed() }))
}

/// A game as its last event left it, for a list. None if its events cannot be read.
pub fn show(id: &str, events: &str) -> Option<String> {
    let game = Game::from_log(id, &read_log(events).ok()?)?;
    Some(to_json(&kept::view(&game)))
}

pub fn can_read(events: &str) -> bool {
    read_log(events).is_ok_and(|log| Game::from_log("", &log).is_some())
}

/// The problem with which a server would refuse these events, if it would.
pub fn check(id: &str, events: &str, language: Language) -> Option<String> {
    let refusal = match read_log(events) {
        Ok(log) if log.is_empty() || !api::is_id(id) => Refusal::NoSuchGame,
        Ok(log) => api::replay(id, None, &log, &Person::on_device()).err()?,
        Err(cause) => Refusal::BadField { cause: cause.to_string() },
    };
    Some(to_json(&Problem::of(&refusal, language)))
}

/// How many of our last events follow theirs, in one game. None if ours must be a game of its own.
pub fn merge(ours: &str, theirs: &str) -> Option<usize> {
    match table::merge(&read_log(ours).ok()?, &read_log(theirs).ok()?) {
        Merge::Joined { kept } => Some(kept),
        Merge::Forked => None,
    }
}

fn read_log(events: &str) -> serde_json::Result<Vec<LogEntry>> {
    serde_json::from_str(events)
}
