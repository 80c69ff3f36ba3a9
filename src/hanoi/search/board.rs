//! A puzzle as the searches see it: its start and target, the moves that its rules allow, and
//! positions packed into one integer.

use crate::hanoi::{MAX_PEGS, Peg, Puzzle};
use crate::search::Direction;

/// A move as its two pegs: from and to.
pub type Pair = (Peg, Peg);

/// A position packed into an integer. Each disk's peg takes a few bits, and the smallest disk has
/// the lowest bits.
pub type Placement = u64;

pub struct Board {
    pub pegs: usize,
    /// The peg of each disk that may have to move, smallest disk first.
    pub start: Vec<Peg>,
    pub target: Vec<Peg>,
    /// How many bits a disk takes in a placement.
    bits: usize,
    /// The moves for each [`Direction`]. Their order decides between equally short solutions.
    pairs: [Vec<Pair>; 2],
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let pegs = puzzle.start.pegs();
        let (mut forward, mut backward) = (Vec::new(), Vec::new());
        for from in Peg::all(pegs) {
            for to in Peg::all(pegs) {
                if puzzle.rules.allow(from, to, pegs) {
                    forward.push((from, to));
                }
                if puzzle.rules.allow(to, from, pegs) {
                    backward.push((from, to));
                }
            }
        }
        let (start, target) = puzzle.start.misplaced(&puzzle.target);
        let bits = (pegs - 1).ilog2() as usize + 1;
        Self { pegs, start, target, bits, pairs: [forward, backward] }
    }

    pub fn disks(&self) -> usize {
        self.start.len()
    }

    /// Returns the moves that the rules allow or, for `Backward`, the moves that undo those.
    pub fn pairs(&self, direction: Direction) -> &[Pair] {
        &self.pairs[direction as usize]
    }

    pub fn can_pack(&self) -> bool {
        self.disks() * self.bits <= Placement::BITS as usize
    }

    pub fn pack(&self, places: &[Peg]) -> Placement {
        let mut placement = 0;
        for peg in places.iter().rev() {
            placement = placement << self.bits | u64::from(peg.0);
        }
        placement
    }

    pub fn peg_of(&self, placement: Placement, disk: usize) -> Peg {
        Peg((placement >> (disk * self.bits) & ((1 << self.bits) - 1)) as u8)
    }

    /// Returns each legal move with the placement that it leads to. `disks` is the number of disks
    /// in `placement`.
    pub fn neighbours(
        &self,
        placement: Placement,
        disks: usize,
        direction: Direction,
    ) -> Vec<(Pair, Placement)> {
        let mut tops = [u8::MAX; MAX_PEGS];
        for disk in (0..disks).rev() {
            tops[self.peg_of(placement, disk).index()] = disk as u8;
        }
        let mut neighbours = Vec::with_capacity(2 * self.pegs);
        for &(from, to) in self.pairs(direction) {
            let disk = tops[from.index()];
            if disk < tops[to.index()] {
                let change = u64::from(from.0 ^ to.0) << (usize::from(disk) * self.bits);
                neighbours.push(((from, to), placement ^ change));
            }
        }
        neighbours
    }
}
