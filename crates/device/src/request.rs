//! A request as the page passes it on, and its answer.

use ninefold_api::{Language, Problem, Refusal, Result, read};
use ninefold_table::Millis;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Request {
    pub method: String,
    /// The parts of the path after `/api`, decoded.
    path: Vec<String>,
    query: String,
    /// The time of day, which may be wrong.
    pub now: Millis,
    /// Chance, for whatever is to be drawn.
    pub seed: u32,
}

#[derive(Serialize)]
pub struct Answer {
    status: u16,
    body: String,
    /// The work whose lines make up the body.
    job: Option<u32>,
}

impl Request {
    pub fn path(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T> {
        read::query(&self.query)
    }
}

pub fn json_body<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    read::json(within(read::MAX_JSON, body)?)
}

pub fn within(most: usize, body: &[u8]) -> Result<&[u8]> {
    if body.len() > most { Err(Refusal::BodyTooLarge { most }) } else { Ok(body) }
}

impl Answer {
    pub fn json(value: &impl Serialize) -> Self {
        Self::text(to_json(value))
    }

    pub fn text(body: String) -> Self {
        Self { status: 200, body, job: None }
    }

    pub fn lines_of(job: u32) -> Self {
        Self { job: Some(job), ..Self::text(String::new()) }
    }

    pub fn refusal(refusal: &Refusal, language: Language) -> Self {
        let problem = Problem::of(refusal, language);
        Self { status: problem.status, ..Self::json(&problem) }
    }

    pub fn created(self) -> Self {
        Self { status: 201, ..self }
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an answer is plain data")
}

/// Reads what the page has written itself.
pub fn from_page<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the page is of the same build")
}
