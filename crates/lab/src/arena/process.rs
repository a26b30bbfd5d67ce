//! Another program, spoken to in lines. It ends when this value is dropped.

use std::{
    io::{self, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::{
    Fault,
    transcript::{Stream, Transcript},
};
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
    pub transcript: Transcript,
}

impl Process {
    /// Runs a program with its arguments, and no shell.
    pub fn spawn(command: &[String]) -> Result<Self, SpawnError> {
        let (program, arguments) = command.split_first().ok_or(SpawnError::NoProgram)?;

        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(|reason| SpawnError::CannotRun { program: program.clone(), reason })?;

        // A pipe cannot be read with a deadline, but a channel can.
        let output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let errors = BufReader::new(child.stderr.take().expect("the errors are piped"));
        let (sender, receiver) = sync_channel(256);
        let transcript = Transcript::default();

        let (held_open, shared) = (sender.clone(), transcript.clone());
        thread::spawn(move || lines(output).flatten().try_for_each(|line| sender.send(line)));
        thread::spawn(move || {
            lines(errors).flatten().for_each(|line| shared.add(Stream::Error, &line));
            // A program counts as ended only once its last words are in the transcript.
            drop(held_open);
        });

        Ok(Self { child, lines: receiver, transcript })
    }

    pub fn send(&mut self, text: &str) -> Result<(), Fault> {
        self.transcript.add(Stream::Input, text);

        let input = self.child.stdin.as_mut().ok_or(Fault::Crash)?;
        if input.write_all(format!("{text}\n").as_bytes()).is_err() {
            self.wait_for_its_end();
            return Err(Fault::Crash);
        }
        Ok(())
    }

    /// The next line that is not empty.
    pub fn read_line(&self, deadline: Instant) -> Result<String, Fault> {
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Fault::TimeLoss)?;
            match self.lines.recv_timeout(left) {
                Ok(line) if line.is_empty() => continue,
                // A search's reports would push the question out of the transcript.
                Ok(line) if line.starts_with("info ") => return Ok(line),
                Ok(line) => {
                    self.transcript.add(Stream::Output, &line);
                    return Ok(line);
                }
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

    fn wait_for_its_end(&self) {
        let deadline = Instant::now() + GRACE;
        while self.read_line(deadline).is_ok() {}
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Closing its input asks it to end, and its output closes when it has.
        drop(self.child.stdin.take());
        self.wait_for_its_end();

        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
