//! Lists the folders beside this file for `lib.rs` to embed, so that a new language needs no code.

use std::io::Result;
use std::path::PathBuf;
use std::{env, fs};

/// The files that the Rust reads. `web/tools/messages.ts` lists those that the page does not.
const FILES: [&str; 11] = [
    "explanations",
    "gatherings",
    "language",
    "lessons",
    "notation",
    "opening-names",
    "phrases",
    "previews",
    "refusals",
    "terminal",
    "terms",
];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=.");

    let mut translations = Vec::new();
    for entry in fs::read_dir(".")? {
        let tag = entry?.file_name().to_string_lossy().into_owned();
        if tag != "en" && PathBuf::from(&tag).join("language.ftl").exists() {
            translations.push(format!("({tag:?}, {})", text_of(&tag)?));
        }
    }
    translations.sort();

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("english.rs"), text_of("en")?)?;
    fs::write(out.join("translations.rs"), format!("&[{}]", translations.join(",\n")))
}

/// A string literal of a language's files, less their comments.
fn text_of(tag: &str) -> Result<String> {
    let mut text = String::new();
    for file in FILES {
        let source = fs::read_to_string(format!("{tag}/{file}.ftl"))?;
        let lines = source.lines().filter(|line| !line.starts_with('#'));
        text.extend(lines.flat_map(|line| [line, "\n"]));
    }
    Ok(format!("{text:?}"))
}
