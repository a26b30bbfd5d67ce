//! An SQLite database's files: who may read them, and who may serve them.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use serde_json::json;

use super::{FORMAT_1, refusal_to_serve};
use crate::site::{Database, Site, ninefold};

fn mode(path: impl AsRef<Path>) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn files(database: &Database) -> [String; 3] {
    ["", "-wal", "-shm"].map(|suffix| format!("{}{suffix}", database.url))
}

#[test]
fn a_database_is_private_also_if_it_was_left_readable() {
    let mut site = Site::on(&Database::sqlite());
    let me = site.guest();
    assert_eq!(files(&site.database).map(mode), [0o600; 3]);

    site.kill();
    for file in files(&site.database) {
        fs::set_permissions(file, Permissions::from_mode(0o644)).unwrap();
    }
    site.restart();
    assert_eq!(files(&site.database).map(mode), [0o600; 3]);
    me.via(&site.url).get("/api/me").ok();
}

#[test]
fn only_the_folders_that_are_made_for_a_database_are_made_private() {
    let home = tempfile::tempdir().unwrap();
    fs::set_permissions(&home, Permissions::from_mode(0o755)).unwrap();
    let file = home.path().join("data/ninefold.db");

    let mut restore = ninefold();
    restore.args(["restore", &format!("{FORMAT_1}/ninefold.backup"), "--database"]).arg(&file);
    assert!(restore.output().unwrap().status.success());
    assert_eq!([home.path(), file.parent().unwrap(), &file].map(mode), [0o755, 0o700, 0o600]);
}

#[test]
fn a_file_that_is_no_database_is_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "These are my notes, and not a database of any kind at all.").unwrap();
    fs::set_permissions(&notes, Permissions::from_mode(0o644)).unwrap();

    assert!(refusal_to_serve(notes.to_str().unwrap()).contains("not a database"));
    assert_eq!((mode(&notes), fs::read_dir(&folder).unwrap().count()), (0o644, 1));
}

#[test]
fn a_file_has_one_server_at_a_time() {
    let mut site = Site::on(&Database::sqlite());
    let ana = site.account("Ana");
    let link = site.database.folder.path().join("link.db");
    symlink(&site.database.url, &link).unwrap();

    for name in [&site.database.url, link.to_str().unwrap()] {
        let error = refusal_to_serve(name);
        assert!(error.contains("another server is using it"), "{error}");
    }
    let game = ana.start(json!({"opponent": "local"}));
    assert!(site.database.run(&["backup", "site.backup"]).status.success());
    assert!(site.database.run(&["reset-password", "Ana"]).status.success());

    site.restart();
    assert_eq!(site.visitor().look(&game)["id"], game["id"]);
}
