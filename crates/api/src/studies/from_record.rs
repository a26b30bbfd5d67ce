//! The games of a text as a study, with a chapter for each.

use ninefold_notation::{AnnotatedGame, AnnotatedMove, Line, ReadError, Reader};
use ninefold_rules::{Mark, Move, Position};

use super::chapter::{Chapter, ChapterMove, MAX_GLYPH, Notes};
use super::{CHAPTER_TAG, MAX_CHAPTERS, MAX_NAME, STUDY_TAG, StudyContent};
use crate::paste::PasteOptions;
use crate::refusal::{Refusal, Result};

/// With `partial`, a game that cannot be read is left out, unless all are.
pub fn from_record(text: &[u8], options: &PasteOptions) -> Result<StudyContent> {
    let mut games = Vec::new();
    let mut first_error = None;

    for game in Reader::new(text, options.reading())?.with_notes() {
        match game {
            Ok(game) => games.push(game),
            Err(error) if options.is_partial() => first_error = first_error.or(Some(error)),
            Err(error) => return Err(error.into()),
        }
        if games.len() > MAX_CHAPTERS {
            return Err(Refusal::BadChapterCount { most: MAX_CHAPTERS });
        }
    }

    let first = games.first().ok_or_else(|| first_error.unwrap_or(ReadError::Empty))?;
    let study = StudyContent {
        name: as_a_name(tag(first, STUDY_TAG).unwrap_or_default()),
        chapters: games.iter().map(chapter_of).collect(),
    };

    study.check()?;
    Ok(study)
}

fn chapter_of(game: &AnnotatedGame) -> Chapter {
    let AnnotatedGame { start, main_line, .. } = game;
    let mut branches = Vec::new();
    graft(&mut branches, &[], &main_line.moves);

    let mut moves = Vec::new();
    flatten(branches, 1, &mut moves);

    let mut notes = None;
    add_comments(&mut notes, &main_line.comments);

    let players: Vec<_> = ["X", "O"].into_iter().filter_map(|mark| tag(game, mark)).collect();
    let is_the_usual_start = *start == Position::new(start.rules(), Mark::X);
    Chapter {
        name: as_a_name(tag(game, CHAPTER_TAG).unwrap_or(&players.join(" – "))),
        rules: Some(start.rules()),
        position: (!is_the_usual_start).then(|| start.to_string()),
        notes,
        moves,
    }
}

/// A move, and all that follows it.
struct Branch {
    mv: Move,
    glyph: String,
    notes: Option<Notes>,
    replies: Vec<Branch>,
}

/// Adds a line to the branches of its position. Lines that begin alike become one. What is said
/// `before` a side line goes to its first move.
fn graft(branches: &mut Vec<Branch>, before: &[String], moves: &[AnnotatedMove]) {
    let Some((first, rest)) = moves.split_first() else { return };

    let index = branches.iter().position(|branch| branch.mv == first.mv).unwrap_or(branches.len());
    if index == branches.len() {
        branches.push(Branch { mv: first.mv, glyph: String::new(), notes: None, replies: vec![] });
    }

    let branch = &mut branches[index];
    if branch.glyph.is_empty() {
        branch.glyph = first.glyph.chars().take(MAX_GLYPH).collect();
    }
    add_comments(&mut branch.notes, before);
    add_comments(&mut branch.notes, &first.comments);
    graft(&mut branch.replies, &[], rest);

    for Line { comments, moves } in &first.side_lines {
        graft(branches, comments, moves);
    }
}

fn flatten(branches: Vec<Branch>, ply: usize, moves: &mut Vec<ChapterMove>) {
    for Branch { mv, glyph, notes, replies } in branches {
        moves.push(ChapterMove { ply, mv, glyph, notes });
        flatten(replies, ply + 1, moves);
    }
}

fn add_comments(notes: &mut Option<Notes>, comments: &[String]) {
    for comment in comments {
        notes.get_or_insert_default().add_comment(comment);
    }
}

fn tag<'a>(game: &'a AnnotatedGame, wanted: &str) -> Option<&'a str> {
    let found = game.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
    found.map(|(_, value)| value.as_str())
}

fn as_a_name(text: &str) -> String {
    text.replace(char::is_control, " ").trim().chars().take(MAX_NAME).collect()
}
