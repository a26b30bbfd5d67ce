//! What a `postgres://` URL may ask for, and what it must not give away.

use std::sync::Arc;

use super::certificates::Certificates;
use super::refusal_to_serve;
use crate::cluster::Cluster;
use crate::site::{Database, Site, postgres};

fn with_url(url: String) -> Arc<Database> {
    let mut database = Database::sqlite();
    Arc::get_mut(&mut database).unwrap().url = url;
    database
}

#[test]
fn no_error_shows_a_password() {
    // A socket in an empty folder: nothing is there to connect to.
    let folder = tempfile::tempdir().unwrap();
    let nowhere = format!("host={}", folder.path().display());

    for url in [
        format!("postgres:///site?{nowhere}&user=a@b&password=hush"),
        format!("postgres:///site?{nowhere}&password=a@hush"),
        format!("postgres://me:a@hush@localhost/site?{nowhere}"),
        format!("postgres://me:hush/more@localhost/site?{nowhere}"),
        format!("postgres://localhost:1/hush@localhost/site?{nowhere}"),
        format!("{nowhere} password=hush"),
    ] {
        let error = refusal_to_serve(&url);
        assert!(error.contains("database") && !error.contains("hush"), "{error}");
    }
}

#[test]
fn a_protection_that_cannot_be_given_is_refused() {
    let folder = tempfile::tempdir().unwrap();

    for (parameters, cause) in [
        ("channel_binding=require", "channel_binding=require is not supported"),
        ("channel_binding=yes", "channel_binding must be"),
        ("sslmode=require&sslrootcert=missing.pem", "cannot read sslrootcert missing.pem"),
    ] {
        let url = format!("postgres:///site?host={}&{parameters}", folder.path().display());
        let error = refusal_to_serve(&url);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn the_log_names_the_database_without_its_password() {
    let url = Database::on(&postgres().unwrap()).url.clone();
    let parameters = "channel_binding=prefer&application_name=a@b&password=hush";
    let site = Site::on(&with_url(format!("{url}?{parameters}")));
    site.guest();

    let (log, name) = (site.log(), url.rsplit('/').next().unwrap());
    assert!(log.contains(name) && !log.contains("hush"), "{log}");
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn a_database_in_latin_1_is_refused() {
    let server = postgres().unwrap();
    let name = format!("test_{}", fastrand::u64(..));
    Database::on(&server).execute(&format!(
        "CREATE DATABASE {name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0"
    ));

    let error = refusal_to_serve(&format!("{server}/{name}"));
    assert!(error.contains("LATIN1") && error.contains("UTF8"), "{error}");
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn a_required_tls_is_checked_against_a_given_authority() {
    let (ours, strangers) = (Certificates::new(), Certificates::new());
    let cluster = Cluster::start();
    let database = Database::on(&cluster.url);

    // PostgreSQL reads only a key of its own that no one else can, so it writes these itself.
    for (name, file) in [("server.crt", &ours.certificate), ("server.key", &ours.key)] {
        let text = std::fs::read_to_string(file).unwrap();
        database.execute(&format!(
            "COPY (SELECT unnest(string_to_array('{text}', chr(10))))
             TO PROGRAM 'umask 077; cat > {name}'"
        ));
    }
    database.execute("ALTER SYSTEM SET ssl = on");
    cluster.control("stop");
    cluster.control("start");

    let unchecked = format!("{}?sslmode=require", database.url);
    let trusting =
        |it: &Certificates| format!("{unchecked}&sslrootcert={}", it.authority.display());
    let error = refusal_to_serve(&trusting(&strangers));
    assert!(error.contains("certificate"), "{error}");

    for url in [trusting(&ours), unchecked.clone()] {
        Site::on(&with_url(url)).guest();
    }
}
