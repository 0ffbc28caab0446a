//! Bounds the work in flight by the memory that it needs. Large and small work have separate pools,
//! so neither can crowd the other out.

use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::refusal::Refusal;

const KIB: u64 = 1024;
/// Work that needs more is large.
const MOST_FOR_SMALL_WORK: u64 = 8 << 20;

pub(super) struct Capacity {
    small: Pool,
    large: Pool,
}

struct Pool {
    kibibytes: u32,
    memory: Arc<Semaphore>,
    cores: Arc<Semaphore>,
}

/// A share of a pool's memory, given back when dropped.
pub(super) struct Ticket {
    memory: OwnedSemaphorePermit,
    cores: Arc<Semaphore>,
}

impl Pool {
    fn new(bytes: u64, cores: usize) -> Self {
        let kibibytes = (bytes / KIB).clamp(1, u64::from(u32::MAX >> 4)) as u32;
        Self {
            kibibytes,
            memory: Arc::new(Semaphore::new(kibibytes as usize)),
            cores: Arc::new(Semaphore::new(cores)),
        }
    }

    fn bytes_in_use(&self) -> u64 {
        (u64::from(self.kibibytes) - self.memory.available_permits() as u64) * KIB
    }
}

impl Capacity {
    pub fn new(bytes: u64) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Large work leaves a core for everything else.
        Self { small: Pool::new(bytes / 5, cores), large: Pool::new(bytes - bytes / 5, (cores - 1).max(1)) }
    }

    /// Work that needs more than a whole pool gets all of it: the limits have allowed it, so it must be possible.
    pub fn admit(&self, bytes: u64) -> Result<Ticket, Refusal> {
        let pool = if bytes <= MOST_FOR_SMALL_WORK { &self.small } else { &self.large };
        let share = bytes.div_ceil(KIB).min(pool.kibibytes.into()) as u32;
        let memory =
            Arc::clone(&pool.memory).try_acquire_many_owned(share).map_err(|_| Refusal::overloaded())?;
        Ok(Ticket { memory, cores: Arc::clone(&pool.cores) })
    }

    pub fn bytes_in_use(&self) -> u64 {
        self.small.bytes_in_use() + self.large.bytes_in_use()
    }
}

impl Ticket {
    /// Runs `work` off the network threads, once a core is free. The ticket goes along, since the work
    /// goes on even if the client leaves.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<(T, Self), Refusal> {
        let core = Arc::clone(&self.cores).acquire_owned().await.map_err(|_| Refusal::overloaded())?;
        let job = tokio::task::spawn_blocking(move || {
            let _core = core;
            (work(), self)
        });
        job.await.map_err(|_| Refusal::internal())
    }

    /// A body that keeps as much of the ticket as it weighs, until it has been sent.
    pub fn hold(mut self, data: Vec<u8>) -> Bytes {
        let needed = (data.capacity() as u64).div_ceil(KIB) as usize;
        drop(self.memory.split(self.memory.num_permits().saturating_sub(needed)));
        Bytes::from_owner(Held { data, _ticket: self })
    }
}

struct Held {
    data: Vec<u8>,
    _ticket: Ticket,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.data
    }
}
