//! States as words, and their ranks.
//!
//! The states form a box, and every move leaves some pitcher empty or full, so it ends on a face
//! of that box. Only the faces are ranked. A move knows which face it ends on, and a rank on a face
//! is linear in the amounts, so each successor's rank costs one multiplication.

use std::array::from_fn;

use super::word::Word;
use crate::pitchers::{Move, Pitcher, Pitchers};

/// A state's place in the table of bits.
pub type Rank = u64;

/// A move's place in [`Surface::moves`].
pub type MoveIndex = u8;

/// All amounts here are divided by their common factor.
pub struct Surface<W, const N: usize> {
    caps: [u64; N],
    pub start: W,
    closed: bool,
    pub moves: Vec<Move>,
    /// Each pitcher's field in a word.
    shifts: [u32; N],
    masks: [u64; N],
    faces: [Faces<N>; N],
    pub rank_count: u64,
}

/// The two faces on which one pitcher is empty or full.
struct Faces<const N: usize> {
    /// The first rank of the empty face. The full face follows it.
    first: Rank,
    size: u64,
    /// What a unit in each pitcher adds to the rank.
    strides: [u64; N],
}

impl<W: Word, const N: usize> Surface<W, N> {
    pub fn new(pitchers: &Pitchers, used: &[Pitcher]) -> Option<Self> {
        let unit = pitchers.unit();
        let caps: [u64; N] = from_fn(|i| pitchers.cap(used[i]) / unit);
        let bits = caps.map(|cap| cap.ilog2() + 1);
        if bits.iter().sum::<u32>() > 8 * size_of::<W>() as u32 {
            return None;
        }
        let shifts: [u32; N] = from_fn(|i| bits[..i].iter().sum());

        let (faces, rank_count) = rank_faces(caps, pitchers.closed).unwrap_or_else(|| {
            // No table of bits could be that large, so the ranks are never looked at.
            (from_fn(|_| Faces { first: 0, size: 0, strides: [0; N] }), u64::MAX)
        });
        let mut start = W::from(0);
        for (pitcher, shift) in used.iter().zip(shifts) {
            start = start + (W::from(pitchers.start[pitcher.index()] / unit) << shift);
        }
        Some(Self {
            caps,
            start,
            closed: pitchers.closed,
            moves: moves_among(used, pitchers.closed),
            shifts,
            masks: bits.map(|bits| (1 << bits) - 1),
            faces,
            rank_count,
        })
    }

    #[inline]
    pub fn unpack(&self, state: W) -> [u64; N] {
        from_fn(|i| state.bits_from(self.shifts[i]) & self.masks[i])
    }

    /// The rank that `amounts` would have if pitcher `face` were emptied.
    #[inline]
    fn emptied_rank(&self, face: usize, amounts: &[u64; N]) -> Rank {
        let Faces { first, strides, .. } = &self.faces[face];
        first + (0..N).map(|i| amounts[i] * strides[i]).sum::<u64>()
    }

    /// Calls `visit` for each of [`Self::moves`] in turn, with where it leads and one rank of that.
    #[inline]
    pub fn successors(&self, state: W, mut visit: impl FnMut(MoveIndex, W, Rank)) {
        let Self { caps, shifts, faces, .. } = self;
        let held = self.unpack(state);
        let room: [u64; N] = from_fn(|i| caps[i] - held[i]);
        let emptied: [Rank; N] = from_fn(|i| self.emptied_rank(i, &held));
        let filled: [Rank; N] = from_fn(|i| emptied[i] + faces[i].size);
        let placed = |amount: u64, i: usize| W::from(amount) << shifts[i];
        let mut index = 0;
        let mut visit = |next: W, rank: Rank| {
            visit(index, next, rank);
            index += 1;
        };

        if !self.closed {
            (0..N).for_each(|i| visit(state - placed(held[i], i), emptied[i]));
            (0..N).for_each(|i| visit(state + placed(room[i], i), filled[i]));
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
                visit(state - placed(flow, from) + placed(flow, to), rank);
            }
        }
    }

    /// Calls `visit` with the rank of `state` on each face that it lies on.
    #[inline]
    pub fn ranks(&self, state: W, mut visit: impl FnMut(Rank)) {
        let held = self.unpack(state);
        for face in 0..N {
            if held[face] == 0 {
                visit(self.emptied_rank(face, &held));
            } else if held[face] == self.caps[face] {
                visit(self.emptied_rank(face, &held) + self.faces[face].size);
            }
        }
    }
}

/// Each pitcher's two faces, and how many ranks they take in all, unless that is too many to count.
fn rank_faces<const N: usize>(caps: [u64; N], closed: bool) -> Option<([Faces<N>; N], u64)> {
    let mut faces: [Faces<N>; N] = from_fn(|_| Faces { first: 0, size: 1, strides: [0; N] });
    let mut count: u64 = 0;
    for (own, face) in faces.iter_mut().enumerate() {
        let others = (0..N).filter(|&i| i != own);
        // Where no water is lost, the other amounts tell the last one.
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
