//! A visitor of a site.

use std::fmt;
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};
use ureq::http::{HeaderMap, Request};

use crate::site::eventually;

#[derive(Clone)]
pub struct Client {
    pub url: String,
    pub token: Option<String>,
    agent: ureq::Agent,
    language: Option<String>,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub text: String,
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?} {}", self.status, self.headers, self.text)
    }
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(matches!(self.status, 200 | 201), "{self:?}");
        self.json()
    }

    /// Asserts that this is a problem of this status and code, and returns its sentence.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        assert_eq!(
            (self.status, self.json()["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        assert_eq!(self.headers["content-type"], "application/problem+json");
        self.json()["detail"].as_str().unwrap().into()
    }
}

/// The path of a game, or of something under it.
pub fn at(game: &Value, tail: &str) -> String {
    format!("/api/games/{}{tail}", game["id"].as_str().unwrap())
}

pub fn is_connected(game: &Value, mark: &str) -> bool {
    game["players"][mark]["connected"] == true
}

pub fn ply(game: &Value) -> usize {
    game["moves"].as_array().unwrap().len()
}

impl Client {
    pub fn new(url: &str, token: Option<String>) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        Self {
            url: url.into(),
            token,
            language: None,
            agent: config.timeout_global(Some(Duration::from_secs(60))).build().into(),
        }
    }

    /// The same person, with this `Accept-Language`.
    pub fn reading(&self, language: &str) -> Self {
        Self { language: Some(language.into()), ..self.clone() }
    }

    /// The same person at another server.
    pub fn via(&self, url: &str) -> Self {
        Self::new(url, self.token.clone())
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Reply, ureq::Error> {
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        let headers = headers
            .iter()
            .copied()
            .chain(bearer.as_deref().map(|bearer| ("authorization", bearer)))
            .chain(self.language.as_deref().map(|language| ("accept-language", language)));
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.fold(request, |request, (name, value)| request.header(name, value));
        let response = if body.is_empty() {
            self.agent.run(request.body(())?)
        } else {
            self.agent.run(request.body(body)?)
        };
        let (head, mut body) = response?.into_parts();
        let bytes = body.read_to_vec()?;
        let text = String::from_utf8_lossy(&bytes).into();
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, bytes, text })
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        self.try_send(method, path, headers, body).unwrap()
    }

    pub fn ask(&self, method: &str, path: &str, body: Value) -> Reply {
        self.send(
            method,
            path,
            &[("content-type", "application/json")],
            body.to_string().as_bytes(),
        )
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.ask("POST", path, body)
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, &[], b"")
    }

    /// The holder of the token that this request makes.
    #[track_caller]
    pub fn session(&self, path: &str, body: Value) -> Self {
        Self::new(&self.url, self.post(path, body).ok()["token"].as_str().map(Into::into))
    }

    /// Starts a game, by default with X for this player and X to begin.
    #[track_caller]
    pub fn start(&self, mut setup: Value) -> Value {
        for choice in ["mark", "first"] {
            setup.as_object_mut().unwrap().entry(choice).or_insert("x".into());
        }
        self.post("/api/games", setup).ok()
    }

    pub fn act(&self, game: &Value, action: &str) -> Reply {
        self.post(&at(game, &format!("/{action}")), json!({}))
    }

    pub fn play(&self, game: &Value, ply: usize, mv: &str) -> Reply {
        self.post(&at(game, "/moves"), json!({"ply": ply, "move": mv}))
    }

    /// Plays moves from where the game is, in turn with `other`, and returns the game then.
    #[track_caller]
    pub fn play_with(&self, other: &Self, game: &Value, moves: &str) -> Value {
        let turns = moves.split(' ').zip([self, other].into_iter().cycle());
        turns.fold(self.look(game), |game, (mv, player)| player.play(&game, ply(&game), mv).ok())
    }

    #[track_caller]
    pub fn look(&self, game: &Value) -> Value {
        self.get(&at(game, "")).ok()
    }

    /// The game, once it is as wanted.
    #[track_caller]
    pub fn until(&self, game: &Value, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| Some(self.look(game)).filter(&wanted))
    }

    pub fn try_watch(&self, game: &Value, origin: Option<&str>) -> Result<Socket, String> {
        self.try_open(&at(game, "/ws"), origin)
    }

    pub fn inbox(&self) -> Socket {
        self.try_open("/api/me/ws", None).unwrap()
    }

    pub fn try_open(&self, path: &str, origin: Option<&str>) -> Result<Socket, String> {
        let url = format!("{}{path}", self.url.replace("http", "ws"));
        let mut request = url.into_client_request().unwrap();
        let headers = [
            ("cookie", self.token.as_ref().map(|token| format!("ninefold={token}"))),
            ("origin", origin.map(Into::into)),
        ];
        for (name, value) in headers.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        tungstenite::client(request, stream)
            .map(|(socket, _)| Socket(socket))
            .map_err(|error| error.to_string())
    }

    pub fn watch(&self, game: &Value) -> Socket {
        self.try_watch(game, None).unwrap()
    }

    /// Connects to a game as a browser does, and returns once that counts.
    pub fn attend(&self, game: &Value) -> Tab {
        let mut socket = self.watch(game);
        socket.until(|_| true);
        socket.keep_open()
    }
}

#[derive(Debug)]
pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// Answers the server's pings from now on.
    pub fn keep_open(mut self) -> Tab {
        let tab = Tab(self.0.get_ref().try_clone().unwrap());
        std::thread::spawn(move || while self.0.read().is_ok() {});
        tab
    }

    /// The first state pushed that is as wanted.
    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| match self.0.read().unwrap() {
            Message::Text(text) => Some(serde_json::from_str(&text).unwrap()).filter(&wanted),
            _ => None,
        })
    }
}

/// An open WebSocket, which is cut when this is dropped.
pub struct Tab(TcpStream);

impl Drop for Tab {
    fn drop(&mut self) {
        let _ = self.0.shutdown(Shutdown::Both);
    }
}

/// Does something so many times at the same moment, given the number of each.
pub fn together<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(count), &work);

    std::thread::scope(|scope| {
        let run = |number| {
            scope.spawn(move || {
                start.wait();
                work(number)
            })
        };
        let threads: Vec<_> = (0..count).map(run).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Does two things at the same moment.
pub fn race<A: Send, B: Send>(
    a: impl FnOnce() -> A + Send,
    b: impl FnOnce() -> B + Send,
) -> (A, B) {
    let start = std::sync::Barrier::new(2);
    std::thread::scope(|scope| {
        let a = scope.spawn(|| {
            start.wait();
            a()
        });
        start.wait();
        let b = b();
        (a.join().unwrap(), b)
    })
}
