//! Counts and times, for Prometheus.

use std::time::Duration;

use axum::extract::MatchedPath;
use axum::http::Method;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::capacity::Capacity;

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    route: &'static str,
    status: u16,
}

pub(super) struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    seconds: Histogram,
    memory: Gauge,
    jobs: Gauge,
}

/// A route's label is one of a few names, so that clients cannot make labels up.
pub(super) fn route_name(method: &Method, matched: Option<&MatchedPath>) -> &'static str {
    const NAMES: [(&str, &str); 10] = [
        ("/board.{extension}", "board"),
        ("/d/{file}", "link"),
        ("/hexboard/{format}/{code}", "kroki"),
        ("/hexboard/{format}", "kroki"),
        ("/hexboard", "kroki"),
        ("/health", "health"),
        ("/healthz", "health"),
        ("/metrics", "metrics"),
        ("/openapi.json", "openapi"),
        ("/", "root"),
    ];
    let Some(matched) = matched else {
        return "other";
    };
    // Under a prefix, the pattern starts with that.
    match NAMES
        .into_iter()
        .find(|(pattern, _)| matched.as_str().ends_with(pattern))
    {
        Some((_, "root")) if method == Method::POST => "kroki",
        Some((_, "root")) | None => "editor",
        Some((_, name)) => name,
    }
}

impl Metrics {
    pub fn new() -> Self {
        let requests = Family::default();
        let seconds = Histogram::new(exponential_buckets(0.000_25, 4.0, 9));
        let memory = Gauge::default();
        let jobs = Gauge::default();
        let mut registry = Registry::with_prefix("hexboard");
        registry.register("requests", "Requests answered", requests.clone());
        registry.register(
            "request_duration_seconds",
            "Time until the reply was ready",
            seconds.clone(),
        );
        registry.register(
            "work_in_flight_bytes",
            "Memory set aside for pictures being drawn or sent",
            memory.clone(),
        );
        registry.register(
            "jobs",
            "Requests that wait in a queue or are being drawn",
            jobs.clone(),
        );
        Self {
            jobs,
            registry,
            requests,
            seconds,
            memory,
        }
    }

    pub fn record(&self, route: &'static str, status: u16, took: Duration) {
        self.requests.get_or_create(&Labels { route, status }).inc();
        self.seconds.observe(took.as_secs_f64());
    }

    pub fn text(&self, capacity: &Capacity) -> String {
        self.memory.set(capacity.bytes_in_use() as i64);
        self.jobs.set(capacity.jobs() as i64);
        let mut text = String::new();
        // Writing to a string cannot fail.
        _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
