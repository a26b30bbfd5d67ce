//! Backup and restore, and the data of released formats.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::{Value, json};

use crate::accounts::beat;
use crate::client::{Client, at, ply, race};
use crate::site::{Database, Site, failure};

fn back_up(database: &Database) -> PathBuf {
    let file = database.folder.path().join(format!("{}.backup", fastrand::u64(..)));
    let output = database.run(&["backup", file.to_str().unwrap()]);
    assert!(output.status.success(), "{output:?}");
    file
}

fn restore(file: &Path, database: &Database) -> std::process::Output {
    database.run(&["restore", file.to_str().unwrap()])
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
        for path in
            ["/api/games", "/api/leaderboard", "/api/players/Ben", &at(&finished, "/record")]
        {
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
    assert_eq!(served.visitor().get("/api/leaderboard").ok()["players"], json!([]));
    site.kill();
    let before = contents(&site.database);
    assert!(failure(restore(&file, &site.database)).contains("in use"));
    assert_eq!(contents(&site.database), before);
}

/// Each folder of `fixtures` holds a released format's database and backup, and what they answer.
#[test]
fn what_released_versions_stored_opens_whole() {
    let formats =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let formats: Vec<_> = formats.map(|entry| entry.unwrap().path()).collect();
    assert!(!formats.is_empty());
    for format in formats {
        let (copied, restored) = (Database::sqlite(), Database::new());
        std::fs::copy(format.join("ninefold.db"), &copied.url).unwrap();
        assert!(restore(&format.join("ninefold.backup"), &restored).status.success());
        let expected: Value =
            serde_json::from_slice(&std::fs::read(format.join("answers.json")).unwrap()).unwrap();
        for site in [Site::on(&copied), Site::on(&restored)] {
            let ana = Client::new(&site.url, expected["token"].as_str().map(Into::into));
            for (path, answer) in expected["answers"].as_object().unwrap() {
                assert_holds(&ana.get(path).ok(), answer, path);
            }
            ana.post("/api/session", json!({"name": "Ana", "password": "open sesame"})).ok();
        }
    }
}

/// Later versions may add fields.
fn assert_holds(actual: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, value)| assert_holds(&actual[key], value, &format!("{place}.{key}"))),
        Value::Array(items) => {
            assert_eq!(actual.as_array().map(Vec::len), Some(items.len()), "{place}");
            items
                .iter()
                .enumerate()
                .for_each(|(n, item)| assert_holds(&actual[n], item, &format!("{place}[{n}]")));
        }
        _ => assert_eq!(actual, expected, "{place}"),
    }
}

#[test]
fn a_database_from_a_newer_version_is_refused_by_name() {
    let database = Database::new();
    drop(Site::on(&database));
    database.execute(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         SELECT 999, '', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
    );
    let error = failure(database.run(&["serve", "--listen", "127.0.0.1:0"]));
    assert!(error.contains("newer version of Ninefold (format 999)"), "{error}");
}
