//! The Universal Game Interface. Player 1 is X.

mod error;
mod go;
mod options;
mod search;

use std::{
    io::{BufRead, Write},
    sync::Mutex,
    thread::{self, Scope},
    time::Instant,
};

use ninefold_engine::Engine;
use ninefold_rules::{Mark, Outcome, Position, Rules};

use crate::lines::lines;
use error::BadCommand;
use go::Go;
use options::Options;
use search::{Request, SearchThread};

/// Writes whole lines to the other side, from any thread.
type Reply<'a> = &'a (dyn Fn(&str) + Sync);

/// Answers commands until `quit` or the end of the input. A bad line gets an `info string`.
pub fn serve(rules: Rules, input: impl BufRead, output: impl Write + Send) {
    let output = Mutex::new(output);
    let reply = |text: &str| {
        // If no one is listening any more, the input ends too, and with it this function.
        if let Ok(mut output) = output.lock() {
            _ = writeln!(output, "{text}").and_then(|()| output.flush());
        }
    };

    thread::scope(|scope| {
        let mut session = Session::new(scope, &reply, rules);
        for line in lines(input) {
            let obeyed = match line {
                Ok(line) if line == "quit" => {
                    session.stop_search();
                    break;
                }
                Ok(line) => session.obey(&line),
                Err(too_long) if too_long.start.split_whitespace().next() == Some("go") => {
                    // The other side waits for a move, though its limits cannot be read.
                    session.report(too_long.into());
                    session.obey("go movetime 1000")
                }
                Err(too_long) => Err(too_long.into()),
            };
            if let Err(error) = obeyed {
                session.report(error);
            }
        }
        session.finish_search();
    });
}

struct Session<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    reply: Reply<'env>,
    options: Options,
    position: Position,
    /// None until it is first needed, and while the search thread has it.
    engine: Option<Engine>,
    search: Option<SearchThread<'scope>>,
}

impl<'scope, 'env> Session<'scope, 'env> {
    fn new(scope: &'scope Scope<'scope, 'env>, reply: Reply<'env>, rules: Rules) -> Self {
        let (options, position) = (Options::new(rules), Position::new(rules, Mark::X));
        Self { scope, reply, options, position, engine: None, search: None }
    }

    fn obey(&mut self, line: &str) -> Result<(), BadCommand> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words.as_slice() {
            [] => {}
            ["ugi"] => self.identify(),
            ["isready"] => self.get_ready(),
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["setoption", ..] => return Err(BadCommand::MalformedOption),
            ["uginewgame"] => self.new_game(),
            ["position", words @ ..] => self.position = read_position(self.options.rules, words)?,
            ["go", words @ ..] => self.start_search(words),
            ["stop"] => self.stop_search(),
            ["query", words @ ..] => self.answer_query(words)?,
            _ => return Err(BadCommand::UnknownCommand(line.into())),
        }
        Ok(())
    }

    fn report(&self, error: BadCommand) {
        (self.reply)(&format!("info string error: {error}"));
    }

    fn identify(&self) {
        let (version, options) = (env!("CARGO_PKG_VERSION"), self.options.describe());
        (self.reply)(&format!(
            "id name Ninefold {version}\nid author the Ninefold project\n{options}\nugiok"
        ));
    }

    /// Builds the engine ahead of the first search, whose time that would otherwise take.
    fn get_ready(&mut self) {
        let is_searching = self.search.as_ref().is_some_and(SearchThread::is_running);
        if !is_searching {
            self.finish_search();
            self.engine = Some(self.take_engine());
        }
        (self.reply)("readyok");
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), BadCommand> {
        let before = self.options;
        self.options.set(name, value)?;

        if self.options.rules != before.rules {
            self.position = Position::new(self.options.rules, Mark::X);
        }
        if self.options.hash != before.hash {
            self.finish_search();
            self.engine = None;
        }
        Ok(())
    }

    fn new_game(&mut self) {
        self.finish_search();
        if let Some(engine) = &mut self.engine {
            engine.clear();
        }
        self.position = Position::new(self.options.rules, Mark::X);
    }

    fn answer_query(&self, words: &[&str]) -> Result<(), BadCommand> {
        let response = match (words, self.position.outcome()) {
            (["p1turn"], _) => (self.position.turn() == Mark::X).to_string(),
            (["gameover"], outcome) => outcome.is_some().to_string(),
            (["result"], Some(Outcome::X)) => "p1win".into(),
            (["result"], Some(Outcome::O)) => "p2win".into(),
            (["result"], Some(Outcome::Draw)) => "draw".into(),
            (["result"], None) => "none".into(),
            _ => return Err(BadCommand::MalformedQuery),
        };

        (self.reply)(&format!("response {response}"));
        Ok(())
    }

    /// Every `go` gets a `bestmove`, since the other side waits for one.
    fn start_search(&mut self, words: &[&str]) {
        self.finish_search();

        let (position, options) = (self.position, self.options);
        if position.outcome().is_some() {
            self.report(BadCommand::GameOver);
            (self.reply)("bestmove none");
            return;
        }

        let go = Go::parse(words, &position, |error| self.report(error));
        let request = Request { position, options, go, received: Instant::now() };
        let engine = self.take_engine();
        self.search = Some(SearchThread::spawn(self.scope, engine, request, self.reply));
    }

    fn stop_search(&mut self) {
        if let Some(search) = &self.search {
            search.stop();
        }
        self.finish_search();
    }

    /// Waits for any search to end, and takes the engine back from it.
    fn finish_search(&mut self) {
        if let Some(search) = self.search.take() {
            self.engine = search.join();
        }
    }

    fn take_engine(&mut self) -> Engine {
        let mut engine = self.engine.take().unwrap_or_else(|| Engine::new(self.options.hash));
        engine.prepare(self.options.rules);
        engine
    }
}

/// Reads what follows `position`: a start, and any moves from there.
fn read_position(rules: Rules, words: &[&str]) -> Result<Position, BadCommand> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = parts.next().unwrap_or_default();
    let moves = parts.next().unwrap_or_default();

    let mut position = match start {
        ["startpos"] => Position::new(rules, Mark::X),
        ["fen", fields @ ..] => Position::parse(rules, &fields.join(" "))?,
        _ => return Err(BadCommand::MalformedPosition),
    };

    for (number, &text) in (1..).zip(moves) {
        let next = text.parse().and_then(|mv| position.play(mv));
        position =
            next.map_err(|reason| BadCommand::IllegalMove { number, text: text.into(), reason })?;
    }
    Ok(position)
}
