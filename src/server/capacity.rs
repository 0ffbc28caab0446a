//! Bounds the work in flight by the memory that it needs. Large and small work have separate pools,
//! so neither can crowd the other out.

use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::HttpError;

const KIB: u64 = 1024;
/// Work that needs more is large.
const MOST_FOR_SMALL_WORK: u64 = 8 << 20;

pub(super) struct Capacity {
    small: Pool,
    large: Pool,
    /// Apart, so that stalled uploads cannot keep anything from being drawn.
    uploads: Pool,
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

    /// Work that needs more than the whole pool gets all of it: the limits have allowed it, so it must be possible.
    fn admit(&self, bytes: u64) -> Result<Ticket, HttpError> {
        let share = bytes.div_ceil(KIB).min(self.kibibytes.into()) as u32;
        let memory = Arc::clone(&self.memory)
            .try_acquire_many_owned(share)
            .map_err(|_| HttpError::overloaded())?;
        Ok(Ticket {
            memory,
            cores: Arc::clone(&self.cores),
        })
    }

    fn bytes_in_use(&self) -> u64 {
        (u64::from(self.kibibytes) - self.memory.available_permits() as u64) * KIB
    }
}

impl Capacity {
    pub fn new(bytes: u64) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Large work leaves a core for everything else.
        let large = Pool::new(bytes / 4 * 3, (cores - 1).max(1));
        Self {
            small: Pool::new(bytes / 6, cores),
            large,
            uploads: Pool::new(bytes / 12, 0),
        }
    }

    pub fn admit(&self, bytes: u64) -> Result<Ticket, HttpError> {
        if bytes <= MOST_FOR_SMALL_WORK {
            &self.small
        } else {
            &self.large
        }
        .admit(bytes)
    }

    /// Makes `ticket` cover the `bytes` of a body that have arrived so far.
    pub fn admit_upload(&self, ticket: &mut Option<Ticket>, bytes: usize) -> Result<(), HttpError> {
        drop(ticket.take());
        self.uploads
            .admit(bytes as u64)
            .map(|larger| *ticket = Some(larger))
    }

    pub fn bytes_in_use(&self) -> u64 {
        self.small.bytes_in_use() + self.large.bytes_in_use() + self.uploads.bytes_in_use()
    }
}

impl Ticket {
    /// Runs `work` off the network threads, once a core is free. The ticket goes along, since the work
    /// goes on even if the client leaves.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<(T, Self), HttpError> {
        let core = Arc::clone(&self.cores)
            .acquire_owned()
            .await
            .map_err(|_| HttpError::overloaded())?;
        let job = tokio::task::spawn_blocking(move || {
            let _core = core;
            (work(), self)
        });
        job.await.map_err(|_| HttpError::internal())
    }

    /// A body that keeps as much of the ticket as it weighs, until it has been sent.
    pub fn hold(mut self, data: Vec<u8>) -> Bytes {
        let needed = (data.capacity() as u64).div_ceil(KIB) as usize;
        drop(
            self.memory
                .split(self.memory.num_permits().saturating_sub(needed)),
        );
        Bytes::from_owner(Held {
            data,
            _ticket: self,
        })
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
