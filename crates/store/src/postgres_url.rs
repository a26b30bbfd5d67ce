//! Reading a `postgres://` URL as libpq does, where sqlx would pass over part of it in silence.
//!
//! No error quotes the URL, which may hold a password.

use url::{Position, Url};

/// The URL to give to sqlx.
pub(crate) fn parse(text: &str) -> Result<String, String> {
    let mut url = Url::parse(text).map_err(|cause| format!("{cause}; {ESCAPE}"))?;
    if has_stray_password(&url) {
        return Err(format!("the URL has an @ in the wrong place; {ESCAPE}"));
    }

    match setting(&url, &["channel_binding"], "PGCHANNELBINDING").as_deref() {
        None | Some("prefer" | "disable") => {}
        Some("require") => return Err(NO_CHANNEL_BINDING.into()),
        Some(_) => return Err("channel_binding must be prefer or disable".into()),
    }

    let mode = setting(&url, &["sslmode", "ssl-mode"], "PGSSLMODE").unwrap_or_default();
    let root = setting(&url, &["sslrootcert", "ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT");
    let Some(root) = root else { return Ok(url.into()) };

    match mode.to_lowercase().as_str() {
        "require" => {
            check_readable(&root)?;
            url.query_pairs_mut().append_pair("sslmode", "verify-ca");
        }
        "verify-ca" | "verify-full" => check_readable(&root)?,
        _ => {}
    }
    Ok(url.into())
}

const ESCAPE: &str = "write a password's @, /, ? and # as %40, %2F, %3F and %23";
const NO_CHANNEL_BINDING: &str = "channel_binding=require is not supported; leave it out, and \
    check who the server is with sslmode=verify-full";

/// The host, port and database, without the user, password and parameters.
pub(crate) fn public_part(text: &str) -> String {
    Url::parse(text)
        .map_or(String::new(), |url| url[Position::BeforeHost..Position::AfterPath].into())
}

/// In `postgres://me:12/34@host`, the password would be shown as a port and a database.
fn has_stray_password(url: &Url) -> bool {
    let is_in_a_key = url.query_pairs().any(|(key, _)| key.contains('@'));
    let is_in_fragment = url.fragment().is_some_and(|fragment| fragment.contains('@'));
    let is_in_path = url.password().is_none() && url.port().is_some() && url.path().contains('@');

    is_in_a_key || is_in_fragment || is_in_path
}

/// A parameter's last value under any of its names, or else that of its variable.
fn setting(url: &Url, names: &[&str], variable: &str) -> Option<String> {
    let given = url.query_pairs().filter(|(key, _)| names.contains(&key.as_ref())).last();
    let value = given.map(|(_, value)| value.into()).or_else(|| std::env::var(variable).ok());

    value.filter(|value| !value.is_empty())
}

/// sqlx would say that some file is missing, and not which. It also takes a certificate's text.
fn check_readable(root: &str) -> Result<(), String> {
    if root.trim_start().starts_with("-----BEGIN") {
        return Ok(());
    }

    std::fs::read(root)
        .map(drop)
        .map_err(|cause| format!("cannot read sslrootcert {root}: {cause}"))
}
