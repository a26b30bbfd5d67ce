//! Telling visitors apart behind a proxy.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::WebSocket;
use tungstenite::client::IntoClientRequest;

use crate::client::at;
use crate::site::{Database, Site, wait_until};

/// A WebSocket that a proxy opens for this visitor.
fn watch_for(visitor: &str, site: &Site, game: &Value) -> Result<WebSocket<TcpStream>, String> {
    let url = format!("ws://{}{}", site.address(), at(game, "/ws"));
    let mut request = url.into_client_request().unwrap();
    request.headers_mut().insert("x-forwarded-for", visitor.parse().unwrap());

    let opened = tungstenite::client(request, TcpStream::connect(site.address()).unwrap());
    opened.map(|(socket, _)| socket).map_err(|error| error.to_string())
}

#[test]
fn behind_a_proxy_one_visitor_cannot_take_every_connection() {
    rlimit::increase_nofile_limit(4_096).unwrap();
    let flags = ["--trusted-proxy", "127.0.0.1", "--max-connections", "1500"];
    let site = Site::with(&Database::sqlite(), &flags);
    let game = site.guest().start(json!({"opponent": "local"}));

    let mut sockets = Vec::new();
    let refusal = loop {
        match watch_for("192.0.2.1", &site, &game) {
            Ok(socket) => sockets.push(socket),
            Err(refusal) => break refusal,
        }
    };
    assert!(refusal.contains("429") && sockets.len() >= 1_000, "{refusal}, {}", sockets.len());
    watch_for("192.0.2.2", &site, &game).unwrap();

    drop(sockets);
    wait_until(|| site.visitor().get("/metrics").text.contains("\nninefold_connections 1\n"));
    watch_for("192.0.2.1", &site, &game).unwrap();
}

#[test]
fn a_visitor_is_known_with_a_port_and_through_a_range_of_proxies() {
    let site = Site::with(&Database::sqlite(), &["--trusted-proxy", "127.0.0.0/8,2001:db8:f::/48"]);
    let proxy = site.visitor();
    let is_limited = |hops: &str| {
        // This spends one of the address's new guests.
        proxy.send("POST", "/api/guests", &[("x-forwarded-for", hops)], b"{}").status == 429
    };

    // An address earns a few new guests each second, so a limited one is not refused every time.
    let shares_the_limit = |hops: &str| (0..100).any(|_| is_limited(hops));
    for (plain, spellings) in [
        ("192.0.2.1", ["192.0.2.1:4711", "[::ffff:192.0.2.1]:80, 127.9.9.9:80"]),
        ("2001:db8::1", ["[2001:db8::1]:4711", "[2001:db8::1], 2001:db8:f::2"]),
    ] {
        assert!((0..2_000).any(|_| is_limited(plain)));
        for hops in spellings {
            assert!(shares_the_limit(hops), "{hops}");
        }
    }
    assert!(!is_limited("192.0.2.2:4711"));
}

#[test]
fn a_proxy_that_is_no_address_is_refused() {
    let output = Database::sqlite().run(&["serve", "--trusted-proxy", "10.0.0.0/33"]);

    let error = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && error.contains("a range such as"), "{error}");
}
