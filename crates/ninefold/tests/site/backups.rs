//! Backup and restore.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::json;

use crate::accounts::beat;
use crate::client::{at, ply, race};
use crate::site::{Database, Site, failure};

fn back_up(database: &Database) -> PathBuf {
    let file = database.folder.path().join(format!("{}.backup", fastrand::u64(..)));
    let output = database.run(&["backup", file.to_str().unwrap()]);
    assert!(output.status.success(), "{output:?}");
    file
}

pub fn restore(file: &Path, database: &Database) -> std::process::Output {
    database.run(&["restore", file.to_str().unwrap()])
}

pub fn move_to_another_database(site: &Site) -> Site {
    let database = Database::new();
    assert!(restore(&back_up(&site.database), &database).status.success());
    Site::on(&database)
}

/// All that a database holds, as text.
pub fn contents(database: &Database) -> String {
    let mut text = String::new();
    GzDecoder::new(std::fs::File::open(back_up(database)).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    text
}

#[test]
fn a_backup_made_while_serving_moves_a_site_to_another_database_and_back() {
    let old = Site::on(&Database::sqlite());
    let (ana, ben) = (old.account("Ana"), old.account("Ben"));
    let (finished, open) = (beat(&ana, &ben), ana.start(json!({"opponent": "local"})));
    let busy = || (0..100).for_each(|_| drop(ben.start(json!({"opponent": "local"}))));
    let (mut file, ()) = race(|| back_up(&old.database), busy);

    for database in &[Database::new(), Database::sqlite()] {
        assert_eq!(String::from_utf8_lossy(&restore(&file, database).stderr), "");
        file = back_up(database);
        let new = Site::on(database);
        let moved = ana.via(&new.url);
        for path in ["/api/games", "/api/me", "/api/players/Ben", &at(&finished, "/record")] {
            assert_eq!(moved.get(path).text, ana.get(path).text);
        }
        assert_eq!(ply(&moved.play(&open, 0, "5-5").ok()), 1);
        new.visitor().post("/api/session", json!({"name": "Ben", "password": "open sesame"})).ok();
    }
}

#[test]
fn restore_refuses_a_damaged_file_and_a_database_in_use() {
    let mut site = Site::new();
    beat(&site.account("Ana"), &site.account("Ben"));
    let file = back_up(&site.database);
    let whole = std::fs::read(&file).unwrap();
    assert!(failure(site.database.run(&["backup", file.to_str().unwrap()])).contains("exists"));

    let mut flipped = whole.clone();
    flipped[whole.len() * 3 / 4] ^= 1;
    let mut newer = GzEncoder::new(Vec::new(), Compression::fast());
    newer.write_all(b"{\"ninefold_backup\":999}\n").unwrap();
    let (empty, bad) = (Database::new(), site.database.folder.path().join("bad"));
    for (bytes, cause) in [
        (&whole[..whole.len() - 1], "damaged"),
        (&whole[..whole.len() / 2], "backup"),
        (&flipped, "backup"),
        (b"", "not a Ninefold backup"),
        (b"[X \"Ana\"]", "not a Ninefold backup"),
        (&newer.finish().unwrap(), "newer version"),
    ] {
        std::fs::write(&bad, bytes).unwrap();
        let error = failure(restore(&bad, &empty));
        assert!(error.contains(cause), "{error}");
    }
    assert!(!Path::new(&empty.url).exists());

    let served = Site::on(&empty);
    assert!(failure(restore(&file, &empty)).contains("in use"));
    served.visitor().get("/api/players/Ana").refused(404, "not_found");
    site.kill();
    let before = contents(&site.database);
    assert!(failure(restore(&file, &site.database)).contains("in use"));
    assert_eq!(contents(&site.database), before);
}
