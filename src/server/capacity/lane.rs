//! A queue of jobs of like cost, with the threads and the memory to run them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::memory::{Pool, Reservation};
use crate::cancel;
use crate::server::allocator;
use crate::server::error::HttpError;

/// After a job that needed this much, it is worth asking the allocator to give memory back.
const LARGE_JOB_BYTES: u64 = 24 << 20;

pub(in crate::server) struct Lane {
    pub memory: Pool,
    threads: usize,
    free_threads: Arc<Semaphore>,
    timeout: Duration,
    backlog: Arc<Mutex<Backlog>>,
}

/// The jobs that are waiting or running.
#[derive(Default)]
struct Backlog {
    jobs: usize,
    /// As estimated.
    time: Duration,
}

impl Lane {
    pub(super) fn new(bytes: u64, threads: usize, timeout: Duration) -> Self {
        Self {
            memory: Pool::new(bytes),
            threads,
            free_threads: Arc::new(Semaphore::new(threads)),
            timeout,
            backlog: Arc::default(),
        }
    }

    pub(super) fn jobs(&self) -> usize {
        locked(&self.backlog).jobs
    }

    /// Runs `work` off the network threads, in its turn. It should take about `time`, and at most `bytes`.
    ///
    /// Dropping the future, as hyper does when the client leaves, gives up the place in the queue or stops the work.
    pub async fn run<T: Send + 'static>(
        &self,
        time: Duration,
        bytes: u64,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<(T, Reservation), HttpError> {
        let place = self.join_queue(time)?;
        // A thread first, so that no job holds memory while it waits for one.
        let turn = async {
            let thread = Arc::clone(&self.free_threads).acquire_owned().await;
            (thread, self.memory.reserve(bytes).await)
        };
        let (thread, reservation) = timeout(self.timeout, turn)
            .await
            .map_err(|_| HttpError::busy())?;

        let cancellation = CancelOnDrop::default();
        let is_cancelled = Arc::clone(&cancellation.0);
        // The job owns its thread and its memory, since it ends a little after it is cancelled.
        let job = tokio::task::spawn_blocking(move || {
            cancel::watch(is_cancelled);
            let result = work();
            if bytes >= LARGE_JOB_BYTES {
                allocator::give_back_free_memory();
            }
            drop((place, thread));
            (result, reservation)
        });
        let finished = timeout(self.timeout, job)
            .await
            .map_err(|_| HttpError::too_slow())?;
        finished.map_err(|_| HttpError::internal())
    }

    /// Fails at once where the wait would be longer than the timeout.
    fn join_queue(&self, time: Duration) -> Result<Place, HttpError> {
        let mut backlog = locked(&self.backlog);
        let has_to_wait = backlog.jobs >= self.threads;
        if has_to_wait && backlog.time / self.threads as u32 > self.timeout {
            return Err(HttpError::busy());
        }
        backlog.jobs += 1;
        backlog.time += time;
        Ok(Place {
            backlog: Arc::clone(&self.backlog),
            time,
        })
    }
}

fn locked(backlog: &Mutex<Backlog>) -> MutexGuard<'_, Backlog> {
    backlog.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One job's part of a backlog.
struct Place {
    backlog: Arc<Mutex<Backlog>>,
    time: Duration,
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut backlog = locked(&self.backlog);
        backlog.jobs -= 1;
        backlog.time -= self.time;
    }
}

#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
