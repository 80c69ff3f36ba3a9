//! The fast search: a state is one word, "seen" is one bit, and a parent link is two bytes.
//!
//! A queue hands out parents in the order they were found. So it is enough to write down, for
//! each parent in turn, the moves that found something new, and then an end mark. Counting marks
//! backwards through that trail recovers the path, and no old state has to be kept.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::budget::Ledger;
use super::{Budget, Outcome, Stopped};

/// A state packed into a word.
pub type Word = u64;

/// A state's place in the table of bits.
pub type Rank = u64;

/// A move's place in [`Space::moves`].
pub type MoveIndex = u8;

/// A space may have this many different moves. The next number is the trail's end mark.
pub const MAX_MOVES: usize = MoveIndex::MAX as usize;
const END: MoveIndex = MoveIndex::MAX;

pub trait Space {
    type Move: Copy;

    fn start(&self) -> Word;

    fn moves(&self) -> &[Self::Move];

    /// Calls `visit` for each move from `state`, with where it leads and any one rank of that.
    /// The order decides between equally short paths. A move may lead back to `state`, but no
    /// two may lead to the same other state.
    fn successors(&self, state: Word, visit: impl FnMut(MoveIndex, Word, Rank));

    /// Calls `visit` with every rank of `state`. No two states share a rank, but one may have
    /// several, so that `successors` can give whichever is cheapest to compute.
    fn ranks(&self, state: Word, visit: impl FnMut(Rank));

    fn rank_count(&self) -> u64;
}

/// Searches until `is_goal`, which sees each state once, with its distance from the start.
pub fn search<S: Space>(
    space: &S,
    budget: Budget,
    mut is_goal: impl FnMut(Word, u64) -> bool,
) -> Result<Outcome<S::Move>, Stopped> {
    if is_goal(space.start(), 0) {
        return Ok(Outcome::Found(Vec::new()));
    }
    let mut ledger = Ledger::new(budget, size_of::<Word>());
    let mut seen = Seen::Hashed(HashTable::new(), DefaultHashBuilder::default());
    seen.insert(space, space.start(), &mut ledger)?;
    let (mut layer, mut next_layer, mut trail) = (Vec::new(), Vec::new(), Vec::new());
    ledger.reserve(&mut layer, 1)?;
    layer.push(space.start());
    let mut fresh = Vec::with_capacity(space.moves().len());

    while !layer.is_empty() {
        ledger.progress.depth += 1;
        for &parent in &layer {
            seen.unseen_successors(space, parent, &mut fresh);
            ledger.reserve(&mut trail, fresh.len() + 1)?;
            ledger.reserve(&mut next_layer, fresh.len())?;
            for (step, state) in fresh.drain(..) {
                seen.insert(space, state, &mut ledger)?;
                trail.push(step);
                if is_goal(state, ledger.progress.depth) {
                    return path_to_newest(space, &trail, &mut ledger).map(Outcome::Found);
                }
                next_layer.push(state);
                ledger.count()?;
            }
            trail.push(END);
        }
        std::mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
    }
    Ok(Outcome::Exhausted { states: ledger.progress.states })
}

fn path_to_newest<S: Space>(
    space: &S,
    trail: &[MoveIndex],
    ledger: &mut Ledger,
) -> Result<Vec<S::Move>, Stopped> {
    let mut path = Vec::new();
    ledger.reserve(&mut path, ledger.progress.depth as usize)?;
    // With the start as state 0, the nth move in the trail found state n, and the number of end
    // marks before it is the number of its parent.
    let mut child = ledger.progress.states;
    let mut parent = trail.len() as u64 - child;
    let mut wanted = child;
    for &entry in trail.iter().rev() {
        let is_end = entry == END;
        if child == wanted && !is_end {
            path.push(space.moves()[usize::from(entry)]);
            wanted = parent;
        }
        parent -= u64::from(is_end);
        child -= u64::from(!is_end);
    }
    path.reverse();
    Ok(path)
}

/// The states found so far: a hash table until it is worth paying for a bit for every rank.
enum Seen {
    Hashed(HashTable<Word>, DefaultHashBuilder),
    Bits(Vec<u64>),
}

impl Seen {
    /// The bits take over when they cost no more than this many times the hash table.
    const BITS_PER_TABLE: u64 = 64;

    #[inline]
    fn unseen_successors(
        &self,
        space: &impl Space,
        from: Word,
        fresh: &mut Vec<(MoveIndex, Word)>,
    ) {
        match self {
            Self::Hashed(table, hasher) => space.successors(from, |step, state, _| {
                if state != from && table.find(hasher.hash_one(state), |&s| s == state).is_none() {
                    fresh.push((step, state));
                }
            }),
            Self::Bits(bits) => space.successors(from, |step, state, rank| {
                if bits[(rank / 64) as usize] & (1 << (rank % 64)) == 0 {
                    fresh.push((step, state));
                }
            }),
        }
    }

    #[inline]
    fn insert(
        &mut self,
        space: &impl Space,
        state: Word,
        ledger: &mut Ledger,
    ) -> Result<(), Stopped> {
        match self {
            Self::Bits(bits) => mark(bits, space, state),
            Self::Hashed(table, hasher) => {
                let hash = |state: &Word| hasher.hash_one(state);
                ledger.reserve_entry(table, hash)?;
                table.insert_unique(hash(&state), state, hash);
                if table.len() == table.capacity()
                    && let Some(bits) = Self::bits_for(table, space, ledger)
                {
                    ledger.release(table.allocation_size());
                    *self = Self::Bits(bits);
                }
            }
        }
        Ok(())
    }

    /// The same set as bits, if those are now worth their memory and there is room for them.
    #[cold]
    fn bits_for(
        table: &HashTable<Word>,
        space: &impl Space,
        ledger: &mut Ledger,
    ) -> Option<Vec<u64>> {
        let words = space.rank_count().div_ceil(64);
        if words * 8 > Self::BITS_PER_TABLE * table.allocation_size() as u64 {
            return None;
        }
        let mut bits = ledger.zeros(usize::try_from(words).ok()?)?;
        table.iter().for_each(|&state| mark(&mut bits, space, state));
        Some(bits)
    }
}

#[inline]
fn mark(bits: &mut [u64], space: &impl Space, state: Word) {
    space.ranks(state, |rank| bits[(rank / 64) as usize] |= 1 << (rank % 64));
}
