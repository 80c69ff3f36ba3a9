//! Solves any puzzle on three pegs, from any position and under any of the rules, with no search.
//!
//! The largest misplaced disk goes to its target peg either straight or by a detour over the third
//! peg. Before it moves, the smaller disks gather into a tower, and afterwards they scatter from a
//! tower to their own target pegs. While they gather and scatter, each disk has the same two ways
//! to go, but there is no need to try both: it goes straight if the rules allow.

use super::{Disk, Disks, Move, Peg, Position, Rules, Tower, Visitor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Straight,
    Detour,
}

/// A route between two different positions. Each position is stored as the peg of each disk, from
/// the smallest disk up to the largest misplaced one.
#[derive(Clone)]
pub struct Between {
    start: Vec<Peg>,
    target: Vec<Peg>,
    rules: Rules,
    /// The way that the largest misplaced disk takes.
    way: Way,
}

impl Between {
    /// Returns each solution that may be the shortest. The two positions must differ.
    pub fn candidates(start: &Position, target: &Position, rules: Rules) -> Vec<Self> {
        let (start, target) = start.misplaced(target);
        let largest = start.len() - 1;
        let ways = match rules {
            Rules::Classic => vec![Way::Straight, Way::Detour],
            Rules::Adjacent | Rules::Cyclic => {
                vec![usual_way(start[largest], target[largest], rules)]
            }
        };
        let candidate = |way| Self { start: start.clone(), target: target.clone(), rules, way };
        ways.into_iter().map(candidate).collect()
    }

    pub fn walk<V: Visitor>(&self, visitor: &mut V) -> Result<(), V::Error> {
        let smaller = self.start.len() - 1;
        let crossing = Crossing::new(smaller, self.start[smaller], self.target[smaller], self.way);
        self.gather(smaller, crossing.others_before(), visitor)?;
        self.cross(&crossing, visitor)?;
        self.scatter(smaller, crossing.others_after(), visitor)
    }

    /// Brings the smallest `disks` disks from their starting pegs into a tower on `peg`.
    fn gather<V: Visitor>(&self, disks: usize, peg: Peg, visitor: &mut V) -> Result<(), V::Error> {
        let Some(smaller) = self.start[..disks].iter().rposition(|&start| start != peg) else {
            return Ok(());
        };
        let from = self.start[smaller];
        let crossing = Crossing::new(smaller, from, peg, usual_way(from, peg, self.rules));
        self.gather(smaller, crossing.others_before(), visitor)?;
        self.cross(&crossing, visitor)?;
        self.tower(smaller, crossing.others_after(), peg, visitor)
    }

    /// Takes the smallest `disks` disks from a tower on `peg` to their target pegs.
    fn scatter<V: Visitor>(&self, disks: usize, peg: Peg, visitor: &mut V) -> Result<(), V::Error> {
        let Some(smaller) = self.target[..disks].iter().rposition(|&target| target != peg) else {
            return Ok(());
        };
        let to = self.target[smaller];
        let crossing = Crossing::new(smaller, peg, to, usual_way(peg, to, self.rules));
        self.tower(smaller, peg, crossing.others_before(), visitor)?;
        self.cross(&crossing, visitor)?;
        self.scatter(smaller, crossing.others_after(), visitor)
    }

    fn cross<V: Visitor>(&self, crossing: &Crossing, visitor: &mut V) -> Result<(), V::Error> {
        let Crossing { smaller, from, to, via, way } = *crossing;
        let disk = Disk(smaller as u16 + 1);
        match way {
            Way::Straight => visitor.visit(Move { disk, from, to }),
            Way::Detour => {
                visitor.visit(Move { disk, from, to: via })?;
                self.tower(smaller, to, from, visitor)?;
                visitor.visit(Move { disk, from: via, to })
            }
        }
    }

    fn tower<V: Visitor>(
        &self,
        disks: usize,
        from: Peg,
        to: Peg,
        visitor: &mut V,
    ) -> Result<(), V::Error> {
        let tower = Tower::new(Disks::up_to(disks), from, to, &[third(from, to)]);
        tower.walk(self.rules, visitor)
    }
}

/// One disk's journey from peg to peg, while all the smaller disks stand in a tower. `smaller` is
/// the number of those disks.
struct Crossing {
    smaller: usize,
    from: Peg,
    to: Peg,
    via: Peg,
    way: Way,
}

impl Crossing {
    fn new(smaller: usize, from: Peg, to: Peg, way: Way) -> Self {
        Self { smaller, from, to, via: third(from, to), way }
    }

    /// The peg that the smaller disks must be on when the disk sets out.
    fn others_before(&self) -> Peg {
        match self.way {
            Way::Straight => self.via,
            Way::Detour => self.to,
        }
    }

    /// The peg that the smaller disks are on when the disk arrives.
    fn others_after(&self) -> Peg {
        match self.way {
            Way::Straight => self.via,
            Way::Detour => self.from,
        }
    }
}

fn usual_way(from: Peg, to: Peg, rules: Rules) -> Way {
    if rules.allow(from, to, 3) { Way::Straight } else { Way::Detour }
}

fn third(one: Peg, other: Peg) -> Peg {
    Peg(3 - one.0 - other.0)
}
