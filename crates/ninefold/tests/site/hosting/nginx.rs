//! The real nginx with `deploy/nginx.conf`, in front of a site.

use std::net::TcpListener;
use std::process::{Child, Command};

use super::certificates::Certificates;
use crate::site::{Site, eventually};

const DEPLOYED: &str = include_str!("../../../../../deploy/nginx.conf");

pub struct Nginx {
    pub url: String,
    pub certificates: Certificates,
    process: Child,
    _folder: tempfile::TempDir,
}

impl Nginx {
    pub fn before(site: &Site) -> Self {
        let (folder, certificates) = (tempfile::tempdir().unwrap(), Certificates::new());
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();

        let deployed = DEPLOYED
            .replace("127.0.0.1:8181", site.address())
            .replace("listen 443", &format!("listen {address}"))
            .replace("/etc/ssl/ninefold/fullchain.pem", certificates.certificate.to_str().unwrap())
            .replace("/etc/ssl/ninefold/key.pem", certificates.key.to_str().unwrap());
        let own_folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let configuration = format!(
            "daemon off; master_process off; pid pid; events {{}}
            http {{ access_log off; {own_folders}\n{deployed} }}"
        );
        std::fs::write(folder.path().join("nginx.conf"), configuration).unwrap();

        let mut nginx = Command::new("nginx");
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path());
        let mut process = nginx.spawn().unwrap();

        // It writes this file once it listens.
        eventually(|| {
            assert!(process.try_wait().unwrap().is_none(), "nginx did not start");
            folder.path().join("pid").metadata().ok()
        });
        Self { url: format!("https://{address}"), certificates, process, _folder: folder }
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
