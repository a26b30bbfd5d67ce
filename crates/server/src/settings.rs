use std::net::IpAddr;

pub struct Settings {
    /// Whether to limit what one address may do.
    pub rate_limits: bool,
    pub max_connections: usize,
    /// The proxies whose word is taken for a visitor's address.
    pub proxies: Vec<IpAddr>,
    /// How other devices reach this server, for links made on the machine itself.
    pub lan_url: Option<String>,
}
