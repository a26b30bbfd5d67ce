//! Builds the page in `OUT_DIR`, and lists its files for `lib.rs` to embed.

use std::io::{Error, Result, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use flate2::{Compression, write::GzEncoder};

/// What the page is built from, relative to this crate.
const SOURCES: [&str; 8] = [
    "index.html",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "vite.config.ts",
    "src",
    "tools",
    "../locales/en",
];

fn main() -> ExitCode {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let page =
        if Path::new("package.json").exists() { build(&out) } else { std::path::absolute("built") };
    if let Err(error) = page.and_then(|page| embed(&page, &out)) {
        println!("cargo::error=The page cannot be built: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn build(out: &Path) -> Result<PathBuf> {
    // The copy has the repository's layout, so that `../locales` lies beside it.
    let work = out.join("work/web");
    fs::create_dir_all(&work)?;

    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        if work.join(source).is_dir() {
            fs::remove_dir_all(work.join(source))?;
        }
        for file in files(Path::new(source))? {
            let copy = work.join(&file);
            fs::create_dir_all(copy.parent().unwrap_or(&work))?;
            fs::copy(&file, copy)?;
        }
    }

    let (lock, installed) = (fs::read("package-lock.json")?, work.join("installed-lock.json"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(&work, &["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }

    npm(&work, &["run", "build"])?;
    Ok(work.join("dist"))
}

fn npm(folder: &Path, args: &[&str]) -> Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let missing =
        |_| Error::other("npm was not found. Install Node.js 20 or later, and build again.");
    let status = Command::new(program)
        .args(args)
        .current_dir(folder)
        .stdout(std::io::stderr())
        .status()
        .map_err(missing)?;
    let failed =
        || Error::other(format!("`npm {}` failed. It needs Node.js 20 or later.", args.join(" ")));
    status.success().then_some(()).ok_or_else(failed)
}

fn embed(page: &Path, out: &Path) -> Result<()> {
    let mut list = String::new();
    for (number, file) in files(page)?.iter().enumerate() {
        let gzipped = out.join(format!("{number}.gz"));
        let mut encoder = GzEncoder::new(fs::File::create(&gzipped)?, Compression::best());
        encoder.write_all(&fs::read(file)?)?;
        encoder.finish()?;
        let path = format!("/{}", file.strip_prefix(page).map_err(Error::other)?.display())
            .replace('\\', "/");
        list += &format!(
            "File {{ path: {path:?}, bytes: include_bytes!({file:?}), gzipped: include_bytes!({gzipped:?}) }},\n"
        );
    }
    fs::write(out.join("files.rs"), format!("[{list}]"))
}

/// A file, or all the files under a folder.
fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let found: Result<Vec<_>> = fs::read_dir(path)?.map(|entry| files(&entry?.path())).collect();
    Ok(found?.concat())
}
