//! Lets the service stop work that nobody waits for. Long loops call [`check`] every few milliseconds.
//!
//! The signal belongs to the thread, so that it need not be handed down through every reader and back end.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::source::{Diagnostic, Result};

thread_local! {
    static IS_CANCELLED: RefCell<Option<Arc<AtomicBool>>> = const { RefCell::new(None) };
}

/// Fails if this thread's work is no longer wanted.
pub(crate) fn check() -> Result<()> {
    let is_cancelled = IS_CANCELLED.with_borrow(|flag| {
        flag.as_ref()
            .is_some_and(|flag| flag.load(Ordering::Relaxed))
    });
    if is_cancelled {
        return Err(Diagnostic::new("cancelled", "the work was stopped"));
    }
    Ok(())
}

/// From now on, [`check`] fails on this thread once `is_cancelled` is set.
#[cfg(feature = "cli")]
pub(crate) fn watch(is_cancelled: Arc<AtomicBool>) {
    IS_CANCELLED.set(Some(is_cancelled));
}
