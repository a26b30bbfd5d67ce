//! The last lines that passed to and from a program, which show its author why it failed.

use std::{
    collections::VecDeque,
    fmt,
    sync::{Arc, Mutex, MutexGuard},
};

/// Enough for a question and a short traceback.
const MAX_LINES: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Input,
    Output,
    Error,
}

/// Its clones share their lines.
#[derive(Clone, Default)]
pub struct Transcript(Arc<Mutex<VecDeque<(Stream, String)>>>);

impl Transcript {
    pub fn add(&self, stream: Stream, line: &str) {
        let mut lines = self.lines();
        if lines.len() == MAX_LINES {
            lines.pop_front();
        }
        lines.push_back((stream, line.replace(char::is_control, " ")));
    }

    pub fn last_error(&self) -> Option<String> {
        let lines = self.lines();
        let found = lines.iter().rfind(|(stream, _)| *stream == Stream::Error);
        found.map(|(_, line)| line.clone())
    }

    fn lines(&self) -> MutexGuard<'_, VecDeque<(Stream, String)>> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (stream, line) in self.lines().iter() {
            let label = match stream {
                Stream::Input => "stdin ",
                Stream::Output => "stdout",
                Stream::Error => "stderr",
            };
            write!(f, "\n  {label} | {line}")?;
        }
        Ok(())
    }
}
