//! Another program, spoken to in lines. It ends when this value is dropped.

use std::{
    io::{BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, sync_channel},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use super::Fault;
use crate::lines::lines;

pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    /// The command is split into words as a shell would, but no shell runs it.
    pub fn start(command: &str) -> Result<Self> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().with_context(|| format!("{command:?} is not a command"))?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        let output = BufReader::new(child.stdout.take().context("the program has no output")?);
        let (sender, receiver) = sync_channel(256);
        thread::spawn(move || lines(output).flatten().try_for_each(|line| sender.send(line)));
        Ok(Self { child, lines: receiver })
    }

    pub fn say(&mut self, text: &str) -> Result<(), Fault> {
        let input = self.child.stdin.as_mut().ok_or(Fault::Crash)?;
        input.write_all(format!("{text}\n").as_bytes()).map_err(|_| Fault::Crash)
    }

    /// The rest of the next line that starts with `prefix`.
    pub fn hear(&self, prefix: &str, deadline: Instant) -> Result<String, Fault> {
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Fault::TimeLoss)?;
            match self.lines.recv_timeout(left) {
                Ok(line) if line.starts_with(prefix) && !line.is_empty() => {
                    return Ok(line[prefix.len()..].trim().to_owned());
                }
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return Err(Fault::TimeLoss),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            }
        }
    }
}

impl Drop for Process {
    /// Closing its input asks it to end. It has a moment to do so by itself.
    fn drop(&mut self) {
        self.child.stdin = None;
        _ = self.hear("\n", Instant::now() + Duration::from_millis(200));
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
