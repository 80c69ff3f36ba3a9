//! Pitchers for the dense search.
//!
//! The states form a box, and every move leaves some pitcher empty or full, so it ends on a face
//! of that box. Only the faces are ranked. A move knows which face it ends on, and a rank on a face
//! is linear in the amounts, so each successor's rank costs one multiplication.

use std::array::from_fn;

use super::space::GoalTest;
use super::{Amount, Move, Pitcher, Pitchers};
use crate::search::dense::{self, MoveIndex, Rank, Word};
use crate::search::{Budget, Outcome, Stopped};

type Searched = Result<Outcome<Move>, Stopped>;

/// `None` if the states do not fit in a word, or there are too many pitchers.
pub(super) fn search(pitchers: &Pitchers, budget: Budget, is_goal: GoalTest) -> Option<Searched> {
    // In a closed puzzle, room beyond the total of the water is never used.
    let water = pitchers.all().total(&pitchers.start);
    let usable = |&cap: &Amount| {
        if pitchers.closed { water.min(cap.into()) as Amount } else { cap }
    };
    let pitchers =
        Pitchers { caps: pitchers.caps.iter().map(usable).collect(), ..pitchers.clone() };
    let used: Vec<Pitcher> = pitchers.all().iter().filter(|&p| pitchers.cap(p) > 0).collect();

    // A count known at compile time unrolls every loop below, which doubles the speed.
    let search = match used.len() {
        2 => search_among::<2>,
        3 => search_among::<3>,
        4 => search_among::<4>,
        5 => search_among::<5>,
        6 => search_among::<6>,
        7 => search_among::<7>,
        8 => search_among::<8>,
        9 => search_among::<9>,
        10 => search_among::<10>,
        _ => return None,
    };
    search(&pitchers, &used, budget, is_goal)
}

fn search_among<const N: usize>(
    pitchers: &Pitchers,
    used: &[Pitcher],
    budget: Budget,
    is_goal: GoalTest,
) -> Option<Searched> {
    let surface = Surface::<N>::new(pitchers, used)?;
    let (unit, mut contents) = (pitchers.unit(), pitchers.start.clone());
    Some(dense::search(&surface, budget, |state, depth| {
        for (pitcher, amount) in used.iter().zip(surface.unpack(state)) {
            contents[pitcher.index()] = amount * unit;
        }
        is_goal(&contents, depth)
    }))
}

/// All amounts here are divided by their common factor.
struct Surface<const N: usize> {
    caps: [u64; N],
    start: Word,
    closed: bool,
    moves: Vec<Move>,
    /// Each pitcher's field in a word.
    shifts: [u32; N],
    masks: [u64; N],
    faces: [Faces<N>; N],
    rank_count: u64,
}

/// The two faces on which one pitcher is empty or full.
struct Faces<const N: usize> {
    /// The first rank of the empty face. The full face follows it.
    first: Rank,
    size: u64,
    /// What a unit in each pitcher adds to the rank.
    strides: [u64; N],
}

impl<const N: usize> Surface<N> {
    fn new(pitchers: &Pitchers, used: &[Pitcher]) -> Option<Self> {
        let unit = pitchers.unit();
        let caps: [u64; N] = from_fn(|i| pitchers.cap(used[i]) / unit);
        let bits = caps.map(|cap| cap.ilog2() + 1);
        if bits.iter().sum::<u32>() > Word::BITS {
            return None;
        }
        let shifts: [u32; N] = from_fn(|i| bits[..i].iter().sum());

        let strides_and_sizes: [_; N] = from_fn(|face| {
            let others = (0..N).filter(|&i| i != face);
            // Where no water is lost, the other amounts tell the last one.
            let implied = others.clone().max_by_key(|&i| caps[i]).filter(|_| pitchers.closed);
            let (mut strides, mut size) = ([0; N], 1);
            for i in others.filter(|&i| Some(i) != implied) {
                strides[i] = size;
                size *= caps[i] + 1;
            }
            (strides, size)
        });
        let rank_count = strides_and_sizes
            .iter()
            .try_fold(0u64, |count, (_, size)| count.checked_add(size.checked_mul(2)?))?;
        let faces = from_fn(|face| {
            let (strides, size) = strides_and_sizes[face];
            let first = strides_and_sizes[..face].iter().map(|(_, size)| 2 * size).sum();
            Faces { first, size, strides }
        });
        Some(Self {
            caps,
            start: (0..N).map(|i| (pitchers.start[used[i].index()] / unit) << shifts[i]).sum(),
            closed: pitchers.closed,
            moves: Move::all(used, pitchers.closed),
            shifts,
            masks: bits.map(|bits| (1 << bits) - 1),
            faces,
            rank_count,
        })
    }

    #[inline]
    fn unpack(&self, state: Word) -> [u64; N] {
        from_fn(|i| state >> self.shifts[i] & self.masks[i])
    }

    /// The rank that `amounts` would have if pitcher `face` were emptied.
    #[inline]
    fn emptied_rank(&self, face: usize, amounts: &[u64; N]) -> Rank {
        let Faces { first, strides, .. } = &self.faces[face];
        first + (0..N).map(|i| amounts[i] * strides[i]).sum::<u64>()
    }
}

impl<const N: usize> dense::Space for Surface<N> {
    type Move = Move;

    fn start(&self) -> Word {
        self.start
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Goes through the moves in the order of [`Move::all`].
    #[inline]
    fn successors(&self, state: Word, mut visit: impl FnMut(MoveIndex, Word, Rank)) {
        let Self { caps, shifts, faces, .. } = self;
        let held = self.unpack(state);
        let room: [u64; N] = from_fn(|i| caps[i] - held[i]);
        let emptied: [Rank; N] = from_fn(|i| self.emptied_rank(i, &held));
        let filled: [Rank; N] = from_fn(|i| emptied[i] + faces[i].size);
        let mut index = 0;
        let mut visit = |next: Word, rank: Rank| {
            visit(index, next, rank);
            index += 1;
        };

        if !self.closed {
            (0..N).for_each(|i| visit(state - (held[i] << shifts[i]), emptied[i]));
            (0..N).for_each(|i| visit(state + (room[i] << shifts[i]), filled[i]));
        }
        for from in 0..N {
            for to in 0..N {
                if from == to {
                    continue;
                }
                let flow = held[from].min(room[to]);
                let rank = if flow == held[from] {
                    emptied[from] + flow * faces[from].strides[to]
                } else {
                    filled[to] - flow * faces[to].strides[from]
                };
                visit(state - (flow << shifts[from]) + (flow << shifts[to]), rank);
            }
        }
    }

    #[inline]
    fn ranks(&self, state: Word, mut visit: impl FnMut(Rank)) {
        let held = self.unpack(state);
        for face in 0..N {
            if held[face] == 0 {
                visit(self.emptied_rank(face, &held));
            } else if held[face] == self.caps[face] {
                visit(self.emptied_rank(face, &held) + self.faces[face].size);
            }
        }
    }

    fn rank_count(&self) -> u64 {
        self.rank_count
    }
}
