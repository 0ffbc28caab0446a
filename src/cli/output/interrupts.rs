//! Lets the files that are being written be finished before an interrupt ends the program.
//!
//! The last writer ends it, since a thread that waited for signals would slow every short run.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

struct Watch {
    writers: Mutex<usize>,
    /// Whether no file is being written, so that a signal ends the program at once.
    is_idle: Arc<AtomicBool>,
    /// The number of the signal that has come, or 0.
    signal: Arc<AtomicUsize>,
}

static WATCH: LazyLock<Watch> = LazyLock::new(Watch::start);

/// An interrupt waits until this is dropped.
pub(super) struct Postponement(());

pub(super) fn postponed() -> Postponement {
    let mut writers = WATCH.writers.lock().unwrap_or_else(PoisonError::into_inner);
    *writers += 1;
    WATCH.is_idle.store(false, Ordering::SeqCst);
    drop(writers);
    let postponement = Postponement(());
    if WATCH.signal.load(Ordering::SeqCst) == 0 {
        return postponement;
    }
    // No file is begun after a signal.
    drop(postponement);
    loop {
        std::thread::park();
    }
}

impl Drop for Postponement {
    fn drop(&mut self) {
        let mut writers = WATCH.writers.lock().unwrap_or_else(PoisonError::into_inner);
        *writers -= 1;
        if *writers > 0 {
            return;
        }
        WATCH.is_idle.store(true, Ordering::SeqCst);
        #[cfg(unix)]
        if let signal @ 1.. = WATCH.signal.load(Ordering::SeqCst) {
            _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

impl Watch {
    fn start() -> Self {
        let watch = Self {
            writers: Mutex::new(0),
            is_idle: Arc::new(AtomicBool::new(true)),
            signal: Arc::default(),
        };
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
            use signal_hook::flag::{register_conditional_default, register_usize};
            // Without the handlers, the worst that is left is a hidden draft.
            _ = register_usize(signal, Arc::clone(&watch.signal), signal as usize);
            _ = register_conditional_default(signal, Arc::clone(&watch.is_idle));
        }
        watch
    }
}
