//! Lets the files that are being written be finished before an interrupt ends the program.

use std::sync::{Once, PoisonError, RwLock, RwLockReadGuard};

static WRITING: RwLock<()> = RwLock::new(());

/// An interrupt waits until this is dropped.
pub(super) fn postponed() -> RwLockReadGuard<'static, ()> {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(watch);
    WRITING.read().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn watch() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    // Without the handler, the worst that is left is a hidden draft.
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else {
        return;
    };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_writer_is_left = WRITING.write();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(not(unix))]
fn watch() {}
