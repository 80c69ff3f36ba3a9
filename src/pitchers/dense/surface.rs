//! States packed into integers, and their *ranks*. A rank is a state's index in a bit set.
//!
//! Take each pitcher's amount as a coordinate, and the states form a box. Every move leaves some
//! pitcher empty or full, so it ends on a face of that box, and only states on the faces need
//! ranks. A move determines which face it ends on, and a rank on a face is linear in the amounts,
//! so each successor's rank costs one multiplication.

use std::hash::Hash;
use std::ops::{Add, Shl, Sub};

use crate::pitchers::{Move, Pitcher, Pitchers};

/// A state packed into one number: 64 bits if it fits, and otherwise 128.
pub trait Word:
    Copy + Eq + Hash + From<u64> + Add<Output = Self> + Sub<Output = Self> + Shl<u32, Output = Self>
{
    /// Returns the 64 bits that begin at bit `shift`.
    fn bits_from(self, shift: u32) -> u64;
}

impl Word for u64 {
    fn bits_from(self, shift: u32) -> u64 {
        self >> shift
    }
}

impl Word for u128 {
    fn bits_from(self, shift: u32) -> u64 {
        (self >> shift) as u64
    }
}

/// The most pitchers that a [`Surface`] takes.
pub const MAX_USED: usize = 10;

/// The number of bits that a pitcher of capacity `cap` takes in a [`Word`].
pub fn width(cap: u64) -> u32 {
    u64::BITS - cap.leading_zeros()
}

/// A state's index in the bit set of seen states.
pub type Rank = u64;

/// A move's index in [`Surface::moves`].
pub type MoveIndex = u8;

/// The states of exactly `N` pitchers, or if `N` is [`MAX_USED`], of any number up to that. All
/// amounts here are divided by their common factor.
pub struct Surface<W, const N: usize> {
    len: usize,
    caps: [u64; N],
    pub start: W,
    closed: bool,
    pub moves: Vec<Move>,
    /// Where each pitcher's bits begin in a [`Word`]. `masks` selects them after the shift.
    shifts: [u32; N],
    masks: [u64; N],
    faces: [Faces<N>; N],
    pub rank_count: u64,
}

/// The two faces on which one pitcher is empty or full.
#[derive(Clone, Copy)]
struct Faces<const N: usize> {
    /// The first rank of the empty face. The full face follows it.
    first: Rank,
    size: u64,
    /// What a unit in each pitcher adds to the rank.
    strides: [u64; N],
}

impl<W: Word, const N: usize> Surface<W, N> {
    pub fn new(pitchers: &Pitchers, used: &[Pitcher]) -> Self {
        let unit = pitchers.unit();
        let (mut caps, mut shifts, mut masks) = ([0; N], [0; N], [0; N]);
        let mut start = W::from(0);
        let mut shift = 0;
        for (i, &pitcher) in used.iter().enumerate() {
            caps[i] = pitchers.cap(pitcher) / unit;
            shifts[i] = shift;
            masks[i] = (1 << width(caps[i])) - 1;
            start = start + (W::from(pitchers.start[pitcher.index()] / unit) << shift);
            shift += width(caps[i]);
        }
        let (len, closed) = (used.len(), pitchers.closed);
        // If the number of ranks overflows, no bit set is built, so these dummy faces do no harm.
        let no_ranks = ([Faces { first: 0, size: 0, strides: [0; N] }; N], u64::MAX);
        let (faces, rank_count) = rank_faces(&caps[..len], closed).unwrap_or(no_ranks);
        let moves = moves_among(used, closed);
        Self { len, caps, start, closed, moves, shifts, masks, faces, rank_count }
    }

    fn len(&self) -> usize {
        if N < MAX_USED { N } else { self.len.min(N) }
    }

    pub fn unpack(&self, state: W) -> [u64; N] {
        let mut amounts = [0; N];
        for (i, amount) in amounts[..self.len()].iter_mut().enumerate() {
            *amount = state.bits_from(self.shifts[i]) & self.masks[i];
        }
        amounts
    }

    /// The rank that `amounts` would have if pitcher `face` were emptied.
    fn emptied_rank(&self, face: usize, amounts: &[u64; N]) -> Rank {
        let Faces { first, strides, .. } = &self.faces[face];
        first + (0..self.len()).map(|i| amounts[i] * strides[i]).sum::<u64>()
    }

    /// Calls `visit` for each of [`Self::moves`] in turn, with the move's index, the state that it
    /// leads to, and one of that state's ranks.
    pub fn successors(&self, state: W, mut visit: impl FnMut(MoveIndex, W, Rank)) {
        let Self { caps, shifts, faces, .. } = self;
        let len = self.len();
        let held = self.unpack(state);
        let (mut room, mut emptied, mut filled) = ([0; N], [0; N], [0; N]);
        for i in 0..len {
            room[i] = caps[i] - held[i];
            emptied[i] = self.emptied_rank(i, &held);
            filled[i] = emptied[i] + faces[i].size;
        }
        let placed = |amount: u64, i: usize| W::from(amount) << shifts[i];
        let mut index = 0;
        let mut visit = |next: W, rank: Rank| {
            visit(index, next, rank);
            index += 1;
        };

        if !self.closed {
            for i in 0..len {
                visit(state - placed(held[i], i), emptied[i]);
            }
            for i in 0..len {
                visit(state + placed(room[i], i), filled[i]);
            }
        }
        for from in 0..len {
            for to in 0..len {
                if from == to {
                    continue;
                }
                let flow = held[from].min(room[to]);
                let rank = if flow == held[from] {
                    emptied[from] + flow * faces[from].strides[to]
                } else {
                    filled[to] - flow * faces[to].strides[from]
                };
                visit(state - placed(flow, from) + placed(flow, to), rank);
            }
        }
    }

    /// Calls `visit` with the rank of `state` on each face that it lies on.
    pub fn ranks(&self, state: W, mut visit: impl FnMut(Rank)) {
        let held = self.unpack(state);
        for face in 0..self.len() {
            if held[face] == 0 {
                visit(self.emptied_rank(face, &held));
            } else if held[face] == self.caps[face] {
                visit(self.emptied_rank(face, &held) + self.faces[face].size);
            }
        }
    }
}

/// Returns each pitcher's two faces and the total number of ranks, or `None` if that overflows.
fn rank_faces<const N: usize>(caps: &[u64], closed: bool) -> Option<([Faces<N>; N], u64)> {
    let mut faces = [Faces { first: 0, size: 1, strides: [0; N] }; N];
    let mut count: u64 = 0;
    for (own, face) in faces[..caps.len()].iter_mut().enumerate() {
        let others = (0..caps.len()).filter(|&i| i != own);
        // In a closed puzzle the total is fixed, so one amount follows from the others. The largest
        // of the other pitchers is therefore left out of the rank.
        let implied = others.clone().max_by_key(|&i| caps[i]).filter(|_| closed);
        for i in others.filter(|&i| Some(i) != implied) {
            face.strides[i] = face.size;
            face.size = face.size.checked_mul(caps[i] + 1)?;
        }
        face.first = count;
        count = count.checked_add(face.size.checked_mul(2)?)?;
    }
    Some((faces, count))
}

/// Every move among `pitchers`, in the plain search's order: empty, fill, pour.
fn moves_among(pitchers: &[Pitcher], closed: bool) -> Vec<Move> {
    let mut moves = Vec::new();
    if !closed {
        moves.extend(pitchers.iter().map(|&pitcher| Move::Empty(pitcher)));
        moves.extend(pitchers.iter().map(|&pitcher| Move::Fill(pitcher)));
    }
    for &from in pitchers {
        for &to in pitchers {
            if from != to {
                moves.push(Move::Pour(from, to));
            }
        }
    }
    moves
}
