//! The little of a server's API that a bot needs.

use std::time::Duration;

use anyhow::{Context, Result};
use ninefold_rules::{Mark, Move, Position, Rules};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use ureq::http::Response;

pub struct Site {
    url: String,
    bearer: String,
    agent: ureq::Agent,
}

#[derive(Deserialize)]
pub struct Game {
    pub id: String,
    pub version: u32,
    pub rules: Rules,
    pub you: Vec<Mark>,
    pub start: String,
    pub moves: Vec<Move>,
    pub position: String,
    pub turn: Mark,
    pub status: String,
    pub clock: Option<Clock>,
    pub offer: Option<Value>,
}

#[derive(Deserialize)]
pub struct Clock {
    pub x: u64,
    pub o: u64,
    pub increment: u64,
}

#[derive(Deserialize)]
pub struct Games {
    pub games: Vec<Game>,
}

/// The server's own word on why it said no.
#[derive(Debug, Deserialize, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    pub status: u16,
    detail: String,
}

impl Game {
    pub fn is_my_turn(&self) -> bool {
        self.status == "playing" && self.you.contains(&self.turn)
    }

    pub fn read(&self, position: &str) -> Result<Position> {
        Ok(Position::parse(self.rules, position)?)
    }
}

impl Site {
    pub fn new(url: &str, token: &str) -> Self {
        #[allow(
            deprecated,
            reason = "sqlx builds ring anyway, and the alternative is slow to build"
        )]
        let ring = rustls::crypto::ring::default_provider();
        // This fails only if a provider is installed already.
        _ = ring.install_default();
        let config = ureq::Agent::config_builder().http_status_as_error(false);
        let agent = config.timeout_global(Some(Duration::from_secs(40))).build().into();
        Self {
            url: format!("{}/api", url.trim_end_matches('/')),
            bearer: format!("Bearer {token}"),
            agent,
        }
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        read(
            self.agent
                .get(format!("{}{path}", self.url))
                .header("authorization", &self.bearer)
                .call()?,
        )
    }

    pub fn post(&self, path: &str, body: Value) -> Result<Game> {
        read(
            self.agent
                .post(format!("{}{path}", self.url))
                .header("authorization", &self.bearer)
                .send_json(body)?,
        )
    }

    pub fn delete(&self, path: &str) -> Result<Game> {
        read(
            self.agent
                .delete(format!("{}{path}", self.url))
                .header("authorization", &self.bearer)
                .call()?,
        )
    }
}

fn read<T: DeserializeOwned>(mut response: Response<ureq::Body>) -> Result<T> {
    let strange = format!("the answer ({}) is not a Ninefold server's", response.status());
    if response.status().is_success() {
        return response.body_mut().read_json().context(strange);
    }
    Err(response.body_mut().read_json::<Problem>().context(strange)?.into())
}
