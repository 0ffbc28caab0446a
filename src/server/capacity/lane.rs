//! A queue of jobs of like weight, with the cores and the memory to run them.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::memory::{Pool, Reservation};

pub(super) struct Lane {
    pub memory: Pool,
    free_cores: Arc<Semaphore>,
}

/// The right to run in a lane. It passes to the next in the queue when it is dropped.
pub(super) struct Turn {
    pub memory: Reservation,
    core: OwnedSemaphorePermit,
}

impl Lane {
    pub fn new(bytes: u64, cores: usize) -> Self {
        Self {
            memory: Pool::new(bytes),
            free_cores: Arc::new(Semaphore::new(cores)),
        }
    }

    /// Waits for a core first, so that no job holds the lane's memory while it waits for one.
    pub async fn turn(&self, bytes: u64) -> Turn {
        let core = Arc::clone(&self.free_cores).acquire_owned().await;
        Turn {
            core: core.expect("the queue is never closed"),
            memory: self.memory.reserve(bytes).await,
        }
    }

    /// Waits until the turn has that much memory. It gives up what it has first, or two jobs could wait for each other.
    pub async fn enlarge(&self, turn: Turn, bytes: u64) -> Turn {
        let Turn { memory, core } = turn;
        drop(memory);
        Turn {
            core,
            memory: self.memory.reserve(bytes).await,
        }
    }
}
