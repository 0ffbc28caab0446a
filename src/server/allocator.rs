//! Makes glibc's allocator hand freed memory back to the system. Other allocators do so by themselves.
//!
//! Left alone, glibc learns that blocks of up to 32 MiB are common, and then keeps them in each thread's heap for good.

#![allow(
    unsafe_code,
    reason = "the allocator's settings have no safe interface"
)]

/// Sets the allocator up. The service calls this once, as it starts.
pub(super) fn keep_little() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: both calls only set a number, under the allocator's own lock.
    unsafe {
        // Everyday pictures stay below these, so their buffers are reused and not mapped anew.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 4 << 20);
    }
}

/// Returns the many small blocks that large work leaves in the middle of a heap.
pub(super) fn give_back_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it touches only free blocks, under the allocator's own locks.
    unsafe {
        libc::malloc_trim(0);
    }
}
