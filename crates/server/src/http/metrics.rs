//! Figures for Prometheus.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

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
        let labels = [("route", route.into()), ("status", status.to_string())];
        self.requests.get_or_create(&labels).inc();
        self.durations.observe(duration.as_secs_f64());
    }

    /// The figures as text, with these gauges: a name, a description and a value each.
    pub fn report(&self, gauges: &[(&str, &str, usize)]) -> String {
        let mut registry = Registry::with_prefix("ninefold");
        registry.register("requests", "Requests answered", self.requests.clone());
        registry.register("request_seconds", "Time to answer a request", self.durations.clone());
        for &(name, description, value) in gauges {
            registry.register(name, description, ConstGauge::new(value as i64));
        }

        let mut text = String::new();
        encode(&mut text, &registry).expect("writing to a string cannot fail");
        text
    }
}
