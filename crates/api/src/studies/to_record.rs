//! A study as records, one for each chapter.

use ninefold_notation::{AnnotatedGame, AnnotatedMove, Line};

use super::chapter::{Chapter, ChapterMove, Notes};
use super::{CHAPTER_TAG, STUDY_TAG, StudyContent};
use crate::refusal::Result;

pub fn to_record(study: &StudyContent) -> Result<String> {
    study.check()?;

    let mut records = Vec::new();
    for chapter in &study.chapters {
        records.push(game_of(&study.name, chapter)?.to_string());
    }
    Ok(records.join("\n"))
}

fn game_of(study_name: &str, chapter: &Chapter) -> Result<AnnotatedGame> {
    let start = chapter.start()?;
    let main_line = Line { comments: comments_of(&chapter.notes), ..line_of(&chapter.moves) };
    let end = main_line.moves.iter().fold(start, |position, it| position.play_unchecked(it.mv));

    let names = [(STUDY_TAG, study_name), (CHAPTER_TAG, &chapter.name)];
    let given = names.into_iter().filter(|(_, name)| !name.is_empty());
    let tags = given.map(|(tag, name)| (tag.into(), name.into())).collect();

    Ok(AnnotatedGame { tags, start, main_line, result: end.outcome() })
}

/// The main line of all that follows one position, with the rest as its side lines.
fn line_of(mut moves: &[ChapterMove]) -> Line {
    let mut line = Line::default();

    while let Some(main) = moves.first() {
        let mut branches = moves.chunk_by(|_, next| next.ply > main.ply);
        let main_branch = branches.next().unwrap_or_default();

        line.moves.push(AnnotatedMove {
            mv: main.mv,
            glyph: main.glyph.clone(),
            comments: comments_of(&main.notes),
            side_lines: branches.map(line_of).collect(),
        });
        moves = &main_branch[1..];
    }
    line
}

fn comments_of(notes: &Option<Notes>) -> Vec<String> {
    notes.iter().filter_map(Notes::to_comment).collect()
}
