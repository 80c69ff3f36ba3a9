//! The textbook search: a queue, a hash table of the states seen, and a link to each one's parent.
//!
//! States lie end to end in one vector, in the order they were found. That vector is the queue.

use std::hash::{BuildHasher, Hash};
use std::ops::ControlFlow;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::budget::Ledger;
use super::{Budget, Outcome, Stopped};

/// A puzzle whose state is a row of cells of fixed length.
pub trait Space {
    type Cell: Copy + Eq + Hash;
    type Move: Copy;

    fn start(&self) -> &[Self::Cell];

    /// Lists the moves worth trying from `state`. Their order decides between equally short paths.
    fn moves(&self, state: &[Self::Cell], moves: &mut Vec<Self::Move>);

    fn play(&self, state: &mut [Self::Cell], step: Self::Move);
}

/// What the search is doing, for those who want to follow it.
pub enum Event<'a, Cell, Move> {
    TakeUp { state: &'a [Cell], depth: u64 },
    Find { state: &'a [Cell], by: Move },
}

/// Searches until `is_goal`, which sees each state once, with its distance from the start.
pub fn search<S: Space>(
    space: &S,
    budget: Budget,
    mut is_goal: impl FnMut(&[S::Cell], u64) -> bool,
    mut trace: impl FnMut(Event<S::Cell, S::Move>) -> ControlFlow<()>,
) -> Result<Outcome<S::Move>, Stopped> {
    let mut trace = |event: Event<_, _>| trace(event).continue_value().ok_or(Stopped::Cancelled);
    let mut state = space.start().to_vec();
    if is_goal(&state, 0) {
        return Ok(Outcome::Found(Vec::new()));
    }
    let mut ledger = Ledger::new(budget, size_of_val(space.start()));
    let mut seen = Seen::new(state.len());
    seen.insert(&state, &mut ledger)?;
    // The parent of state `i + 1`, and the move from there.
    let mut links: Vec<(Index, S::Move)> = Vec::new();
    let (mut moves, mut layer) = (Vec::new(), 0..1);

    while !layer.is_empty() {
        let depth = ledger.progress.depth;
        ledger.progress.depth += 1;
        for parent in layer.clone() {
            trace(Event::TakeUp { state: seen.get(parent), depth })?;
            moves.clear();
            space.moves(seen.get(parent), &mut moves);
            for &step in &moves {
                state.copy_from_slice(seen.get(parent));
                space.play(&mut state, step);
                if !seen.insert(&state, &mut ledger)? {
                    continue;
                }
                ledger.reserve(&mut links, 1)?;
                links.push((parent, step));
                trace(Event::Find { state: &state, by: step })?;
                if is_goal(&state, depth + 1) {
                    return path_to_newest(&links, &mut ledger).map(Outcome::Found);
                }
                ledger.count()?;
            }
        }
        layer = layer.end..seen.len();
    }
    Ok(Outcome::Exhausted { states: ledger.progress.states })
}

fn path_to_newest<M: Copy>(links: &[(Index, M)], ledger: &mut Ledger) -> Result<Vec<M>, Stopped> {
    let mut path = Vec::new();
    ledger.reserve(&mut path, ledger.progress.depth as usize)?;
    let mut state = links.len();
    while state > 0 {
        let (parent, step) = links[state - 1];
        path.push(step);
        state = parent as usize;
    }
    path.reverse();
    Ok(path)
}

/// A state's place in the order of discovery.
type Index = u32;

struct Seen<Cell> {
    width: usize,
    cells: Vec<Cell>,
    table: HashTable<Index>,
    hasher: DefaultHashBuilder,
}

impl<Cell: Copy + Eq + Hash> Seen<Cell> {
    fn new(width: usize) -> Self {
        Self { width, cells: Vec::new(), table: HashTable::new(), hasher: Default::default() }
    }

    fn len(&self) -> Index {
        self.table.len() as Index
    }

    fn get(&self, index: Index) -> &[Cell] {
        &self.cells[index as usize * self.width..][..self.width]
    }

    /// Adds `state`, and says whether it is new.
    fn insert(&mut self, state: &[Cell], ledger: &mut Ledger) -> Result<bool, Stopped> {
        let hash = self.hasher.hash_one(state);
        if self.table.find(hash, |&index| self.get(index) == state).is_some() {
            return Ok(false);
        }
        let index = self.len();
        if index == Index::MAX {
            return Err(ledger.out_of_memory());
        }
        ledger.reserve(&mut self.cells, self.width)?;
        self.cells.extend_from_slice(state);

        let mut table = std::mem::take(&mut self.table);
        let rehash = |&index: &Index| self.hasher.hash_one(self.get(index));
        ledger.reserve_entry(&mut table, rehash)?;
        table.insert_unique(hash, index, rehash);
        self.table = table;
        Ok(true)
    }
}
