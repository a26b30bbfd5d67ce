//! A PostgreSQL server of a test's own, which it may stop and start.

use std::process::Command;

pub struct Cluster {
    pub url: String,
    folder: tempfile::TempDir,
}

impl Cluster {
    pub fn start() -> Self {
        let mut cluster = Self { url: String::new(), folder: tempfile::tempdir().unwrap() };
        cluster.url = cluster.control("start");
        cluster
    }

    pub fn control(&self, verb: &str) -> String {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/postgres");
        let output = Command::new(script).arg(verb).arg(self.folder.path()).output().unwrap();
        assert!(output.status.success() || std::thread::panicking(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().into()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.control("stop");
    }
}
