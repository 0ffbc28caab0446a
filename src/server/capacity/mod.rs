//! Shares the cores and the memory out among requests.
//!
//! Work goes into one of three lanes by its cost. Each lane has a queue, threads and memory of its own, so cheap work
//! never waits behind costly work.

mod lane;
mod memory;

use std::time::Duration;

pub(super) use self::lane::Lane;
use self::memory::Pool;
pub(super) use self::memory::Reservation;

/// Behind eight clients of such work on two cores, a request waits for four jobs and then takes its own time.
/// With shared cores and rough estimates, this keeps that well under 100 ms.
pub(super) const LIGHT_TIME: Duration = Duration::from_millis(10);
const MEDIUM_TIME: Duration = Duration::from_millis(200);

pub(super) struct Capacity {
    light: Lane,
    medium: Lane,
    heavy: Lane,
    /// Apart, so that stalled uploads cannot keep anything from being drawn.
    pub uploads: Pool,
}

impl Capacity {
    /// A job may wait for `timeout`, and then work for as long again.
    pub fn new(bytes: u64, timeout: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Costlier work leaves a core for everything else.
        let most_cores = (cores - 1).max(1);
        Self {
            light: Lane::new(bytes / 8, cores, timeout),
            medium: Lane::new(bytes / 8, most_cores, timeout),
            heavy: Lane::new(bytes / 3 * 2, most_cores, timeout),
            uploads: Pool::new(bytes / 12),
        }
    }

    /// The first lane for which the job is neither too long nor too large.
    pub fn lane_for(&self, time: Duration, bytes: u64) -> &Lane {
        // Replies that are still being sent need room too.
        let fits = |lane: &Lane| bytes <= lane.memory.size() / 2;
        if time <= LIGHT_TIME && fits(&self.light) {
            &self.light
        } else if time <= MEDIUM_TIME && fits(&self.medium) {
            &self.medium
        } else {
            &self.heavy
        }
    }

    pub fn bytes_in_use(&self) -> u64 {
        let in_lanes: u64 = self.lanes().map(|lane| lane.memory.bytes_in_use()).sum();
        in_lanes + self.uploads.bytes_in_use()
    }

    /// How many jobs are waiting or running.
    pub fn jobs(&self) -> usize {
        self.lanes().map(Lane::jobs).sum()
    }

    fn lanes(&self) -> impl Iterator<Item = &Lane> {
        [&self.light, &self.medium, &self.heavy].into_iter()
    }
}
