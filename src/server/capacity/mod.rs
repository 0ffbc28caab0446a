//! Shares the cores and the memory out among requests.
//!
//! What a request weighs is known only as it is read, so each starts in the light lane. One that outgrows that lane
//! pauses before the work in question, and goes on when its turn comes in the heavy lane. So light work never waits
//! behind heavy work, and nothing is read twice.

mod job;
mod lane;
mod memory;
mod weight;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use self::lane::Lane;
use self::memory::Pool;
pub(super) use self::memory::Reservation;
pub(super) use self::weight::Weight;

pub(super) struct Capacity {
    light: Lane,
    heavy: Lane,
    /// Paused jobs keep what they have read here, so that they hold none of a lane's memory.
    waiting: Pool,
    /// Uploads have a pool of their own, so that stalled ones cannot keep anything from being drawn.
    pub uploads: Pool,
    /// A job may wait this long for a turn, and may work for as long again.
    timeout: Duration,
    jobs: AtomicUsize,
}

impl Capacity {
    pub fn new(bytes: u64, timeout: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Heavy work leaves a core for everything else.
        let heavy_cores = (cores - 1).max(1);
        Self {
            light: Lane::new(bytes / 6, cores),
            heavy: Lane::new(bytes / 2, heavy_cores),
            waiting: Pool::new(bytes / 4),
            uploads: Pool::new(bytes / 12),
            timeout,
            jobs: AtomicUsize::new(0),
        }
    }

    fn lane_for(&self, weight: Weight) -> &Lane {
        if weight.is_heavy {
            &self.heavy
        } else {
            &self.light
        }
    }

    pub fn bytes_in_use(&self) -> u64 {
        let pools = [
            &self.light.memory,
            &self.heavy.memory,
            &self.waiting,
            &self.uploads,
        ];
        pools.into_iter().map(Pool::bytes_in_use).sum()
    }

    /// How many jobs are waiting or running.
    pub fn jobs(&self) -> usize {
        self.jobs.load(Ordering::Relaxed)
    }
}
