use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::Context;
use clap::builder::FalseyValueParser;
use ipnet::IpNet;
use ninefold_server::{Internet, Settings, SystemClock};
use ninefold_store::{Location, Store};
use tokio::net::{TcpListener, TcpSocket};

use crate::database::{Database, cannot_open};
use crate::lock::lock;

const PORT: u16 = 8181;
/// Files that the server needs besides its visitors' connections.
const SPARE_FILES: usize = 128;

#[derive(clap::Args)]
pub struct Serve {
    /// Where to listen [default: 127.0.0.1:8181]
    #[arg(long, env = "NINEFOLD_LISTEN", value_name = "ADDR")]
    listen: Option<String>,
    /// Listen for other devices on this network, and print a QR code for them
    #[arg(long, env = "NINEFOLD_LAN", value_parser = FalseyValueParser::new())]
    lan: bool,
    #[command(flatten)]
    database: Database,
    /// Do not open the browser
    #[arg(long, env = "NINEFOLD_NO_OPEN", value_parser = FalseyValueParser::new())]
    no_open: bool,
    /// Whether to limit what one address may ask
    #[arg(long, env = "NINEFOLD_RATE_LIMITS", default_value = "on")]
    rate_limits: Switch,
    /// The most connections at once, WebSockets included
    #[arg(long, env = "NINEFOLD_MAX_CONNECTIONS", value_name = "N", default_value = "30000")]
    max_connections: std::num::NonZeroUsize,
    /// The address or range of a reverse proxy whose X-Forwarded-For and X-Forwarded-Proto count
    #[arg(long, env = "NINEFOLD_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',', value_parser = range)]
    trusted_proxy: Vec<IpNet>,
    /// How to write the log, which goes to standard error
    #[arg(long, env = "NINEFOLD_LOG_FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// error, warn, info, or debug for a line about each request
    #[arg(long, env = "NINEFOLD_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: tracing::Level,
}

#[derive(Clone, PartialEq, clap::ValueEnum)]
enum Switch {
    On,
    Off,
}

#[derive(Clone, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

impl Serve {
    #[tokio::main]
    pub async fn run(self) -> anyhow::Result<()> {
        self.start_log();
        let stop = stop_signal()?;
        let listener = self.listen().await?;

        let location = self.database.location()?;
        let (store, _lock) = open(&location).await.with_context(|| cannot_open(&location))?;

        let address = listener.local_addr()?;
        let lan_url = if self.lan { Some(lan_url(address)?) } else { None };
        self.announce(&local_url(address), lan_url.as_deref())?;

        let max_connections = self.reserve_connections()?;
        tracing::info!(%address, database = %location, max_connections, "serving");

        let settings = Settings {
            rate_limits: self.rate_limits == Switch::On,
            max_connections,
            proxies: self.trusted_proxy,
            lan_url,
            network: Arc::new(Internet),
        };
        ninefold_server::serve(listener, store, Arc::new(SystemClock), settings, stop).await;
        Ok(())
    }

    async fn listen(&self) -> anyhow::Result<TcpListener> {
        let default_ip = if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let address = self.listen.clone().unwrap_or(format!("{default_ip}:{PORT}"));

        let advice =
            || format!("cannot listen on {address} (choose another address with --listen)");
        bind(&address).await.with_context(advice)
    }

    /// Prints where the game is, and opens it for whoever sits at the terminal.
    fn announce(&self, url: &str, lan_url: Option<&str>) -> anyhow::Result<()> {
        writeln!(io::stdout(), "Ninefold is at {url}")?;
        if let Some(url) = lan_url {
            let code = fast_qr::QRBuilder::new(url).build()?.to_str();
            writeln!(io::stdout(), "On this network, open {url} or scan:\n{code}")?;
        }

        if !self.no_open && io::stdout().is_terminal() {
            // Without a browser to open, the printed address does.
            let _ = open::that_detached(url);
        }
        Ok(())
    }

    /// Raises the limit on open files, and returns how many connections it allows.
    fn reserve_connections(&self) -> io::Result<usize> {
        let wanted = self.max_connections.get();
        let files = rlimit::increase_nofile_limit(wanted.saturating_add(SPARE_FILES) as u64)?;
        Ok(wanted.min((files as usize).saturating_sub(SPARE_FILES)))
    }

    fn start_log(&self) {
        use tracing_subscriber::{filter::Targets, prelude::*};

        // Libraries may quote what visitors sent, so only their errors are let through.
        let ours = Targets::new()
            .with_target("ninefold", self.log_level)
            .with_default(tracing::Level::ERROR);

        let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
        let lines = match self.log_format {
            LogFormat::Text => lines.boxed(),
            LogFormat::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(ours).init();
    }
}

/// An address, which is a range of one, or a range such as `10.0.0.0/8`.
fn range(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();

    match text.parse::<IpAddr>() {
        Ok(address) => Ok(address.to_canonical().into()),
        Err(_) => text.parse().or(Err("give an IP address, or a range such as 10.0.0.0/8")),
    }
}

/// Opens the database. An SQLite file is this server's alone for as long as it keeps the lock.
async fn open(location: &Location) -> anyhow::Result<(Store, Option<File>)> {
    location.prepare().await?;

    let lock = match location {
        Location::Sqlite(path) => Some(lock(path).await?),
        Location::Postgres(_) => None,
    };
    Ok((Store::open(location).await?, lock))
}

async fn bind(address: &str) -> io::Result<TcpListener> {
    let found = tokio::net::lookup_host(address).await?.min_by_key(SocketAddr::is_ipv6);
    let address = found.ok_or(io::ErrorKind::AddrNotAvailable)?;

    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;

    // After a restart all the players come back at once.
    socket.listen(4096)
}

/// Where this machine reaches a server that listens at this address.
fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}

/// Where other devices on the network reach it.
fn lan_url(mut address: SocketAddr) -> anyhow::Result<String> {
    if address.ip().is_unspecified() {
        let ip = local_ip_address::local_ip().context("this machine seems to be on no network")?;
        address.set_ip(ip);
    }
    Ok(format!("http://{address}"))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
