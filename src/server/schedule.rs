//! Finds out what a request costs, and runs it at once or in the lane for that cost.
//!
//! The cost is known only after reading, and reading can be costly too. So it is tried under growing budgets. A request
//! that then has to wait keeps only its text, and is read again when its turn comes.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;

use super::capacity::LIGHT_TIME;
use super::cost::Cost;
use super::error::HttpError;
use super::state::Service;
use crate::limits::{Limits, OVER_BUDGET};
use crate::options::Options;
use crate::source::Result;

/// Up to this, handing work to another thread would cost a good part of doing it.
const AT_ONCE: Duration = Duration::from_millis(2);
/// Enough for 8 kB of source and a board of 32 by 32.
const BUDGET_AT_ONCE: u64 = 100_000;
/// The further budgets, each with the time that it may take. The first is enough for 128 kB and 128 by 128.
const LARGER_BUDGETS: [(u64, Duration); 2] = [
    (1_600_000, LIGHT_TIME),
    (u64::MAX, Duration::from_millis(300)),
];

// The most memory that reading takes.
const BYTES_PER_SOURCE_BYTE: u64 = 48;
const BYTES_PER_CELL: u64 = 400;

/// Work for a request, in two steps.
pub(super) trait Task: Send + Sync + 'static {
    type Read: Send;

    /// Reads the request, and estimates the rest.
    fn read(&self, options: &Options) -> Result<(Self::Read, Cost)>;

    fn finish(&self, read: Self::Read, cost: Cost, options: &Options) -> Result<Output>;
}

pub(super) struct Output {
    pub data: Vec<u8>,
    pub warnings: usize,
}

/// What a task needs in all.
#[derive(Clone, Copy)]
struct Need {
    time: Duration,
    bytes: u64,
}

/// The body of the reply, and the number of warnings.
pub(super) async fn run(
    service: &Arc<Service>,
    task: impl Task,
) -> Result<(Bytes, usize), HttpError> {
    let mut measured = None;
    match task.read(&with_budget(&service.options, BUDGET_AT_ONCE)) {
        Ok((read, cost)) => {
            let lane = service.capacity.lane_for(cost.time, cost.bytes);
            if cost.time <= AT_ONCE
                && let Some(reservation) = lane.memory.try_reserve(cost.bytes)
            {
                let output = task.finish(read, cost, &service.options)?;
                return Ok((reservation.keep_for(output.data), output.warnings));
            }
            measured = Some(Need {
                time: cost.time,
                bytes: cost.bytes,
            });
        }
        Err(problem) if problem.code() == OVER_BUDGET => {}
        Err(problem) => return Err(problem.into()),
    }

    let task = Arc::new(task);
    let need = match measured {
        Some(need) => need,
        None => measure_in_lanes(service, &task).await?,
    };
    let options = service.options.clone();
    let work = move || {
        let (read, cost) = task.read(&options)?;
        task.finish(read, cost, &options)
    };
    let lane = service.capacity.lane_for(need.time, need.bytes);
    let (output, reservation) = lane.run(need.time, need.bytes, work).await?;
    let output = output?;
    Ok((reservation.keep_for(output.data), output.warnings))
}

async fn measure_in_lanes(service: &Service, task: &Arc<impl Task>) -> Result<Need, HttpError> {
    for (budget, time) in LARGER_BUDGETS {
        let options = with_budget(&service.options, budget);
        let (source_bytes, cells) = options.limits().largest_input();
        let bytes = source_bytes
            .saturating_mul(BYTES_PER_SOURCE_BYTE)
            .saturating_add(cells * BYTES_PER_CELL);
        let task = Arc::clone(task);
        let measure = move || {
            let started = std::time::Instant::now();
            let (_, cost) = task.read(&options)?;
            // It will be read once more, and what reading leaves stays while it is drawn.
            Result::<Need>::Ok(Need {
                time: cost.time + started.elapsed().min(time),
                bytes: cost.bytes.saturating_add(bytes),
            })
        };
        let (need, _) = service
            .capacity
            .lane_for(time, bytes)
            .run(time, bytes, measure)
            .await?;
        match need {
            Err(problem) if problem.code() == OVER_BUDGET => {}
            other => return Ok(other?),
        }
    }
    Err(HttpError::internal())
}

fn with_budget(options: &Options, reading_budget: u64) -> Options {
    let limits = Limits {
        reading_budget,
        ..options.limits()
    };
    options.clone().with_limits(limits)
}
