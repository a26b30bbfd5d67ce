//! `backup`, `restore` and `reset-password` touch only what is ours.

use std::fs;
use std::sync::Arc;

use super::FORMAT_1;
use crate::backups::contents;
use crate::site::{Database, Site, eventually, failure};

const BACKUP: [&str; 2] = ["backup", "site.backup"];
const RESET: [&str; 2] = ["reset-password", "Ana"];

#[tokio::main(flavor = "current_thread")]
async fn column(database: &Database, sql: &'static str) -> Vec<String> {
    sqlx::query_scalar(sql).fetch_all(&mut database.connect().await).await.unwrap()
}

fn tables(database: &Database) -> Vec<String> {
    let sql = if database.is_sqlite() {
        "SELECT name FROM sqlite_schema WHERE type = 'table'"
    } else {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'"
    };
    column(database, sql)
}

/// Another program's database.
fn shop() -> Arc<Database> {
    let database = Database::new();
    if database.is_sqlite() {
        fs::write(&database.url, "").unwrap();
    }

    database.execute("CREATE TABLE orders (item TEXT); INSERT INTO orders VALUES ('teapot')");
    database
}

#[test]
fn a_mistyped_file_is_not_created() {
    let database = Database::sqlite();

    for command in [BACKUP, RESET] {
        assert!(failure(database.run(&command)).contains("no such file"));
    }
    assert_eq!(fs::read_dir(&database.folder).unwrap().count(), 0);
}

#[test]
fn an_unrelated_database_is_refused_and_unchanged() {
    let database = shop();
    let file = fs::read(&database.url).ok();

    for command in [BACKUP, RESET] {
        assert!(failure(database.run(&command)).contains("not a Ninefold database"));
    }
    assert_eq!(tables(&database), ["orders"]);
    assert_eq!(fs::read(&database.url).ok(), file);
}

#[test]
fn a_newer_database_and_one_that_another_program_migrates_are_not_backed_up() {
    let database = Database::new();
    drop(Site::on(&database));

    database.execute(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         SELECT 999, '', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
    );
    assert!(failure(database.run(&BACKUP)).contains("newer version of Ninefold (format 999)"));

    database.execute("UPDATE _sqlx_migrations SET checksum = substr(checksum, 2)");
    assert!(failure(database.run(&BACKUP)).contains("another program's database"));
    assert!(!database.folder.path().join(BACKUP[1]).exists());
}

#[test]
fn a_backup_leaves_an_older_database_as_it_is() {
    let old = Database::sqlite();
    let file = fs::read(format!("{FORMAT_1}/ninefold.db")).unwrap();
    fs::write(&old.url, &file).unwrap();

    assert!(old.run(&BACKUP).status.success());
    assert_eq!(fs::read_dir(&old.folder).unwrap().count(), 2);
    assert!(contents(&old).starts_with("{\"ninefold_backup\":1}\n"));
    assert!(fs::read(&old.url).unwrap() == file);
}

#[test]
fn a_backup_has_every_table_of_ours_and_no_other() {
    let database = shop();
    drop(Site::on(&database));

    let backup = contents(&database);
    for table in tables(&database) {
        let is_ours = table != "orders" && table != "_sqlx_migrations";
        assert_eq!(backup.contains(&format!("{{\"table\":\"{table}\"}}")), is_ours, "{table}");
    }
}

#[test]
fn an_older_backup_fills_a_database_that_was_served_and_spares_another_programs_tables() {
    let database = shop();
    drop(Site::on(&database));

    // PostgreSQL takes a moment to see that the server has gone.
    let restore = || database.run(&["restore", &format!("{FORMAT_1}/ninefold.backup")]);
    let output = eventually(|| {
        Some(restore()).filter(|it| !String::from_utf8_lossy(&it.stderr).contains("its servers"))
    });
    assert!(output.status.success(), "{output:?}");

    assert_eq!(column(&database, "SELECT item FROM orders"), ["teapot"]);
    Site::on(&database).visitor().get("/api/players/Ana").ok();
}
