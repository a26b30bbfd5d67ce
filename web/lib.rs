//! The files of the page, as `build.rs` built them.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

pub struct File {
    /// Such as `/index.html`.
    pub path: &'static str,
    pub bytes: &'static [u8],
    pub gzipped: &'static [u8],
}

pub static FILES: &[File] = &include!(concat!(env!("OUT_DIR"), "/files.rs"));
