use std::net::IpAddr;
use std::sync::Arc;

use ipnet::IpNet;

use crate::services::push::network::Network;

pub struct Settings {
    /// Whether to limit what one address may do.
    pub rate_limits: bool,
    pub max_connections: usize,
    /// The proxies whose word is taken for a visitor's address.
    pub proxies: Vec<IpNet>,
    /// How other devices reach this server, for links made on the machine itself.
    pub lan_url: Option<String>,
    /// Through which push notices go out.
    pub network: Arc<dyn Network>,
}

impl Settings {
    pub(crate) fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|range| range.contains(&address))
    }
}
