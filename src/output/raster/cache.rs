//! A cache shared by all threads. Requests choose its keys, so it is bounded in bytes.

use std::convert::Infallible;
use std::hash::Hash;
use std::sync::Arc;

pub(super) trait Weighed {
    fn bytes(&self) -> usize;
}

#[derive(Clone)]
struct ByBytes;

impl<K, V: Weighed> quick_cache::Weighter<K, Arc<V>> for ByBytes {
    fn weight(&self, _: &K, value: &Arc<V>) -> u64 {
        (size_of::<K>() + size_of::<V>() + value.bytes()) as u64
    }
}

pub(super) struct Cache<K, V>(quick_cache::sync::Cache<K, Arc<V>, ByBytes>);

impl<K: Hash + Eq + Clone, V: Weighed> Cache<K, V> {
    pub fn new(bytes: u64) -> Self {
        // Left to itself it would count the cores, which takes longer than a small picture.
        let mut options = quick_cache::OptionsBuilder::new();
        let options = options
            .shards(4)
            .estimated_items_capacity(128)
            .weight_capacity(bytes)
            .build();
        let options = options.expect("both capacities are given");
        Self(quick_cache::sync::Cache::with_options(
            options,
            ByBytes,
            Default::default(),
            Default::default(),
        ))
    }

    pub fn get_or_insert(&self, key: &K, make: impl FnOnce() -> V) -> Arc<V> {
        let make = || Ok::<_, Infallible>(Arc::new(make()));
        let Ok(value) = self.0.get_or_insert_with(key, make);
        value
    }

    /// Nothing is kept if `make` gives `None`.
    pub fn get_or_make(&self, key: &K, make: impl FnOnce() -> Option<V>) -> Option<Arc<V>> {
        self.0
            .get_or_insert_with(key, || make().map(Arc::new).ok_or(()))
            .ok()
    }
}
