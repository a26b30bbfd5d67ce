//! The searches that have been made, a line each: a position, and then each reply with its chances.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use ninefold_rules::{Move, Position, Rules};

use super::tree::Tree;
use crate::files::write_whole;

/// Why the making of a book cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum BookError {
    #[error("cannot use {path}: {reason}")]
    Read { path: PathBuf, reason: io::Error },
    #[error("cannot use {path}: line {line} is not a search of a book")]
    Damaged { path: PathBuf, line: usize },
    #[error("cannot write {path}: {reason}")]
    Write { path: PathBuf, reason: io::Error },
}

pub struct Journal {
    path: PathBuf,
    text: String,
}

impl Journal {
    /// Adds what it holds to the tree. A file that is not there yet holds nothing.
    pub fn open(path: &Path, rules: Rules, tree: &mut Tree) -> Result<Self, BookError> {
        let path = path.to_owned();
        let text = match fs::read_to_string(&path) {
            Ok(text) => text,
            Err(reason) if reason.kind() == io::ErrorKind::NotFound => String::new(),
            Err(reason) => return Err(BookError::Read { path, reason }),
        };

        for (search, line) in text.lines().zip(1..) {
            let Some((position, replies)) = parse(search, rules) else {
                return Err(BookError::Damaged { path, line });
            };
            tree.add(position, replies);
        }
        Ok(Self { path, text })
    }

    pub fn add(&mut self, position: &Position, replies: &[(Move, f32)]) {
        let replies: String =
            replies.iter().map(|(mv, chances)| format!("\t{mv} {chances}")).collect();
        self.text += &format!("{position}{replies}\n");
    }

    pub fn save(&self) -> Result<(), BookError> {
        write_whole(&self.path, self.text.as_bytes())
            .map_err(|reason| BookError::Write { path: self.path.clone(), reason })
    }
}

fn parse(search: &str, rules: Rules) -> Option<(Position, Vec<(Move, f32)>)> {
    let (position, replies) = search.split_once('\t')?;
    let position = Position::parse(rules, position).ok()?;

    let parse_reply = |reply: &str| {
        let (mv, chances) = reply.split_once(' ')?;
        let (mv, chances) = (mv.parse().ok()?, chances.parse().ok()?);
        let is_sound = position.play(mv).is_ok() && (0.0..=1.0).contains(&chances);
        is_sound.then_some((mv, chances))
    };
    Some((position, replies.split('\t').map(parse_reply).collect::<Option<_>>()?))
}
