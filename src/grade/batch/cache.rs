//! A cache of recent puzzles, so that a puzzle that recurs is solved only once.

use std::hash::Hash;

use hashbrown::HashMap;

/// When the newer generation passes this size, the older one is dropped and a new one begins.
const GENERATION_BYTES: usize = 8 << 20;

/// The estimated fixed size of an entry, to which the size of its puzzle is added.
const ENTRY_BYTES: usize = 2048;

/// A cache with two generations. To use an entry, the caller takes it out and puts it back, which
/// moves it to the newer generation. So entries in use are never dropped.
pub struct Cache<K, V> {
    /// Each value is kept with its size in bytes.
    newer: HashMap<K, (V, usize)>,
    older: HashMap<K, (V, usize)>,
    newer_bytes: usize,
}

impl<K: Eq + Hash, V> Cache<K, V> {
    pub fn new() -> Self {
        Self { newer: HashMap::new(), older: HashMap::new(), newer_bytes: 0 }
    }

    pub fn take(&mut self, key: &K) -> Option<V> {
        if let Some((value, bytes)) = self.newer.remove(key) {
            self.newer_bytes -= bytes;
            return Some(value);
        }
        self.older.remove(key).map(|(value, _)| value)
    }

    pub fn put(&mut self, key: K, value: V, bytes: usize) {
        if self.newer_bytes > GENERATION_BYTES {
            self.older = std::mem::take(&mut self.newer);
            self.newer_bytes = 0;
        }
        self.newer_bytes += ENTRY_BYTES + bytes;
        self.newer.insert(key, (value, ENTRY_BYTES + bytes));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_in_use_is_kept_while_the_others_are_forgotten() {
        let mut cache = Cache::new();
        cache.put(0, "in use", 0);
        for key in 1..100_000 {
            cache.put(key, "once", 0);
            let value = cache.take(&0).unwrap();
            cache.put(0, value, 0);
        }
        assert!(cache.newer.len() + cache.older.len() <= 2 * GENERATION_BYTES / ENTRY_BYTES);
        assert_eq!(cache.take(&1), None);
    }
}
