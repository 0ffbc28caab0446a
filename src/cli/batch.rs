//! Runs a job for each of many items, on all cores, with a progress bar on a terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

/// Results wait for their turn, so they are gathered this many at a time.
const ROUND: usize = 256;
/// How long the progress bar stays hidden. A bar that is gone before it can be read only flickers.
const QUIET_START: Duration = Duration::from_millis(200);

/// Hands each item's result to `collect`, in the items' order. `job` should write its picture, not return it.
pub(super) fn run<T: Sync, R: Send>(
    items: &[T],
    job: impl Fn(usize, &T) -> R + Sync,
    mut collect: impl FnMut(R),
) {
    if let [only] = items {
        collect(job(0, only));
        return;
    }
    let started = Instant::now();
    let bar = ProgressBar::with_draw_target(Some(items.len() as u64), ProgressDrawTarget::hidden());
    bar.set_style(
        ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    let shown = std::sync::Once::new();
    for (round, items) in items.chunks(ROUND).enumerate() {
        let work = items.par_iter().enumerate().map(|(index, item)| {
            let result = job(round * ROUND + index, item);
            if started.elapsed() > QUIET_START {
                shown.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
            }
            bar.inc(1);
            result
        });
        let results: Vec<R> = work.collect();
        bar.suspend(|| results.into_iter().for_each(&mut collect));
    }
    bar.finish_and_clear();
}
