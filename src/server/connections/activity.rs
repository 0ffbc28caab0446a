//! Whether a connection is in use, so that an idle one can give way to a new one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::Notify;

pub(super) struct Activity {
    state: Mutex<State>,
    /// Asks the connection to close, if it is still idle.
    pub eviction: Notify,
}

struct State {
    /// This counts the connection's requests that are being answered, and its writes that wait for the client.
    uses: usize,
    last_used: Instant,
}

/// Keeps a connection from counting as idle, until it is dropped.
pub(super) struct InUse(Arc<Activity>);

impl Activity {
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            state: Mutex::new(State {
                uses: 0,
                last_used: Instant::now(),
            }),
            eviction: Notify::new(),
        })
    }

    pub fn start_using(self: &Arc<Self>) -> InUse {
        self.state().uses += 1;
        InUse(Arc::clone(self))
    }

    /// Gives `None` while the connection is in use. Sending a head slowly does not count as use.
    pub fn idle_since(&self) -> Option<Instant> {
        let state = self.state();
        (state.uses == 0).then_some(state.last_used)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.uses -= 1;
        state.last_used = Instant::now();
    }
}
