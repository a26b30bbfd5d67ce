//! Where a notice may go. A player gives the address, so it must not lead into the server's own
//! network.

use std::net::IpAddr;
use std::sync::LazyLock;

use ipnet::IpNet;
use url::{Host, Url};

const LONGEST_ENDPOINT: usize = 2_000;

/// From IANA's registries of special addresses. Outside `2000::/3`, no IPv6 address is public.
const NOT_PUBLIC: &str = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16
    172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15
    198.51.100.0/24 203.0.113.0/24 224.0.0.0/3
    ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";

pub fn is_public(address: IpAddr) -> bool {
    static RANGES: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
        NOT_PUBLIC.split_whitespace().map(|it| it.parse().expect("it is a range")).collect()
    });

    !RANGES.iter().any(|range| range.contains(&address))
}

/// An HTTPS address with a host's name, on the usual port. What that name leads to is checked as
/// each notice is sent, since it may change.
pub fn endpoint(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok().filter(|url| url.as_str().len() <= LONGEST_ENDPOINT)?;
    let has_a_name =
        matches!(url.host(), Some(Host::Domain(name)) if name.trim_end_matches('.').contains('.'));
    let is_plain = url.port().is_none() && url.username().is_empty() && url.password().is_none();

    (url.scheme() == "https" && has_a_name && is_plain).then_some(url)
}
