//! A faster way to print a Hanoi list than move by move. A long list moves the same few towers over
//! and over, so it repeats the same few blocks of text.
//!
//! The text of each tower's moves is rendered once into a cache, the [`Store`], and sent from there
//! each time it recurs. A new tower consists largely of smaller ones that are already stored, so
//! even rendering it is mostly copying.

use std::convert::Infallible;
use std::ops::Range;

use hashbrown::HashMap;

use crate::hanoi::{Disk, Move, Solution, Tower, Visitor, Window};
use crate::output::{Output, WriteError};

/// The most bytes in one block. With more than three pegs there are many more different towers to
/// store, so the blocks are smaller.
const BLOCK: usize = 320 << 10;
const BLOCK_ON_MORE_PEGS: usize = 80 << 10;

/// Shorter text is cheaper to render again than to look up.
const WORTH_STORING: usize = 64;

/// The store is emptied when it passes either of these limits.
const MAX_TEXT: usize = 4 << 20;
const MAX_TOWERS: usize = 7_000;

/// How to write one move, whatever moves came before it.
pub struct Renderer<R> {
    pub render: R,
    pub longest_line: usize,
    pub shows_disk: bool,
}

pub fn print<R: Fn(&mut Vec<u8>, Move)>(
    window: &Window,
    renderer: Renderer<R>,
    out: &mut Output,
) -> Result<(), WriteError> {
    let solution = window.solution;
    let block = if solution.start.pegs() == 3 { BLOCK } else { BLOCK_ON_MORE_PEGS };
    let moves_per_block = (block / renderer.longest_line) as u64;
    let store = Store { renderer, text: Vec::new(), towers: HashMap::new(), starts: Vec::new() };
    window.walk(&mut Sender { solution, moves_per_block, store, out })
}

/// Follows the recursion down to towers that fit in a block, and sends those whole.
struct Sender<'a, R> {
    solution: &'a Solution,
    moves_per_block: u64,
    store: Store<R>,
    out: &'a mut Output,
}

impl<R: Fn(&mut Vec<u8>, Move)> Visitor for Sender<'_, R> {
    type Error = WriteError;

    fn visit(&mut self, step: Move) -> Result<(), WriteError> {
        (self.store.renderer.render)(self.out.buffer(), step);
        self.out.done(1)
    }

    fn takes_whole(&mut self, tower: &Tower) -> Result<bool, WriteError> {
        let moves = u64::try_from(self.solution.len_of(tower)).unwrap_or(u64::MAX);
        if moves > self.moves_per_block {
            return Ok(false);
        }
        let store = &mut self.store;
        if store.text.len() > MAX_TEXT || store.towers.len() > MAX_TOWERS {
            store.text.clear();
            store.towers.clear();
            self.out.forget_blocks();
        }
        let block = store.find(tower).unwrap_or_else(|| {
            let start = store.text.len();
            let Ok(()) = self.solution.walk_tower(tower, store);
            start..store.text.len()
        });
        self.out.send_block(&store.text, block)?;
        self.out.done(moves)?;
        Ok(true)
    }
}

/// Follows the recursion within a block, and appends the text of its moves to `text`.
struct Store<R> {
    renderer: Renderer<R>,
    text: Vec<u8>,
    towers: HashMap<Tower, Range<usize>>,
    /// Where the text of each unfinished call begins.
    starts: Vec<usize>,
}

impl<R> Store<R> {
    fn find(&self, tower: &Tower) -> Option<Range<usize>> {
        self.towers.get(&self.key(tower)).cloned()
    }

    /// The cache key for `tower`. If lines do not name the disk, towers that differ only in their
    /// disks' sizes have the same text, and so share a key.
    fn key(&self, tower: &Tower) -> Tower {
        let mut key = *tower;
        if !self.renderer.shows_disk {
            key.disks.smallest = Disk(1);
        }
        key
    }
}

impl<R: Fn(&mut Vec<u8>, Move)> Visitor for Store<R> {
    type Error = Infallible;

    fn visit(&mut self, step: Move) -> Result<(), Infallible> {
        (self.renderer.render)(&mut self.text, step);
        Ok(())
    }

    fn takes_whole(&mut self, tower: &Tower) -> Result<bool, Infallible> {
        let Some(known) = self.find(tower) else {
            return Ok(false);
        };
        self.text.extend_from_within(known);
        Ok(true)
    }

    fn enter(&mut self, _tower: &Tower) -> Result<(), Infallible> {
        self.starts.push(self.text.len());
        Ok(())
    }

    fn leave(&mut self, tower: &Tower) -> Result<(), Infallible> {
        let start = self.starts.pop().expect("every call that is left was entered");
        if self.text.len() - start >= WORTH_STORING {
            self.towers.insert(self.key(tower), start..self.text.len());
        }
        Ok(())
    }
}
