//! The little of a server's API that a bot needs.

use std::time::Duration;

use ninefold_rules::{BadPosition, Mark, Move, Position, Rules};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use ureq::http::{Response, StatusCode};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

/// Longer than the server holds a request that waits for a game to change.
const TIMEOUT: Duration = Duration::from_secs(40);

pub struct Client {
    url: String,
    bearer: String,
    agent: ureq::Agent,
}

#[derive(Deserialize)]
pub struct Game {
    pub id: String,
    /// It grows with every change to the play, from 1.
    pub version: u32,
    pub rules: Rules,
    pub you: Vec<Mark>,
    pub start: String,
    pub moves: Vec<Move>,
    pub position: String,
    pub turn: Mark,
    status: String,
    pub clock: Option<Clock>,
    pub offer: Option<Value>,
}

#[derive(Deserialize)]
pub struct Clock {
    /// Milliseconds left.
    pub x: u64,
    pub o: u64,
    /// In seconds.
    pub increment: u64,
}

#[derive(Deserialize)]
struct Games {
    games: Vec<Game>,
}

/// The server's own word on why it said no.
#[derive(Deserialize)]
struct Problem {
    status: u16,
    detail: String,
}

#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error(transparent)]
    Transport(#[from] ureq::Error),
    #[error("the answer ({status}) is not a Ninefold server's: {reason}")]
    ForeignAnswer { status: StatusCode, reason: ureq::Error },
    #[error("{detail}")]
    Refused { status: u16, detail: String },
}

impl RequestError {
    pub fn is_unauthorised(&self) -> bool {
        matches!(self, Self::Refused { status: 401, .. })
    }

    /// Whether to look again in a moment: the server is away or busy, or the game moved on
    /// meanwhile (409), as when a flag falls or an offer is withdrawn.
    pub fn may_pass(&self) -> bool {
        match self {
            Self::Transport(_) | Self::ForeignAnswer { .. } => true,
            Self::Refused { status, .. } => matches!(status, 408 | 409 | 429 | 500..),
        }
    }
}

impl Game {
    pub fn is_playing(&self) -> bool {
        self.status == "playing"
    }

    pub fn is_my_turn(&self) -> bool {
        self.is_playing() && self.you.contains(&self.turn)
    }

    pub fn parse(&self, position: &str) -> Result<Position, BadPosition> {
        Position::parse(self.rules, position)
    }
}

impl Client {
    pub fn new(url: &str, token: &str) -> Self {
        #[allow(
            deprecated,
            reason = "sqlx builds ring anyway, and the alternative is slow to build"
        )]
        let ring = rustls::crypto::ring::default_provider();
        // This fails only if a provider is installed already.
        _ = ring.install_default();

        let tls = TlsConfig::builder().root_certs(trusted_roots()).build();
        let config = ureq::Agent::config_builder()
            .tls_config(tls)
            .http_status_as_error(false)
            .timeout_global(Some(TIMEOUT));
        Self {
            url: format!("{}/api", url.trim_end_matches('/')),
            bearer: format!("Bearer {token}"),
            agent: config.build().into(),
        }
    }

    /// The games in which the bot has been challenged.
    pub fn challenges(&self) -> Result<Vec<Game>, RequestError> {
        let list: Games = self.get("/challenges")?;
        Ok(list.games)
    }

    /// A long poll: the game once it is newer than this version, or as it is after a while.
    pub fn wait_for_change(&self, id: &str, version: u32) -> Result<Game, RequestError> {
        self.get(&format!("/games/{id}?after={version}"))
    }

    pub fn play(&self, game: &Game, mv: Move) -> Result<Game, RequestError> {
        let body = json!({"ply": game.moves.len(), "move": mv});
        self.post(&format!("/games/{}/moves", game.id), body)
    }

    pub fn forfeit(&self, game: &Game) -> Result<Game, RequestError> {
        self.post(&format!("/games/{}/forfeit", game.id), json!({}))
    }

    pub fn decline_offer(&self, game: &Game) -> Result<Game, RequestError> {
        let request = self.agent.delete(format!("{}/games/{}/offer", self.url, game.id));
        read(request.header("authorization", &self.bearer).call()?)
    }

    fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, RequestError> {
        let request = self.agent.get(format!("{}{path}", self.url));
        read(request.header("authorization", &self.bearer).call()?)
    }

    fn post(&self, path: &str, body: Value) -> Result<Game, RequestError> {
        let request = self.agent.post(format!("{}{path}", self.url));
        read(request.header("authorization", &self.bearer).send_json(body)?)
    }
}

/// The system's authorities, or those of `SSL_CERT_FILE` and `SSL_CERT_DIR`. A system that has none,
/// such as a bare container, gets the public ones that are built in.
fn trusted_roots() -> RootCerts {
    let found = rustls_native_certs::load_native_certs();
    for error in &found.errors {
        eprintln!("some certificates cannot be read: {error}");
    }

    if found.certs.is_empty() {
        return RootCerts::WebPki;
    }
    found.certs.iter().map(|der| Certificate::from_der(der).to_owned()).into()
}

fn read<T: DeserializeOwned>(mut response: Response<ureq::Body>) -> Result<T, RequestError> {
    let status = response.status();
    let foreign = |reason| RequestError::ForeignAnswer { status, reason };
    if status.is_success() {
        return response.body_mut().read_json().map_err(foreign);
    }

    let Problem { status, detail } = response.body_mut().read_json().map_err(foreign)?;
    Err(RequestError::Refused { status, detail })
}
