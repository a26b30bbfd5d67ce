//! Another program, spoken to in lines. It ends when this value is dropped.

use std::{
    io::{self, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::Fault;
use crate::lines::lines;

/// How long a program has to end by itself before it is killed.
const GRACE: Duration = Duration::from_millis(200);

/// Why a command cannot be run at all.
#[derive(Debug, thiserror::Error)]
pub enum SpawnError {
    #[error("the command is empty")]
    NoProgram,
    #[error("cannot run {program}: {reason}")]
    CannotRun { program: String, reason: io::Error },
}

pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    /// Runs a program with its arguments, and no shell.
    pub fn spawn(command: &[String]) -> Result<Self, SpawnError> {
        let (program, arguments) = command.split_first().ok_or(SpawnError::NoProgram)?;

        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|reason| SpawnError::CannotRun { program: program.clone(), reason })?;

        // A pipe cannot be read with a deadline, but a channel can.
        let output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let (sender, receiver) = sync_channel(256);
        thread::spawn(move || lines(output).flatten().try_for_each(|line| sender.send(line)));

        Ok(Self { child, lines: receiver })
    }

    pub fn send(&mut self, text: &str) -> Result<(), Fault> {
        let input = self.child.stdin.as_mut().ok_or(Fault::Crash)?;
        input.write_all(format!("{text}\n").as_bytes()).map_err(|_| Fault::Crash)
    }

    /// The next line that is not empty.
    pub fn read_line(&self, deadline: Instant) -> Result<String, Fault> {
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Fault::TimeLoss)?;
            match self.lines.recv_timeout(left) {
                Ok(line) if line.is_empty() => continue,
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => return Err(Fault::TimeLoss),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash),
            }
        }
    }

    /// The rest of the next line that starts with `prefix`.
    pub fn wait_for(&self, prefix: &str, deadline: Instant) -> Result<String, Fault> {
        loop {
            if let Some(rest) = self.read_line(deadline)?.strip_prefix(prefix) {
                return Ok(rest.trim().to_owned());
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Closing its input asks it to end, and its output closes when it has.
        drop(self.child.stdin.take());
        let deadline = Instant::now() + GRACE;
        while self.read_line(deadline).is_ok() {}

        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
