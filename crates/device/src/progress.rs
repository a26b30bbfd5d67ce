//! The facts of a player's progress. Each function takes and gives JSON.

use ninefold_api::{Facts, Language, Problem, Progress, read};
use serde_json::Value;

use crate::request::{from_page, to_json};

/// What the stored facts amount to. Those of a newer release are passed over.
pub fn of(facts: &str) -> String {
    let stored: Vec<Value> = from_page(facts);
    let facts: Vec<_> = stored.into_iter().flat_map(serde_json::from_value).collect();

    to_json(&Progress::of(&facts))
}

/// The problem with which a server would refuse these facts, if it would.
pub fn check(facts: &str, language: Language) -> Option<String> {
    let refusal = read::json(facts.as_bytes()).and_then(|facts: Facts| facts.check()).err()?;
    Some(to_json(&Problem::of(&refusal, language)))
}
