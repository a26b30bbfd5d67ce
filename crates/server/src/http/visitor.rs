//! Where a request comes from, seen through the proxies that are trusted, and in which language.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::{HeaderMap, header, request::Parts, uri::Authority};
use ninefold_api::{Language, Refusal};

use super::app::App;
use crate::services::error::{Error, Result};
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub struct Visitor {
    pub address: IpAddr,
    pub https: bool,
    pub language: Language,
}

impl Visitor {
    pub fn of(peer: IpAddr, headers: &HeaderMap, settings: &Settings) -> Self {
        let language = language_of(headers);
        if !settings.is_proxy(peer) {
            return Self { address: peer, https: false, language };
        }

        // Each proxy appends whom it heard from, so the list is read from its end. What stands
        // before the first stranger is only that stranger's claim.
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut addresses = hops.map_while(address_of);

        Self {
            address: addresses.find(|&address| !settings.is_proxy(address)).unwrap_or(peer),
            https: headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https"),
            language,
        }
    }
}

pub fn language_of(headers: &HeaderMap) -> Language {
    let wishes = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    wishes.map(Language::preferred).unwrap_or_default()
}

/// Proxies write `192.0.2.1` or `2001:db8::1`, or with a port `192.0.2.1:80` or `[2001:db8::1]:80`.
fn address_of(hop: &str) -> Option<IpAddr> {
    let hop = hop.trim();

    let address = match hop.parse::<SocketAddr>() {
        Ok(with_port) => with_port.ip(),
        Err(_) => hop.trim_matches(['[', ']']).parse().ok()?,
    };
    Some(address.to_canonical())
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Ok(*parts.extensions.get().expect("the guard has seen every request"))
    }
}

/// The address at which the visitor's friends reach this site, such as `https://example.org`.
pub struct SiteUrl(pub String);

impl FromRequestParts<Arc<App>> for SiteUrl {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self> {
        let host = parts.headers.get(header::HOST);
        let host = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = host.ok_or(Refusal::BadHost)?;

        let is_this_machine = matches!(host.host(), "localhost" | "127.0.0.1" | "[::1]");
        if is_this_machine && let Some(url) = &app.settings.lan_url {
            return Ok(Self(url.clone()));
        }

        let visitor = Visitor::from_request_parts(parts, app).await?;
        let scheme = if visitor.https { "https" } else { "http" };
        Ok(Self(format!("{scheme}://{host}")))
    }
}
