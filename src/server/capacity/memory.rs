//! An account of memory. Nothing is allocated here: work only promises to stay within what it has reserved.

use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const KIB: u64 = 1024;

pub(in crate::server) struct Pool {
    kibibytes: u32,
    free: Arc<Semaphore>,
}

/// A share of a pool, given back when dropped.
pub(in crate::server) struct Reservation(OwnedSemaphorePermit);

impl Pool {
    pub(super) fn new(bytes: u64) -> Self {
        // A semaphore holds no more on a 32-bit machine.
        let kibibytes = (bytes / KIB).clamp(1, u64::from(u32::MAX >> 4)) as u32;
        Self {
            kibibytes,
            free: Arc::new(Semaphore::new(kibibytes as usize)),
        }
    }

    /// Waits until that much is free, behind those who asked earlier.
    pub(super) async fn reserve(&self, bytes: u64) -> Reservation {
        let permit = Arc::clone(&self.free)
            .acquire_many_owned(self.share(bytes))
            .await;
        Reservation(permit.expect("the pool is never closed"))
    }

    /// Gives `None` if that much is not free now.
    pub fn try_reserve(&self, bytes: u64) -> Option<Reservation> {
        let permit = Arc::clone(&self.free).try_acquire_many_owned(self.share(bytes));
        permit.ok().map(Reservation)
    }

    /// Makes a reservation from this pool hold at least `bytes`. Gives `false` if the rest is not free now.
    pub(super) fn try_grow(&self, reservation: &mut Reservation, bytes: u64) -> bool {
        let reserved = reservation.0.num_permits() as u32;
        let missing = self.share(bytes).saturating_sub(reserved);
        if missing == 0 {
            return true;
        }
        let more = Arc::clone(&self.free).try_acquire_many_owned(missing);
        more.map(|more| reservation.0.merge(more)).is_ok()
    }

    /// Work that needs more than the whole pool gets all of it: the limits have allowed it, so it must be possible.
    fn share(&self, bytes: u64) -> u32 {
        bytes.div_ceil(KIB).min(self.kibibytes.into()) as u32
    }

    pub(super) fn bytes_in_use(&self) -> u64 {
        (u64::from(self.kibibytes) - self.free.available_permits() as u64) * KIB
    }
}

impl Reservation {
    /// A body that keeps as much of the reservation as it weighs, until it has been sent.
    pub fn keep_for(mut self, data: Vec<u8>) -> Bytes {
        let needed = (data.capacity() as u64).div_ceil(KIB) as usize;
        let surplus = self.0.num_permits().saturating_sub(needed);
        drop(self.0.split(surplus));
        Bytes::from_owner(ReservedBody {
            data,
            _reservation: self,
        })
    }
}

struct ReservedBody {
    data: Vec<u8>,
    _reservation: Reservation,
}

impl AsRef<[u8]> for ReservedBody {
    fn as_ref(&self) -> &[u8] {
        &self.data
    }
}
