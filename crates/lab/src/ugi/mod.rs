//! The Universal Game Interface. Player 1 is X.

mod go;
mod options;

use std::{
    fmt::Display,
    io::{BufRead, Write},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, Scope, ScopedJoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use ninefold_engine::{Engine, Level, Limits, Report, Score};
use ninefold_rules::{Mark, Outcome, Position, Rules};

use crate::lines::lines;
use go::Go;
use options::Options;

/// Answers commands until `quit` or the end of the input. A bad line gets an `info string`.
pub fn serve(rules: Rules, input: impl BufRead, output: impl Write + Send) {
    let output = Mutex::new(output);
    // If no one is listening any more, the input ends too, and with it this function.
    let say = |line: &dyn Display| {
        if let Ok(mut output) = output.lock() {
            _ = writeln!(output, "{line}").and_then(|()| output.flush());
        }
    };
    thread::scope(|scope| {
        let options = Options::new(rules);
        let position = Position::new(rules, Mark::X);
        let mut ugi = Ugi { scope, say: &say, options, position, engine: None, thinking: None };
        for line in lines(input) {
            if line.as_ref().is_ok_and(|line| line == "quit") {
                return ugi.stop();
            }
            if let Err(error) = line.map_err(Into::into).and_then(|line| ugi.obey(&line)) {
                say(&format_args!("info string error: {error:#}"));
            }
        }
        ugi.finish();
    });
}

struct Ugi<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    say: &'env (dyn Fn(&dyn Display) + Sync),
    options: Options,
    position: Position,
    /// Away while it thinks, and until it is first needed.
    engine: Option<Engine>,
    thinking: Option<Thinking<'scope>>,
}

struct Thinking<'scope> {
    thread: ScopedJoinHandle<'scope, Engine>,
    stopped: Arc<AtomicBool>,
    endless: bool,
}

impl Ugi<'_, '_> {
    fn obey(&mut self, line: &str) -> Result<()> {
        let say = self.say;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["ugi"] => say(&format_args!(
                "id name Ninefold {}\nid author the Ninefold project\n{}\nugiok",
                env!("CARGO_PKG_VERSION"),
                self.options.describe()
            )),
            ["isready"] => {
                if self.thinking.as_ref().is_none_or(|thinking| thinking.thread.is_finished()) {
                    self.engine = Some(self.take_engine());
                }
                say(&"readyok");
            }
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["setoption", ..] => bail!("expected setoption name NAME value VALUE"),
            ["uginewgame"] => {
                self.finish();
                self.engine.iter_mut().for_each(Engine::clear);
                self.position = Position::new(self.options.rules, Mark::X);
            }
            ["position", ref words @ ..] => self.position = position(self.options.rules, words)?,
            ["go", ref words @ ..] => {
                ensure!(self.position.outcome().is_none(), "the game is over: there is no move");
                self.go(Go::parse(words, &self.position)?);
            }
            ["stop"] => self.stop(),
            ["query", ref words @ ..] => {
                say(&format_args!("response {}", query(&self.position, words)?));
            }
            _ => bail!("unknown command {line:?}"),
        }
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        let before = self.options;
        self.options.set(name, value)?;
        if self.options.rules != before.rules {
            self.position = Position::new(self.options.rules, Mark::X);
        }
        if self.options.hash != before.hash {
            self.finish();
            self.engine = None;
        }
        Ok(())
    }

    fn go(&mut self, go: Go) {
        self.finish();
        let start = Instant::now();
        let (say, options, position) = (self.say, self.options, self.position);
        let (mut engine, endless) = (self.take_engine(), go.is_endless());
        let stopped = Arc::new(AtomicBool::new(false));
        let told = stopped.clone();
        let thread = self.scope.spawn(move || {
            let stop = || told.load(Relaxed) || go.time.is_some_and(|time| start.elapsed() >= time);
            let mut best = None;
            if options.level == Level::MAX {
                let limits = Limits { lines: options.lines, threads: options.threads, ..go.limits };
                let tell = |report: &Report| say(&info(report, start.elapsed()));
                let report = engine.search(&position, limits, &stop, tell);
                tell(&report);
                // In `classic` many moves are equal, and `choose` varies among them.
                best = report.best_move().filter(|_| options.rules != Rules::Classic);
            }
            let best =
                best.or_else(|| engine.choose(&position, options.level, fastrand::u64(..), &stop));
            while go.infinite && !told.load(Relaxed) {
                thread::park();
            }
            best.inspect(|best| say(&format_args!("bestmove {best}")));
            engine
        });
        self.thinking = Some(Thinking { thread, stopped, endless });
    }

    fn take_engine(&mut self) -> Engine {
        self.finish();
        let mut engine = self.engine.take().unwrap_or_else(|| Engine::new(self.options.hash));
        engine.prepare(self.options.rules);
        engine
    }

    fn stop(&mut self) {
        self.thinking.iter_mut().for_each(|thinking| thinking.endless = true);
        self.finish();
    }

    /// Lets a search reach its limit, or stops it if it has none.
    fn finish(&mut self) {
        if let Some(Thinking { thread, stopped, endless }) = self.thinking.take() {
            stopped.store(endless, Relaxed);
            thread.thread().unpark();
            self.engine = thread.join().ok();
        }
    }
}

fn position(rules: Rules, words: &[&str]) -> Result<Position> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let mut position = match parts.next().unwrap_or_default() {
        ["startpos"] => Position::new(rules, Mark::X),
        ["fen", fields @ ..] => Position::parse(rules, &fields.join(" "))?,
        _ => bail!("expected position startpos or position fen POSITION, then any moves"),
    };
    for (number, text) in (1..).zip(parts.next().unwrap_or_default()) {
        let next = text.parse().and_then(|play| position.play(play));
        position = next.with_context(|| format!("move {number}, {text:?}, is illegal"))?;
    }
    Ok(position)
}

fn query(position: &Position, words: &[&str]) -> Result<String> {
    Ok(match (words, position.outcome()) {
        (["p1turn"], _) => (position.turn() == Mark::X).to_string(),
        (["gameover"], outcome) => outcome.is_some().to_string(),
        (["result"], Some(Outcome::X)) => "p1win".into(),
        (["result"], Some(Outcome::O)) => "p2win".into(),
        (["result"], Some(Outcome::Draw)) => "draw".into(),
        (["result"], None) => "none".into(),
        _ => bail!("expected query p1turn, query gameover or query result"),
    })
}

fn info(report: &Report, elapsed: Duration) -> String {
    let Report { depth, nodes, lines } = report;
    let (time, nps) = (elapsed.as_millis(), (*nodes as f64 / elapsed.as_secs_f64()) as u64);
    let lines = (1..).zip(lines).map(|(rank, line)| {
        let score = match line.score {
            Score::WinIn(moves) => format!("mate {moves}"),
            Score::LossIn(moves) => format!("mate -{moves}"),
            Score::Draw => "cp 0".into(),
            Score::Estimate(value) => format!("cp {value}"),
        };
        let moves: String = line.moves.iter().map(|play| format!(" {play}")).collect();
        format!("info depth {depth} multipv {rank} score {score} nodes {nodes} nps {nps} time {time} pv{moves}")
    });
    lines.collect::<Vec<_>>().join("\n")
}
