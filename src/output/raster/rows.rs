//! The buffer of an indexed picture. Each thread keeps its last, since fresh pages cost more than pasting does.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

const LARGEST_KEPT: usize = 8 << 20;

thread_local! {
    static SPARE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// Each row starts with a spare zero, PNG's "no filter", so that all can be deflated as they lie.
pub(crate) struct Rows(Vec<u8>);

impl Rows {
    /// The new rows are filled with index 0.
    pub(super) fn new(width: usize, height: usize) -> Self {
        let length = (width + 1) * height;
        let mut bytes = SPARE.take();
        if bytes.capacity() < length {
            return Self(vec![0; length]);
        }
        bytes.clear();
        bytes.resize(length, 0);
        Self(bytes)
    }
}

impl Drop for Rows {
    fn drop(&mut self) {
        if self.0.capacity() <= LARGEST_KEPT {
            SPARE.set(std::mem::take(&mut self.0));
        }
    }
}

impl Deref for Rows {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Rows {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}
