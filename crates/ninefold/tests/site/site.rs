//! A database, and server processes on it.

use std::io::Read;
use std::process::{Child, Command, Output, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::{AnyConnection, Connection};

use crate::client::Client;

/// This build's binary, or the one that `NINEFOLD_BIN` names.
pub fn ninefold() -> Command {
    Command::new(std::env::var_os("NINEFOLD_BIN").unwrap_or(env!("CARGO_BIN_EXE_ninefold").into()))
}

pub fn postgres() -> Option<String> {
    std::env::var("NINEFOLD_TEST_POSTGRES").ok()
}

/// Asks until there is an answer. The limit is there only to end a test that has failed.
#[track_caller]
pub fn eventually<T>(mut ask: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(began.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    eventually(|| is_so().then_some(true));
}

/// The one line with which a command failed.
#[track_caller]
pub fn failure(output: Output) -> String {
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
    error
}

pub struct Database {
    pub url: String,
    pub folder: tempfile::TempDir,
    small_disk: bool,
}

impl Database {
    pub fn new() -> Arc<Self> {
        postgres().map_or_else(Self::sqlite, |server| Self::on(&server))
    }

    pub fn sqlite() -> Arc<Self> {
        let folder = tempfile::tempdir().unwrap();
        Arc::new(Self {
            url: folder.path().join("a site?.db").display().to_string(),
            folder,
            small_disk: false,
        })
    }

    /// An SQLite file on a disk of 4 MB that only its server sees.
    pub fn on_a_small_disk() -> Arc<Self> {
        let folder = tempfile::tempdir().unwrap();
        Arc::new(Self {
            url: folder.path().join("site.db").display().to_string(),
            folder,
            small_disk: true,
        })
    }

    /// A new database on a PostgreSQL server.
    pub fn on(server: &str) -> Arc<Self> {
        let name = format!("test_{}", fastrand::u64(..));
        let folder = tempfile::tempdir().unwrap();
        let admin = Self { url: format!("{server}/postgres"), folder, small_disk: false };
        admin.execute(&format!("CREATE DATABASE {name}"));
        Arc::new(Self { url: format!("{server}/{name}"), ..admin })
    }

    /// The same database under another URL.
    pub fn at(url: String) -> Arc<Self> {
        Arc::new(Self { url, folder: tempfile::tempdir().unwrap(), small_disk: false })
    }

    pub fn is_sqlite(&self) -> bool {
        !self.url.contains("://")
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let file = format!("sqlite:{}", self.url.replace('?', "%3F"));
        AnyConnection::connect(if self.is_sqlite() { &file } else { &self.url }).await.unwrap()
    }

    #[tokio::main(flavor = "current_thread")]
    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    /// Runs a command on this database.
    pub fn run(&self, args: &[&str]) -> Output {
        ninefold()
            .args(args)
            .args(["--database", &self.url])
            .current_dir(&self.folder)
            .output()
            .unwrap()
    }
}

pub struct Site {
    pub url: String,
    pub database: Arc<Database>,
    pub process: Child,
    pub flags: Vec<String>,
}

impl Site {
    pub fn new() -> Self {
        Self::on(&Database::new())
    }

    pub fn on(database: &Arc<Database>) -> Self {
        Self::with(database, &["--rate-limits", "off"])
    }

    pub fn with(database: &Arc<Database>, flags: &[&str]) -> Self {
        let flags: Vec<String> = flags.iter().map(ToString::to_string).collect();
        // Each site has a loopback address of its own where that is possible, so that no other
        // test can take its port during a restart.
        let host = if cfg!(target_os = "linux") {
            format!("127.1.{}.{}", fastrand::u8(..), fastrand::u8(1..255))
        } else {
            "127.0.0.1".into()
        };
        let (process, url) = start(database, &format!("{host}:0"), &flags);
        Self { url, database: database.clone(), process, flags }
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// As with `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }

    pub fn signal(&self, name: &str) {
        let kill = Command::new("kill").args([name, &self.process.id().to_string()]).status();
        assert!(kill.unwrap().success());
    }

    pub fn restart(&mut self) {
        self.kill();
        self.process = start(&self.database, self.address(), &self.flags).0;
    }

    /// What a server that has ended printed after its address.
    pub fn output(&mut self) -> String {
        std::io::read_to_string(self.process.stdout.take().unwrap()).unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.database.folder.path().join("log")).unwrap()
    }

    pub fn visitor(&self) -> Client {
        Client::new(&self.url, None)
    }

    pub fn guest(&self) -> Client {
        self.visitor().session("/api/guests", json!({}))
    }

    pub fn account(&self, name: &str) -> Client {
        self.visitor().session("/api/account", json!({"name": name, "password": "open sesame"}))
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.kill();
    }
}

fn start(database: &Database, listen: &str, flags: &[String]) -> (Child, String) {
    let log =
        std::fs::File::options().create(true).append(true).open(database.folder.path().join("log"));
    let mut command = ninefold();
    if database.small_disk {
        let binary = std::mem::replace(&mut command, Command::new("unshare"));
        command.args(["-rm", "sh", "-c", r#"mount -t tmpfs -o size=4m none "$0" && exec "$@""#]);
        command.arg(database.folder.path()).arg(binary.get_program());
    }
    command
        .args(["serve", "--no-open", "--listen", listen, "--database", &database.url])
        .args(flags);
    let mut process = command.stdout(Stdio::piped()).stderr(log.unwrap()).spawn().unwrap();
    let (mut line, mut byte) = (String::new(), [0]);
    while !line.ends_with('\n') {
        process.stdout.as_mut().unwrap().read_exact(&mut byte).expect("the server starts");
        line.push(byte[0].into());
    }
    (process, line.split_whitespace().last().unwrap().into())
}
