//! The only requests that a server makes. A test puts its own names and a mock in their place.

use std::io;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use ureq::config::Config;
use ureq::http::{Request, Uri};
use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};

pub const TIMEOUT: Duration = Duration::from_secs(10);

/// Both calls block.
pub trait Network: Send + Sync {
    fn resolve(&self, host: &str) -> io::Result<Vec<IpAddr>>;
    /// Sends a request to one of these addresses and no other, and returns the answer's status.
    fn post(&self, request: Request<Vec<u8>>, to: Vec<SocketAddr>) -> io::Result<u16>;
}

pub struct Internet;

impl Network for Internet {
    fn resolve(&self, host: &str) -> io::Result<Vec<IpAddr>> {
        Ok((host, 0).to_socket_addrs()?.map(|address| address.ip()).collect())
    }

    fn post(&self, request: Request<Vec<u8>>, to: Vec<SocketAddr>) -> io::Result<u16> {
        #[expect(
            deprecated,
            reason = "sqlx builds ring anyway, and the alternative is slow to build"
        )]
        let ring = rustls::crypto::ring::default_provider();
        // This fails only if a provider is installed already.
        _ = ring.install_default();

        // A proxy or a redirect would look a name up again, and could lead anywhere.
        let config = Config::builder().proxy(None).max_redirects(0);
        let config = config.http_status_as_error(false).timeout_global(Some(TIMEOUT)).build();

        let agent = ureq::Agent::with_parts(config, DefaultConnector::new(), Checked(to));
        Ok(agent.run(request).map_err(ureq::Error::into_io)?.status().as_u16())
    }
}

/// Gives the addresses that have been checked, whatever the name.
#[derive(Debug)]
struct Checked(Vec<SocketAddr>);

impl Resolver for Checked {
    fn resolve(
        &self,
        _: &Uri,
        _: &Config,
        _: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let mut addresses = self.empty();
        for &address in &self.0 {
            // Those beyond its room are not tried.
            _ = addresses.try_push(address);
        }
        Ok(addresses)
    }
}
