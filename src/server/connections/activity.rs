//! What a connection is doing, so that one that is idle or stalled can give way to a new one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

/// A new connection gets this long to send its request before it counts as idle.
const IDLE_GRACE: Duration = Duration::from_millis(250);
/// A client gets this long to send a body, or to take a reply, before it counts as stalled.
const STALL_GRACE: Duration = Duration::from_secs(1);

pub(in crate::server) struct Activity {
    state: Mutex<State>,
    /// Asks the connection to close, if it is still slack.
    pub(super) eviction: Notify,
}

struct State {
    /// How many of its requests are being answered. Sending a head slowly does not count.
    requests: usize,
    last_used: Instant,
    /// Set while a body, or room for a reply, is awaited from the client.
    awaited_since: Option<Instant>,
}

/// Why a connection can give way, and since when. The least gives way first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Slack {
    Idle(Instant),
    Stalled(Instant),
}

/// Keeps a connection from counting as idle, until it is dropped.
pub(super) struct InUse(Arc<Activity>);

/// Says that the service is waiting for the client, until it is dropped.
pub(in crate::server) struct Awaited(Arc<Activity>);

impl Activity {
    pub(super) fn new() -> Arc<Self> {
        Arc::new(Self {
            state: Mutex::new(State {
                requests: 0,
                last_used: Instant::now(),
                awaited_since: None,
            }),
            eviction: Notify::new(),
        })
    }

    pub(super) fn start_using(self: &Arc<Self>) -> InUse {
        self.state().requests += 1;
        InUse(Arc::clone(self))
    }

    pub fn await_client(self: &Arc<Self>) -> Awaited {
        self.state().awaited_since = Some(Instant::now());
        Awaited(Arc::clone(self))
    }

    /// Gives `None` while the connection has a right to stay.
    pub(super) fn slack(&self) -> Option<Slack> {
        let state = self.state();
        if let Some(since) = state.awaited_since {
            return (since.elapsed() >= STALL_GRACE).then_some(Slack::Stalled(since));
        }
        let is_idle = state.requests == 0 && state.last_used.elapsed() >= IDLE_GRACE;
        is_idle.then_some(Slack::Idle(state.last_used))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for InUse {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.requests -= 1;
        state.last_used = Instant::now();
    }
}

impl Drop for Awaited {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.awaited_since = None;
        state.last_used = Instant::now();
    }
}
