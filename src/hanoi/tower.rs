//! The recursion: moving a tower is moving smaller towers and single disks.
//!
//! [`Tower::unfold`] is the only place that knows how. Counting, skipping and printing are all
//! walks over it. It puts the parts on a stack instead of calling itself, so 10,000 disks need no
//! deep call stack and a walk can stop anywhere.

use super::{Disk, MAX_PEGS, Move, Peg, Rules};

/// A stretch of a solution.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Move(Move),
    Tower(Tower),
    /// Moves `start..end` of a list that a search found.
    Listed {
        start: usize,
        end: usize,
    },
}

impl Part {
    /// Moves the `disks` smallest disks with the help of every peg. `None` if there are none.
    pub(super) fn tower(disks: usize, from: Peg, to: Peg, pegs: usize) -> Option<Self> {
        let others = Peg::all(pegs).filter(|&peg| peg != from && peg != to);
        let spares = others.fold(Spares::NONE, Spares::and);
        let tower = Tower { disks: disks as u16, top: Disk(1), from, to, spares };
        (disks > 0).then_some(Self::Tower(tower))
    }
}

/// The task of moving disks of consecutive sizes from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tower {
    pub disks: u16,
    pub top: Disk,
    pub from: Peg,
    pub to: Peg,
    spares: Spares,
}

/// All that the length of a tower's solution depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    disks: u16,
    spares: u8,
    may_go_straight: bool,
    may_go_aside: bool,
}

impl Tower {
    /// Pushes this tower's parts, last first, so that they pop in order.
    #[inline]
    pub(super) fn unfold(&self, rules: Rules, stack: &mut Vec<Part>) {
        let Self { disks, top, from, to, spares } = *self;
        let (spare, others) = spares.split_first();
        if self.may_go(rules, to) {
            // Park the top of the tower, move the rest without that peg, and bring the top back.
            let parked = disks_to_park(disks, spares.len);
            let (rest, under) = (disks - parked, Disk(top.0 + parked));
            Self { disks: parked, top, from: spare, to, spares: others.and(from) }
                .push(rules, stack);
            Self { disks: rest, top: under, from, to, spares: others }.push(rules, stack);
            Self { disks: parked, top, from, to: spare, spares: others.and(to) }.push(rules, stack);
        } else {
            // The largest disk goes by the third peg, and the others keep out of its way.
            let (disks, disk) = (disks - 1, Disk(top.0 + disks - 1));
            Self { disks, ..*self }.push(rules, stack);
            stack.push(Part::Move(Move { disk, from: spare, to }));
            Self { disks, from: to, to: from, ..*self }.push(rules, stack);
            stack.push(Part::Move(Move { disk, from, to: spare }));
            Self { disks, ..*self }.push(rules, stack);
        }
    }

    /// The base cases: no disks are no task, and one disk that may go straight is one move.
    #[inline(always)]
    fn push(self, rules: Rules, stack: &mut Vec<Part>) {
        match self.disks {
            0 => {}
            1 if self.may_go(rules, self.to) => {
                stack.push(Part::Move(Move { disk: self.top, from: self.from, to: self.to }));
            }
            _ => stack.push(Part::Tower(self)),
        }
    }

    /// The same task with other disks, which takes the same moves between the same pegs.
    pub fn topped_by(self, top: Disk) -> Self {
        Self { top, ..self }
    }

    pub(super) fn shape(&self, rules: Rules) -> Shape {
        Shape {
            disks: self.disks,
            spares: self.spares.len,
            may_go_straight: self.may_go(rules, self.to),
            may_go_aside: self.may_go(rules, self.spares.split_first().0),
        }
    }

    /// Towers under restricted rules always stand on three pegs.
    fn may_go(&self, rules: Rules, to: Peg) -> bool {
        rules.allow(self.from, to, 3)
    }
}

/// Frame-Stewart's choice: the fewest disks to park that still give the fewest moves.
///
/// Each further disk adds a power of two to the count. With `s` spare pegs, C(t+s-1, t) disks
/// add 2^t, and C(t+s-2, t) of those can stay behind and still add no more than that.
pub(super) fn disks_to_park(disks: u16, spares: u8) -> u16 {
    if disks == 1 || spares == 1 {
        return disks - 1;
    }
    let spares = u32::from(spares);
    let (mut left, mut staying) = (u32::from(disks), 0);
    let (mut t, mut at_this_price, mut may_stay) = (0, 1, 1);
    while left > 0 {
        staying += left.min(may_stay);
        left = left.saturating_sub(at_this_price);
        t += 1;
        at_this_price = at_this_price * (t + spares - 1) / t;
        may_stay = may_stay * (t + spares - 2) / t;
    }
    (disks - staying as u16).max(1)
}

/// The other pegs that a tower may use, in order. Held inline, so unfolding allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Spares {
    /// Bytes and not `Peg`s, which would be hashed one at a time.
    pegs: [u8; MAX_PEGS - 2],
    len: u8,
}

impl Spares {
    const NONE: Self = Self { pegs: [0; MAX_PEGS - 2], len: 0 };

    fn and(mut self, peg: Peg) -> Self {
        self.pegs[usize::from(self.len)] = peg.0;
        self.len += 1;
        self
    }

    fn split_first(self) -> (Peg, Self) {
        let mut others = Self { len: self.len - 1, ..Self::NONE };
        others.pegs[..MAX_PEGS - 3].copy_from_slice(&self.pegs[1..]);
        (Peg(self.pegs[0]), others)
    }
}
