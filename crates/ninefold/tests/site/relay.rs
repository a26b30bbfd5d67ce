//! A relay on loopback between a server and PostgreSQL, which can fail as a network does: by
//! passing on nothing, and closing nothing.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex};

use crate::site::{Database, wait_until};

pub struct Relay {
    /// The database, by way of this relay.
    pub database: Arc<Database>,
    shared: Arc<Shared>,
}

/// What is lost of a transaction, and with it everything later on its connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Commit,
    AnswerToCommit,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    is_silent: bool,
    is_closed: bool,
    /// For each connection so far, whether it will never pass on anything again.
    is_dead: Vec<bool>,
    /// The text that marks the transaction to be lost.
    trap: Option<(String, Loss)>,
}

impl Relay {
    pub fn before(database: &Database) -> Self {
        let target = database.url.split(['@', '/']).nth(3).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = database.url.replace(&target, &listener.local_addr().unwrap().to_string());
        let shared = Arc::<Shared>::default();

        let relay = Self { database: Database::at(url), shared: shared.clone() };
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                shared.join(near, TcpStream::connect(&target).unwrap());
            }
        });
        relay
    }

    pub fn go_silent(&self) {
        self.shared.change(|state| state.is_silent = true);
    }

    /// As after a freeze: what was held back arrives.
    pub fn thaw(&self) {
        self.shared.change(|state| state.is_silent = false);
    }

    /// As after a failover: only new connections work.
    pub fn fail_over(&self) {
        self.shared.change(|state| state.is_dead.fill(true));
        self.thaw();
    }

    /// Sets a trap for the transaction that stores this move.
    pub fn lose(&self, loss: Loss, mv: &str) {
        self.shared.change(|state| state.trap = Some((format!("\"{mv}\""), loss)));
    }

    pub fn wait_for_the_loss(&self) {
        wait_until(|| self.shared.state.lock().unwrap().trap.is_none());
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.shared.change(|state| state.is_closed = true);
    }
}

impl Shared {
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state.lock().unwrap());
        self.changed.notify_all();
        result
    }

    fn join(self: &Arc<Self>, near: TcpStream, far: TcpStream) {
        let connection = self.change(|state| {
            state.is_dead.push(false);
            state.is_dead.len() - 1
        });

        for (from, to) in [(&near, &far), (&far, &near)] {
            let (shared, from, to) = (self.clone(), from.try_clone(), to.try_clone());
            std::thread::spawn(move || shared.pass_on(connection, &from?, &to?));
        }
    }

    fn pass_on(
        &self,
        connection: usize,
        mut from: &TcpStream,
        mut to: &TcpStream,
    ) -> std::io::Result<()> {
        to.set_nodelay(true)?;
        let mut buffer = [0; 16_384];
        let mut loss = None;

        loop {
            let length = from.read(&mut buffer).unwrap_or(0);
            let is_held = |state: &mut State| state.is_silent || state.is_dead[connection];
            let state = self.state.lock().unwrap();
            let mut state =
                self.changed.wait_while(state, |it| is_held(it) && !it.is_closed).unwrap();
            if length == 0 || state.is_closed {
                return to.shutdown(Shutdown::Both);
            }

            let text = String::from_utf8_lossy(&buffer[..length]);
            let trap = state.trap.as_ref().filter(|(marker, _)| text.contains(marker));
            loss = loss.or(trap.map(|(_, loss)| *loss));

            if text.contains("COMMIT") && loss.is_some() {
                (state.is_dead[connection], state.trap) = (true, None);
                if loss == Some(Loss::Commit) {
                    continue;
                }
            }
            drop(state);
            to.write_all(&buffer[..length])?;
        }
    }
}
