//! The limits on a search's memory and states, and the tracker that enforces them.
//!
//! While a collection grows, its old and its new allocation both exist. The tracker counts them
//! together, so the memory limit applies to the real peak, not just to the size afterwards.

use std::hash::Hash;

use hashbrown::{HashMap, HashTable};
use thiserror::Error;

use super::{Depth, Event};

/// The limit on states for an optional search, such as one for a hint. It allows a few seconds'
/// work at most.
const BRIEF_STATES: u64 = 4_000_000;

/// A state larger than this many bytes counts as several, because it takes as much work as several.
const NARROW_STATE: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// States found so far, the start included.
    pub states: u64,
    /// The number of moves from the start to the newest state.
    pub depth: Depth,
}

/// Why a solver stopped before it had found a solution or shown that there is none.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Stopped {
    #[error("the search ran out of memory after {} states, {} moves deep", .0.states, .0.depth)]
    Memory(Progress),
    #[error("a search of {} states, {} moves deep, found no solution", .0.states, .0.depth)]
    States(Progress),
    /// Only a brief search is ever judged so. It was not begun.
    #[error("its search would plainly take too long")]
    Hopeless,
    #[error("the arithmetic would take too many steps")]
    Steps,
    #[error("the search was cancelled")]
    Cancelled,
    #[error("cannot write the trace")]
    TraceFailed,
}

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The limit on memory, in bytes.
    pub memory: usize,
    /// A limit in states rather than seconds, so that every machine gives the same answer.
    pub states: u64,
    /// Called with the progress at intervals and when a search ends, and finally with `None`.
    pub watch: &'a dyn Fn(Option<Progress>),
}

impl Budget<'_> {
    /// Returns this budget with its states limited to [`BRIEF_STATES`].
    pub fn brief(self) -> Self {
        let states = self.states.min(BRIEF_STATES);
        Self { states, ..self }
    }

    pub fn is_brief(self) -> bool {
        self.states <= BRIEF_STATES
    }
}

#[cfg(test)]
impl Budget<'static> {
    pub const AMPLE: Self = Self { memory: 1 << 30, states: u64::MAX, watch: &|_| {} };
}

pub struct Tracker<'a> {
    budget: Budget<'a>,
    heap_bytes: usize,
    /// The bytes taken by the map of states, if the search has one.
    in_map: usize,
    /// The bytes taken by everything else.
    held: usize,
    pub progress: Progress,
}

impl<'a> Tracker<'a> {
    /// `state_bytes` measures the work that one state takes: the larger it is, the fewer states the
    /// budget allows. `heap_bytes` is the memory that each state takes outside the map of states.
    pub fn new(mut budget: Budget<'a>, state_bytes: usize, heap_bytes: usize) -> Self {
        budget.states /= state_bytes.div_ceil(NARROW_STATE).max(1) as u64;
        let progress = Progress { states: 1, depth: 0 };
        Self { budget, heap_bytes, in_map: 0, held: 0, progress }
    }

    /// Updates the progress from an event of [`super::bfs`], and checks the budget.
    pub fn observe<State: Eq + Hash, Move>(
        &mut self,
        event: &Event<State, Move>,
    ) -> Result<(), Stopped> {
        match event {
            Event::Dequeued(_, depth) => self.progress.depth = depth + 1,
            // Each event counts the state that was last added to `parents`. At the first event that
            // is the start, which has been counted already.
            Event::Found(_, _, parents) if parents.len() > 1 => self.count_in(parents)?,
            _ => {}
        }
        Ok(())
    }

    /// Records a new state.
    pub fn count(&mut self) -> Result<(), Stopped> {
        self.progress.states += 1;
        if self.progress.states.is_multiple_of(1024) {
            (self.budget.watch)(Some(self.progress));
            if self.progress.states >= self.budget.states {
                return Err(Stopped::States(self.progress));
            }
        }
        Ok(())
    }

    /// Records a new state of a search that keeps them all in `map`, and estimates its memory.
    pub fn count_in<K: Eq + Hash, V>(&mut self, map: &HashMap<K, V>) -> Result<(), Stopped> {
        // A full map is about to move into one of twice the size.
        let tables = if map.len() == map.capacity() { 3 } else { 1 };
        self.in_map = tables * map.allocation_size() + map.len() * self.heap_bytes;
        if self.held + self.in_map > self.budget.memory {
            return Err(self.out_of_memory());
        }
        self.count()
    }

    fn free(&self) -> usize {
        self.budget.memory.saturating_sub(self.held + self.in_map)
    }

    pub fn take(&mut self, bytes: usize) -> Result<(), Stopped> {
        if bytes > self.free() {
            return Err(self.out_of_memory());
        }
        self.held += bytes;
        Ok(())
    }

    /// Frees a vector that grew through [`Self::reserve`].
    pub fn release_vec<T>(&mut self, items: Vec<T>) {
        self.release(items.capacity() * size_of::<T>());
    }

    pub fn release(&mut self, bytes: usize) {
        self.held -= bytes;
    }

    fn out_of_memory(&self) -> Stopped {
        Stopped::Memory(self.progress)
    }

    /// Makes room for `extra` more items.
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, extra: usize) -> Result<(), Stopped> {
        if items.capacity() - items.len() >= extra { Ok(()) } else { self.grow(items, extra) }
    }

    fn grow<T>(&mut self, items: &mut Vec<T>, extra: usize) -> Result<(), Stopped> {
        let (old, needed) = (items.capacity(), items.len() + extra);
        let new = needed.max(2 * old).min(self.free() / size_of::<T>());
        if new < needed || items.try_reserve_exact(new - items.len()).is_err() {
            return Err(self.out_of_memory());
        }
        self.held += (items.capacity() - old) * size_of::<T>();
        Ok(())
    }

    /// Allocates `len` zeros, or returns `None` if there is no room. Zeroed memory comes straight
    /// from the operating system, and its pages cost nothing until they are written.
    pub fn zeros(&mut self, len: usize) -> Option<Vec<u64>> {
        // `vec!` aborts the program if memory is refused, so make a trial allocation first.
        // Shrinking the trial before freeing it keeps glibc from putting later vectors of that size
        // on its heap.
        let mut trial = Vec::<u64>::new();
        self.reserve(&mut trial, len).ok()?;
        trial.shrink_to(1);
        Some(vec![0; len])
    }

    /// Makes room for one more entry.
    pub fn reserve_entry<T>(
        &mut self,
        table: &mut HashTable<T>,
        hash: impl Fn(&T) -> u64,
    ) -> Result<(), Stopped> {
        if table.len() == table.capacity() {
            let old = table.allocation_size();
            if 2 * old > self.free() || table.try_reserve(1, hash).is_err() {
                return Err(self.out_of_memory());
            }
            self.held += table.allocation_size() - old;
        }
        Ok(())
    }
}

impl Drop for Tracker<'_> {
    fn drop(&mut self) {
        (self.budget.watch)(Some(self.progress));
        (self.budget.watch)(None);
    }
}
