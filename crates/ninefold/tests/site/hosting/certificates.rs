//! A private authority, and its certificate for a server on this machine.

use std::path::PathBuf;
use std::process::Command;

pub struct Certificates {
    pub authority: PathBuf,
    pub certificate: PathBuf,
    pub key: PathBuf,
    _folder: tempfile::TempDir,
}

impl Certificates {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let issue = |arguments: &str| {
            let mut openssl = Command::new("openssl");
            openssl.args("req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256".split(' '));

            let output = openssl.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
            assert!(output.status.success(), "{output:?}");
        };

        issue("-subj /CN=Authority -keyout authority.key -out authority.pem");
        issue(
            "-subj /CN=Server -keyout key.pem -out server.pem -CA authority.pem \
            -CAkey authority.key -addext subjectAltName=IP:127.0.0.1 \
            -addext basicConstraints=CA:FALSE",
        );

        Self {
            authority: folder.path().join("authority.pem"),
            certificate: folder.path().join("server.pem"),
            key: folder.path().join("key.pem"),
            _folder: folder,
        }
    }
}
