//! Builds the page in `OUT_DIR`, and lists its files for `lib.rs` to embed.

mod wasm;

use std::io::{Error, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use libdeflater::{CompressionLvl, Compressor};

/// What the page is built from, relative to this crate.
const SOURCES: [&str; 8] = [
    "index.html",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "vite.config.ts",
    "src",
    "tools",
    "../locales",
];

fn main() -> ExitCode {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    // Clippy reads only the Rust, and need not wait for the page.
    if cfg!(clippy) {
        fs::write(out.join("files.rs"), "[]").expect("OUT_DIR takes files");
        return ExitCode::SUCCESS;
    }

    // A packaged crate carries the built page in place of its sources.
    let has_sources = Path::new("package.json").exists();
    let page = if has_sources { build(&out) } else { std::path::absolute("built") };

    if let Err(error) = page.and_then(|page| embed(&page, &out)) {
        println!("cargo::error=The page cannot be built: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Builds the page from a copy of its sources, and gives the folder that holds it.
fn build(out: &Path) -> Result<PathBuf> {
    // The copy has the repository's layout, so that `../locales` lies beside it.
    let work = out.join("work/web");
    fs::create_dir_all(&work)?;

    copy_sources(&work)?;
    install_packages(&work)?;
    let modules = wasm::build(out)?;
    npm(&work, &["run", "build"], modules.as_deref())?;
    Ok(work.join("dist"))
}

fn copy_sources(work: &Path) -> Result<()> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        if work.join(source).is_dir() {
            fs::remove_dir_all(work.join(source))?;
        }

        for file in files(Path::new(source))? {
            let copy = work.join(&file);
            fs::create_dir_all(copy.parent().unwrap_or(work))?;
            fs::copy(&file, copy)?;
        }
    }
    Ok(())
}

/// Installs what the lock file lists, unless an earlier build has.
fn install_packages(work: &Path) -> Result<()> {
    let lock = fs::read("package-lock.json")?;
    let installed_lock = work.join("installed-lock.json");
    if fs::read(&installed_lock).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }

    npm(work, &["ci", "--omit=dev", "--no-audit", "--no-fund"], None)?;
    fs::write(installed_lock, lock)
}

/// `modules` is the folder of the WebAssembly, for `tools/webAssembly.ts`.
fn npm(folder: &Path, args: &[&str], modules: Option<&Path>) -> Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let mut command = Command::new(program);
    command.args(args).current_dir(folder).stdout(std::io::stderr());
    command.env("NINEFOLD_WASM", modules.unwrap_or(Path::new("")));

    let problem = match command.status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(_) => format!("`npm {}` failed. It needs Node.js 20 or later.", args.join(" ")),
        Err(_) => "npm was not found. Install Node.js 20 or later, and build again.".into(),
    };
    Err(Error::other(problem))
}

/// Writes a gzipped copy of each of the page's files, and the Rust that lists both.
fn embed(page: &Path, out: &Path) -> Result<()> {
    let mut list = String::new();

    for (number, file) in files(page)?.iter().enumerate() {
        let gzipped = out.join(format!("{number}.gz"));
        gzip(file, &gzipped)?;

        let relative = file.strip_prefix(page).map_err(Error::other)?;
        let path = format!("/{}", relative.display()).replace('\\', "/");
        list += &format!(
            "File {{ path: {path:?}, bytes: include_bytes!({file:?}), gzipped: include_bytes!({gzipped:?}) }},\n"
        );
    }

    fs::write(out.join("files.rs"), format!("[{list}]"))
}

/// libdeflate's best is a twentieth smaller than zlib's.
fn gzip(file: &Path, gzipped: &Path) -> Result<()> {
    let bytes = fs::read(file)?;
    let mut compressor = Compressor::new(CompressionLvl::best());

    let mut room = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(&bytes, &mut room).map_err(Error::other)?;
    fs::write(gzipped, &room[..length])
}

/// A file, or all the files under a folder.
fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let found: Result<Vec<_>> = fs::read_dir(path)?.map(|entry| files(&entry?.path())).collect();
    Ok(found?.concat())
}
