//! Lets a caller follow what reading and drawing ask for, and stop them. Long loops call [`check`] every few milliseconds.
//!
//! The watcher belongs to the thread, so that it need not be handed down through every reader and back end.

use std::cell::RefCell;
use std::ops::ControlFlow;

use crate::source::{Diagnostic, Result};

/// What the [limits](crate::Limits) have counted in one call of [`watched`]. Each count comes before its work is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// The bytes of the longest source.
    pub source_bytes: u64,
    /// The cells of the largest board.
    pub cells: u64,
    /// All the steps of work. One step takes about as long as writing one cell.
    pub steps: u64,
    /// The frames of the longest animation or stepper.
    pub frames: u64,
    /// The pixels of the largest PNG, or of all the frames of the largest GIF.
    pub pixels: u64,
    /// How many pixels are painted shape by shape, which is several times as slow as the usual way.
    pub slow_pixels: u64,
}

struct Watch {
    usage: Usage,
    watcher: Box<dyn FnMut(Usage) -> ControlFlow<()>>,
}

thread_local! {
    static WATCH: RefCell<Option<Watch>> = const { RefCell::new(None) };
}

/// Runs `work`, and tells `watcher` what it asks of this library on this thread.
///
/// The watcher is called whenever a count grows, and every few milliseconds in between. It may block, which holds the
/// work up. If it breaks, the call that is reading or drawing fails.
///
/// ```
/// use std::ops::ControlFlow::{Break, Continue};
/// let small_only = |usage: hexboard::Usage| if usage.cells > 100 { Break(()) } else { Continue(()) };
/// assert!(hexboard::watched(small_only, || hexboard::parse("size=9")).is_ok());
/// assert!(hexboard::watched(small_only, || hexboard::parse("size=11")).is_err());
/// ```
pub fn watched<T>(
    watcher: impl FnMut(Usage) -> ControlFlow<()> + 'static,
    work: impl FnOnce() -> T,
) -> T {
    let watch = Watch {
        usage: Usage::default(),
        watcher: Box::new(watcher),
    };
    let _earlier = EarlierWatch(WATCH.replace(Some(watch)));
    work()
}

/// Puts the thread's earlier watch back when it is dropped, even if the work panics.
struct EarlierWatch(Option<Watch>);

impl Drop for EarlierWatch {
    fn drop(&mut self) {
        WATCH.set(self.0.take());
    }
}

/// Fails if this thread's work is no longer wanted.
pub(crate) fn check() -> Result<()> {
    count(|_| {})
}

/// Adds to this thread's usage, and fails if its watcher does not want the work to go on.
pub(crate) fn count(add: impl FnOnce(&mut Usage)) -> Result<()> {
    // The watch is taken out while the watcher runs, since the watcher may call the library too.
    let Some(mut watch) = WATCH.take() else {
        return Ok(());
    };
    add(&mut watch.usage);
    let verdict = (watch.watcher)(watch.usage);
    WATCH.set(Some(watch));
    match verdict {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(Diagnostic::new("cancelled", "the work was stopped")),
    }
}

#[cfg(all(test, feature = "gif", feature = "pdf"))]
mod tests {
    use super::*;
    use crate::{Format, Options};

    /// Lets that many checks pass, and stops the work at the next.
    fn stop_after(mut checks: usize) -> impl FnMut(Usage) -> ControlFlow<()> {
        move |_| match checks.checked_sub(1) {
            Some(left) => {
                checks = left;
                ControlFlow::Continue(())
            }
            None => ControlFlow::Break(()),
        }
    }

    #[test]
    fn a_stopped_drawing_fails_and_spoils_no_later_one() {
        for more in ["background=#123456", "width=200", "arrows=a1--c3"] {
            let diagram = crate::parse(&format!("size=3 moves='a2 b1' {more}")).unwrap();
            for format in [Format::Png, Format::Gif, Format::Pdf, Format::Svg] {
                let draw = || diagram.render(format, &Options::new());
                let stopped = watched(stop_after(0), draw).unwrap_err();
                assert_eq!(stopped.code(), "cancelled");
                let finished = (1..).find_map(|checks| watched(stop_after(checks), draw).ok());
                let on_new_thread = std::thread::scope(|scope| scope.spawn(draw).join().unwrap());
                assert_eq!(finished.unwrap().data, on_new_thread.unwrap().data);
            }
        }
    }
}
