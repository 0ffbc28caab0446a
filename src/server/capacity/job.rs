//! One request's work, which is weighed as it goes and held up until there is room for it.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::Capacity;
use super::lane::Turn;
use super::memory::Reservation;
use super::weight::{Weight, bytes_held};
use crate::Usage;
use crate::server::allocator;
use crate::server::error::HttpError;

/// After a job that needed this much, it is worth asking the allocator to give memory back.
const LARGE_JOB_BYTES: u64 = 32 << 20;

/// What the work gave, and the memory that is still set aside for it.
type Outcome<T> = Result<(T, Reservation), HttpError>;

/// Counts a job in the metrics for as long as it lives.
struct Counted(Arc<Capacity>);

impl Counted {
    fn new(capacity: &Arc<Capacity>) -> Self {
        capacity.jobs.fetch_add(1, Ordering::Relaxed);
        Self(Arc::clone(capacity))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.jobs.fetch_sub(1, Ordering::Relaxed);
    }
}

struct Job<T> {
    capacity: Arc<Capacity>,
    runtime: Handle,
    /// It closes when the client leaves.
    client: oneshot::Sender<Outcome<T>>,
    /// A job has no turn while it waits, nor after it has waited in vain.
    turn: Option<Turn>,
    stopped: Option<HttpError>,
    weight: Weight,
    /// The counts whose work has been allowed so far.
    allowed: Usage,
    deadline: Instant,
}

impl Capacity {
    /// Runs `work` off the network threads, in its turn. `least` is what it is known to weigh before it starts.
    ///
    /// Dropping the future, as hyper does when the client leaves, gives up the place in the queue or stops the work.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        least: Weight,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        let counted = Counted::new(self);
        let weight = Weight::of(Usage::default()).at_least(least);
        let turn = timeout(self.timeout, self.lane_for(weight).turn(weight.bytes))
            .await
            .map_err(|_| HttpError::busy())?;
        let (client, outcome) = oneshot::channel();
        let job = Job {
            capacity: Arc::clone(self),
            runtime: Handle::current(),
            client,
            turn: Some(turn),
            stopped: None,
            weight,
            allowed: Usage::default(),
            deadline: Instant::now() + self.timeout,
        };
        // A thread from a pool would keep the buffers of its earlier pictures while it waits, outside any account.
        let thread = std::thread::Builder::new().spawn(move || job.run(work, counted));
        thread.map_err(|_| HttpError::busy())?;
        outcome.await.map_err(|_| HttpError::internal())?
    }
}

impl<T: 'static> Job<T> {
    fn run(self, work: impl FnOnce() -> T, counted: Counted) {
        let shared = Rc::new(RefCell::new(self));
        let watching = Rc::clone(&shared);
        let result = crate::watched(move |usage| watching.borrow_mut().watch(usage), work);
        let job = Rc::into_inner(shared).expect("the watcher has been dropped");
        let job = job.into_inner();

        if job.weight.bytes >= LARGE_JOB_BYTES {
            allocator::give_back_free_memory();
        }
        let memory = job.turn.map(|turn| turn.memory);
        // The result of stopped work is worthless, even where the work has passed over the error.
        let outcome = match job.stopped {
            Some(reason) => Err(reason),
            None => Ok((result, memory.expect("only a stopped job has no turn"))),
        };
        drop(counted);
        _ = job.client.send(outcome);
    }

    fn watch(&mut self, usage: Usage) -> ControlFlow<()> {
        if self.stopped.is_none() {
            self.stopped = self.allow(usage).err();
        }
        match self.stopped {
            None => ControlFlow::Continue(()),
            Some(_) => ControlFlow::Break(()),
        }
    }

    /// Returns once the job has a turn that is enough for `usage`.
    fn allow(&mut self, usage: Usage) -> Result<(), HttpError> {
        if self.client.is_closed() || Instant::now() > self.deadline {
            return Err(HttpError::too_slow());
        }
        let weight = Weight::of(usage).at_least(self.weight);
        let stays_in_lane = weight.is_heavy == self.weight.is_heavy;
        let pool = &self.capacity.lane_for(weight).memory;
        let grow = |turn: &mut Turn| pool.try_grow(&mut turn.memory, weight.bytes);
        let has_room = stays_in_lane && self.turn.as_mut().is_some_and(grow);
        if !has_room {
            self.wait_for_room(weight, stays_in_lane)?;
        }
        self.weight = weight;
        self.allowed = usage;
        Ok(())
    }

    fn wait_for_room(&mut self, weight: Weight, stays_in_lane: bool) -> Result<(), HttpError> {
        let capacity = &self.capacity;
        let held = capacity.waiting.try_reserve(bytes_held(self.allowed));
        // Light jobs hold little and only one waits on each core, so a crowd of heavy ones must not shut them out.
        if held.is_none() && weight.is_heavy {
            return Err(HttpError::busy());
        }

        let lane = capacity.lane_for(weight);
        let kept_turn = self.turn.take().filter(|_| stays_in_lane);
        let next_turn = async {
            match kept_turn {
                Some(turn) => lane.enlarge(turn, weight.bytes).await,
                None => lane.turn(weight.bytes).await,
            }
        };
        let started = Instant::now();
        self.turn = self.runtime.block_on(async {
            tokio::select! {
                biased;
                () = self.client.closed() => None,
                turn = timeout(capacity.timeout, next_turn) => turn.ok(),
            }
        });
        // Waiting takes nothing from the time for drawing.
        self.deadline += started.elapsed();
        match self.turn {
            Some(_) => Ok(()),
            None => Err(HttpError::busy()),
        }
    }
}
