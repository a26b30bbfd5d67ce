//! Studies: named chapters, each a tree of moves with comments and arrows.

mod chapter;
mod comment;
mod from_record;
mod to_record;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use chapter::Chapter;
pub use from_record::from_record;
pub use to_record::to_record;

use crate::refusal::{Refusal, Result};

/// The most studies that a server keeps for one player.
pub const MAX_STUDIES: usize = 200;
/// The most bytes in a request that holds a study. It leaves room for spaces and escapes.
pub const MAX_BODY: usize = 512 * 1024;

// `web/src/backend/studyContent.ts` holds the page to the same limits.
const MAX_BYTES: usize = 250_000;
const MAX_CHAPTERS: usize = 64;
const MAX_NAME: usize = 80;

/// The tags of a record that hold the names.
const STUDY_TAG: &str = "Study";
const CHAPTER_TAG: &str = "Chapter";

/// All that a study says: at most 250,000 bytes as compact JSON.
#[derive(Deserialize, Serialize, ToSchema)]
pub struct StudyContent {
    /// One line. Only a study that is stored must have one.
    #[schema(max_length = 80)]
    pub name: String,
    #[schema(min_items = 1, max_items = 64)]
    chapters: Vec<Chapter>,
}

#[derive(Deserialize, ToSchema)]
pub struct StudyChange {
    /// The version that was changed. By default 0, for a new study.
    #[serde(default)]
    pub version: u32,
    pub content: StudyContent,
}

#[derive(Serialize, ToSchema)]
pub struct StoredStudy {
    pub id: String,
    /// It grows with each change.
    pub version: i64,
    pub updated_at: i64,
    /// Whether the caller may change it.
    pub yours: bool,
    pub content: StudyContent,
}

#[derive(Serialize, ToSchema)]
pub struct StudySummary {
    pub id: String,
    pub version: i64,
    pub updated_at: i64,
    pub name: String,
}

#[derive(Default, Serialize, ToSchema)]
pub struct Studies {
    /// The last changed first.
    pub studies: Vec<StudySummary>,
    /// The ids of the last 1,000 that were deleted, so that other devices can delete theirs.
    pub deleted: Vec<String>,
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct StudyVersion {
    /// Refuses with `diverged` if the study has another version.
    pub version: Option<u32>,
}

impl StudyChange {
    /// Refuses what cannot be stored under an id.
    pub fn check(&self, id: &str) -> Result<()> {
        if !crate::is_id(id) {
            return Err(Refusal::BadStudyId);
        }
        if self.content.name.trim().is_empty() {
            return Err(Refusal::NameIsBlank);
        }
        self.content.check()
    }
}

impl StudyContent {
    fn check(&self) -> Result<()> {
        if !(1..=MAX_CHAPTERS).contains(&self.chapters.len()) {
            return Err(Refusal::BadChapterCount { most: MAX_CHAPTERS });
        }
        if serde_json::to_string(self).is_ok_and(|json| json.len() > MAX_BYTES) {
            return Err(Refusal::StudyTooLarge { most: MAX_BYTES });
        }
        check_name(&self.name)?;

        for (number, chapter) in (1..).zip(&self.chapters) {
            chapter.check().map_err(|cause| Refusal::BadChapter { number, cause: cause.into() })?;
        }
        Ok(())
    }
}

fn check_name(name: &str) -> Result<()> {
    if name.chars().count() > MAX_NAME {
        return Err(Refusal::NameTooLong { most: MAX_NAME });
    }
    if name.contains(char::is_control) {
        return Err(Refusal::NameHoldsInvisible);
    }
    Ok(())
}
