//! What all requests share.

use std::sync::Arc;
use std::time::Duration;

use super::capacity::Capacity;
use super::metrics::Metrics;
use crate::options::Options;

pub(super) struct Service {
    /// The limits, and the themes that requests can name.
    pub options: Options,
    /// This number stands for all that can change a picture besides the request, so replicas set up alike share it.
    pub edition: u64,
    pub timeout: Duration,
    pub capacity: Arc<Capacity>,
    pub metrics: Metrics,
}

impl Service {
    pub fn new(options: Options, memory_bytes: u64, timeout: Duration) -> Self {
        let setup = format!("{} {options:?}", env!("CARGO_PKG_VERSION"));
        Self {
            options,
            edition: xxhash_rust::xxh3::xxh3_64(setup.as_bytes()),
            timeout,
            capacity: Arc::new(Capacity::new(memory_bytes, timeout)),
            metrics: Metrics::new(),
        }
    }
}
