//! What is known of recent puzzles, so that one which recurs is solved once.

use std::collections::HashMap;

use crate::setup::Given;

/// When a generation has taken this much, the one before it is forgotten.
const GENERATION_BYTES: usize = 8 << 20;

/// What any entry takes, beside what its puzzle adds.
const ENTRY_BYTES: usize = 2048;

/// Entries move to the newer generation when they are used, so those in use are never forgotten.
pub struct Cache<T> {
    newer: HashMap<Given, (T, usize)>,
    older: HashMap<Given, (T, usize)>,
    newer_bytes: usize,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self { newer: HashMap::new(), older: HashMap::new(), newer_bytes: 0 }
    }
}

impl<T> Cache<T> {
    pub fn take(&mut self, given: &Given) -> Option<T> {
        if let Some((known, bytes)) = self.newer.remove(given) {
            self.newer_bytes -= bytes;
            return Some(known);
        }
        self.older.remove(given).map(|(known, _)| known)
    }

    pub fn put(&mut self, given: Given, known: T, bytes: usize) {
        if self.newer_bytes > GENERATION_BYTES {
            self.older = std::mem::take(&mut self.newer);
            self.newer_bytes = 0;
        }
        let bytes = ENTRY_BYTES + given.bytes() + bytes;
        self.newer_bytes += bytes;
        self.newer.insert(given, (known, bytes));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle(disks: usize) -> Given {
        let mut given = Given::default();
        given.add("disks", "disks", &disks.to_string());
        given
    }

    #[test]
    fn a_puzzle_in_use_is_kept_while_the_others_are_forgotten() {
        let mut cache = Cache::default();
        cache.put(puzzle(0), "in use", 0);
        for disks in 1..100_000 {
            cache.put(puzzle(disks), "once", 0);
            let known = cache.take(&puzzle(0)).unwrap();
            cache.put(puzzle(0), known, 0);
        }
        assert!(cache.newer.len() + cache.older.len() <= 2 * GENERATION_BYTES / ENTRY_BYTES);
        assert_eq!(cache.take(&puzzle(1)), None);
    }
}
