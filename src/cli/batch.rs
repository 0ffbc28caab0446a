//! Runs a job for each of many items.

/// Hands each item's result to `collect`, in the items' order.
pub(super) fn run<T: Sync, R: Send>(
    items: &[T],
    job: impl Fn(usize, &T) -> R + Sync,
    collect: impl FnMut(R),
) {
    items.iter().enumerate().map(|(index, item)| job(index, item)).for_each(collect);
}
