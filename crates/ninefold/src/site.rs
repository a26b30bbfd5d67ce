use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold_web::File;

const ASSETS: &str = "assets";
const WORKER: &str = "sw.js";

/// A file at the top of the site. Unlike an asset, it has the same name in every version.
struct RootFile {
    name: &'static str,
    /// Its path in the build, which also has a page and a worker for the server.
    source: &'static str,
    /// Text that every version of it holds, and a stranger's file would not.
    signature: &'static str,
}

/// Each needs those before it, and the assets.
const ROOT_FILES: [RootFile; 3] = [
    RootFile {
        name: "manifest.webmanifest",
        source: "/manifest.webmanifest",
        signature: r#"{"name":"Ninefold","#,
    },
    RootFile {
        name: "index.html",
        source: "/static.html",
        signature: r#"title" content="Ninefold""#,
    },
    RootFile { name: WORKER, source: "/static-sw.js", signature: "Ninefold service worker" },
];

/// Write the game as static files, which work from any web host with no server
#[derive(clap::Args)]
pub struct Site {
    /// Where to write them. An earlier site in it is replaced, and other files are left alone
    folder: PathBuf,
}

impl Site {
    pub fn run(self) -> Result<()> {
        write_site(ninefold_web::FILES, &self.folder)?;

        writeln!(io::stdout(), "Wrote the site to {}", self.folder.display())?;
        writeln!(
            io::stdout(),
            "Put its files on any web host. Opening index.html from the disk does not work."
        )?;
        Ok(())
    }
}

fn write_site(build: &[File], folder: &Path) -> Result<()> {
    let files = site_files(build)?;
    ensure!(!folder.is_file(), "{} is a file; name a folder", folder.display());

    let earlier_assets = earlier_assets(folder)?;
    for &(name, bytes) in &files {
        let path = folder.join(name);
        let is_free = earlier_assets.contains(&path)
            || read(&path)?.is_none_or(|found| found == bytes || is_signed(name, &found));
        ensure!(is_free, "{} is not Ninefold's; move it, or choose another folder", path.display());
    }

    let assets = folder.join(ASSETS);
    fs::create_dir_all(&assets).with_context(|| format!("cannot create {}", assets.display()))?;
    for &(name, bytes) in &files {
        write_whole(&folder.join(name), bytes)?;
    }

    for path in earlier_assets {
        if !files.iter().any(|(name, _)| folder.join(name) == path) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}

/// The name and content of each file, in an order that keeps a site whole while it is replaced.
fn site_files(build: &[File]) -> Result<Vec<(&'static str, &'static [u8])>> {
    ensure!(
        build.iter().any(|file| file.path.ends_with(".wasm")),
        "This build has no WebAssembly. Run `rustup target add wasm32-unknown-unknown` and build again."
    );

    let named = build.iter().map(|file| (file.path.trim_start_matches('/'), file.bytes));
    let mut files: Vec<_> = named.filter(|(name, _)| Path::new(name).starts_with(ASSETS)).collect();

    for RootFile { name, source, .. } in ROOT_FILES {
        let file = build.iter().find(|file| file.path == source);
        files.push((name, file.with_context(|| format!("this build lacks {source}"))?.bytes));
    }
    Ok(files)
}

fn is_signed(name: &str, content: &[u8]) -> bool {
    let text = String::from_utf8_lossy(content);
    ROOT_FILES.iter().any(|file| file.name == name && text.contains(file.signature))
}

/// The assets of a site that is in the folder already. Its service worker lists them.
fn earlier_assets(folder: &Path) -> Result<Vec<PathBuf>> {
    let assets = folder.join(ASSETS);
    let worker = read(&folder.join(WORKER))?.unwrap_or_default();
    if !is_signed(WORKER, &worker) || !assets.is_dir() {
        return Ok(Vec::new());
    }

    let worker = String::from_utf8_lossy(&worker);
    let mut listed = Vec::new();
    for entry in assets.read_dir().with_context(|| format!("cannot read {}", assets.display()))? {
        let name = entry?.file_name();
        if worker.contains(&format!("\"{ASSETS}/{}\"", name.to_string_lossy())) {
            listed.push(assets.join(name));
        }
    }
    Ok(listed)
}

/// The content of a file, if there is one.
fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Ok(content) => Ok(Some(content)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// A file gets its name only once it is whole. The next run would take half of one for a stranger's.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_file_name(".ninefold-unfinished");

    fs::write(&unfinished, bytes)
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(path: &'static str, text: &'static str) -> File {
        File { path, bytes: text.as_bytes(), gzipped: &[] }
    }

    /// The real page, with a module whether or not this build has any.
    fn build() -> Vec<File> {
        let real = ninefold_web::FILES.iter().map(|file| File { ..*file });
        real.chain([file("/assets/games-12345678.wasm", "module")]).collect()
    }

    fn text(path: PathBuf) -> String {
        fs::read_to_string(path).unwrap()
    }

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = folder.read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn writes_the_static_page_into_a_new_folder() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("public/game");

        write_site(&build(), &folder).unwrap();

        assert_eq!(names_in(&folder), ["assets", "index.html", "manifest.webmanifest", "sw.js"]);
        assert_eq!(text(folder.join("assets/games-12345678.wasm")), "module");
        assert!(text(folder.join("index.html")).contains("Content-Security-Policy"));
        assert!(text(folder.join("sw.js")).contains(r#""isStatic":true"#));
        for RootFile { name, .. } in ROOT_FILES {
            assert!(is_signed(name, &fs::read(folder.join(name)).unwrap()), "{name}");
        }
    }

    #[test]
    fn replaces_an_earlier_site_and_leaves_other_files() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let earlier = [
            file("/assets/old.wasm", "old"),
            file("/assets/inter-license.txt", "old"),
            file("/manifest.webmanifest", r#"{"name":"Ninefold","old":true}"#),
            file("/static.html", r#"<meta name="old-title" content="Ninefold">"#),
            file(
                "/static-sw.js",
                r#""assets/old.wasm" "assets/inter-license.txt" "Ninefold service worker""#,
            ),
        ];
        write_site(&earlier, folder).unwrap();
        fs::write(folder.join("CNAME"), "mine").unwrap();
        fs::write(folder.join("assets/photo.png"), "mine").unwrap();

        write_site(&build(), folder).unwrap();
        write_site(&build(), folder).unwrap();

        assert!(!folder.join("assets/old.wasm").exists());
        assert!(text(folder.join("assets/inter-license.txt")).contains("Inter"));
        assert!(text(folder.join("index.html")).contains("<title>Ninefold"));
        assert_eq!(text(folder.join("CNAME")), "mine");
        assert_eq!(text(folder.join("assets/photo.png")), "mine");
    }

    #[test]
    fn writes_nothing_where_a_strangers_file_is_in_the_way() {
        for name in ["index.html", "sw.js", "manifest.webmanifest", "assets/inter-license.txt"] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, "My page about Ninefold").unwrap();

            let error = write_site(&build(), folder.path()).unwrap_err();

            assert!(error.to_string().contains(&format!("{name} is not Ninefold's")), "{error}");
            assert_eq!(names_in(path.parent().unwrap()).len(), 1);
            assert_eq!(text(path), "My page about Ninefold");
        }
    }

    #[test]
    fn refuses_a_file_for_a_folder() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let error = write_site(&build(), file.path()).unwrap_err();
        assert!(error.to_string().ends_with("is a file; name a folder"), "{error}");
    }

    #[test]
    fn refuses_a_build_without_webassembly() {
        let error = site_files(&[file("/static.html", ""), file("/assets/a.js", "")]).unwrap_err();
        assert_eq!(
            error.to_string(),
            "This build has no WebAssembly. Run `rustup target add wasm32-unknown-unknown` and build again."
        );
    }
}
