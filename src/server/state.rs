//! What all requests share.

use std::sync::Arc;
use std::time::Duration;

use super::capacity::Capacity;
use super::metrics::Metrics;
use crate::options::Options;

/// What the operator has chosen that can change a reply.
#[derive(Debug)]
pub(crate) struct Site {
    /// The default options, the limits, and the themes that requests can name.
    pub options: Options,
    /// The service's public address.
    pub base: Option<String>,
    /// A path under which the routes answer too, with no slash at either end.
    pub prefix: String,
    pub has_editor: bool,
    pub has_metrics: bool,
}

pub(super) struct Service {
    pub site: Site,
    /// This number stands for all that can change a picture besides the request, so replicas set up alike share it.
    pub edition: u64,
    pub timeout: Duration,
    pub capacity: Arc<Capacity>,
    pub metrics: Metrics,
}

impl Service {
    pub fn new(site: Site, memory_bytes: u64, timeout: Duration) -> Self {
        let setup = format!("{} {site:?}", env!("CARGO_PKG_VERSION"));
        Self {
            site,
            edition: xxhash_rust::xxh3::xxh3_64(setup.as_bytes()),
            timeout,
            capacity: Arc::new(Capacity::new(memory_bytes, timeout)),
            metrics: Metrics::new(),
        }
    }
}
