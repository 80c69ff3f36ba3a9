//! The task of one call of the recursion: to move a tower of disks from one peg to another.

use std::hash::{Hash, Hasher};

use super::{Disk, MAX_PEGS, Peg, Rules, Visitor, frame_stewart, recursion, restricted};

/// Disks of consecutive sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disks {
    pub smallest: Disk,
    pub count: u16,
}

impl Disks {
    /// Disks 1 to `count`.
    pub fn up_to(count: usize) -> Self {
        Self { smallest: Disk(1), count: count as u16 }
    }

    pub fn largest(self) -> Disk {
        Disk(self.smallest.0 + self.count - 1)
    }

    pub fn all_but_largest(self) -> Self {
        Self { count: self.count - 1, ..self }
    }

    /// Splits the disks into the `count` smallest and the rest.
    pub fn split(self, count: u16) -> (Self, Self) {
        let rest = Self { smallest: Disk(self.smallest.0 + count), count: self.count - count };
        (Self { count, ..self }, rest)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tower {
    pub disks: Disks,
    pub from: Peg,
    pub to: Peg,
    /// The spare pegs, in the first `spares` elements. This is an array and not a `Vec`, so that
    /// making a `Tower` allocates nothing.
    via: [Peg; MAX_PEGS - 2],
    spares: u8,
}

impl Tower {
    pub fn new(disks: Disks, from: Peg, to: Peg, via: &[Peg]) -> Self {
        let mut padded = [Peg(0); MAX_PEGS - 2];
        padded[..via.len()].copy_from_slice(via);
        Self { disks, from, to, via: padded, spares: via.len() as u8 }
    }

    /// The other pegs that the disks may use.
    pub fn via(&self) -> &[Peg] {
        &self.via[..self.spares.into()]
    }

    /// Moves the tower by the recursion that suits the rules, and passes each move to `visitor`.
    /// Only the classic rules have a recursion for more than three pegs.
    pub fn walk<V: Visitor>(&self, rules: Rules, visitor: &mut V) -> Result<(), V::Error> {
        let Self { disks, from, to, .. } = *self;
        match (rules, self.via()) {
            (Rules::Classic, &[via]) => recursion::move_tower(disks, from, to, via, visitor),
            (Rules::Classic, via) => frame_stewart::move_tower(disks, from, to, via, visitor),
            (Rules::Adjacent | Rules::Cyclic, _) => {
                restricted::move_tower(disks, from, to, self.via[0], rules, visitor)
            }
        }
    }
}

/// `Hash` is not derived, because that would also hash the unused part of the array.
impl Hash for Tower {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.disks, self.from, self.to, self.via()).hash(hasher);
    }
}
