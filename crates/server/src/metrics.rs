//! Figures for Prometheus.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::app::App;

pub struct Metrics {
    requests: Family<[(&'static str, String); 2], Counter>,
    durations: Histogram,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            requests: Family::default(),
            durations: Histogram::new(exponential_buckets(0.001, 2.0, 12)),
        }
    }

    pub fn count(&self, route: &str, status: u16, duration: Duration) {
        self.requests
            .get_or_create(&[("route", route.into()), ("status", status.to_string())])
            .inc();
        self.durations.observe(duration.as_secs_f64());
    }
}

pub fn report(app: &App) -> Result<String, std::fmt::Error> {
    let mut registry = Registry::with_prefix("ninefold");
    registry.register("requests", "Requests answered", app.metrics.requests.clone());
    registry.register("request_seconds", "Time to answer a request", app.metrics.durations.clone());
    for (name, help, value) in [
        ("connections", "Open connections, WebSockets included", app.limits.connections.count()),
        ("games_in_memory", "Games in the cache", app.games.count()),
        (
            "computer_moves_owed",
            "Moves being thought about, or waiting to be",
            app.computer.thinkers.unfinished(),
        ),
    ] {
        registry.register(name, help, ConstGauge::new(value as i64));
    }
    let mut text = String::new();
    encode(&mut text, &registry).map(|()| text)
}
