//! The set of states found so far. It starts as a hash table, and becomes a bit set, with one bit
//! for every rank, once that is worth its memory.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::surface::{MoveIndex, Surface, Word};
use crate::search::{Stopped, Tracker};

pub enum Seen<W> {
    Hashed(HashTable<W>, DefaultHashBuilder),
    Bits(Vec<u64>),
}

impl<W: Word> Seen<W> {
    /// The bit set replaces the hash table once it would take at most this many times the memory.
    const BITS_PER_TABLE: u64 = 64;

    pub fn new() -> Self {
        Self::Hashed(HashTable::new(), DefaultHashBuilder::default())
    }

    pub fn unseen_successors<const N: usize>(
        &self,
        surface: &Surface<W, N>,
        from: W,
        fresh: &mut Vec<(MoveIndex, W)>,
    ) {
        match self {
            Self::Hashed(table, hasher) => surface.successors(from, |step, state, _| {
                if state != from && table.find(hasher.hash_one(state), |&s| s == state).is_none() {
                    fresh.push((step, state));
                }
            }),
            Self::Bits(bits) => surface.successors(from, |step, state, rank| {
                if bits[(rank / 64) as usize] & (1 << (rank % 64)) == 0 {
                    fresh.push((step, state));
                }
            }),
        }
    }

    pub fn insert<const N: usize>(
        &mut self,
        surface: &Surface<W, N>,
        state: W,
        tracker: &mut Tracker,
    ) -> Result<(), Stopped> {
        match self {
            Self::Bits(bits) => mark(bits, surface, state),
            Self::Hashed(table, hasher) => {
                let hash = |state: &W| hasher.hash_one(state);
                tracker.reserve_entry(table, hash)?;
                table.insert_unique(hash(&state), state, hash);
                if table.len() == table.capacity()
                    && let Some(bits) = Self::bits_for(table, surface, tracker)
                {
                    tracker.release(table.allocation_size());
                    *self = Self::Bits(bits);
                }
            }
        }
        Ok(())
    }

    /// Returns the states in `table` as a bit set, if that is worth its memory and there is room.
    fn bits_for<const N: usize>(
        table: &HashTable<W>,
        surface: &Surface<W, N>,
        tracker: &mut Tracker,
    ) -> Option<Vec<u64>> {
        let words = surface.rank_count.div_ceil(64);
        if words * 8 > Self::BITS_PER_TABLE * table.allocation_size() as u64 {
            return None;
        }
        let mut bits = tracker.zeros(usize::try_from(words).ok()?)?;
        table.iter().for_each(|&state| mark(&mut bits, surface, state));
        Some(bits)
    }
}

fn mark<W: Word, const N: usize>(bits: &mut [u64], surface: &Surface<W, N>, state: W) {
    surface.ranks(state, |rank| bits[(rank / 64) as usize] |= 1 << (rank % 64));
}
