//! A stretch of a solution, however far in.
//!
//! With the length of each tower known, only the towers that an edge of the window runs through
//! have to be entered. That costs one step a disk.

use std::convert::Infallible;

use num_bigint::BigUint;

use super::{Move, Position, Solution, Tower, Visitor};

pub struct Window<'a> {
    pub solution: &'a Solution,
    /// The moves before the window, and in it.
    pub skipped: BigUint,
    pub len: BigUint,
}

impl<'a> Window<'a> {
    /// As many of the `take` moves after the first `skip` as there are. `None` takes them all.
    pub fn new(solution: &'a Solution, skip: &BigUint, take: Option<&BigUint>) -> Self {
        let skipped = skip.min(solution.len()).clone();
        let rest = solution.len() - &skipped;
        let len = take.unwrap_or(&rest).min(&rest).clone();
        Self { solution, skipped, len }
    }

    /// The position before the window's first move.
    pub fn start(&self) -> Position {
        let before = Self::new(self.solution, &BigUint::ZERO, Some(&self.skipped));
        let mut follower = Follower(self.solution.start.clone());
        let Ok(()) = before.walk(&mut follower);
        follower.0
    }

    pub fn walk<V: Visitor>(&self, visitor: &mut V) -> Result<(), V::Error> {
        let (to_skip, to_take) = (self.skipped.clone(), self.len.clone());
        self.solution.walk(&mut Cutter { solution: self.solution, to_skip, to_take, visitor })
    }
}

/// Passes on to `visitor` only what lies in the window.
struct Cutter<'a, V> {
    solution: &'a Solution,
    to_skip: BigUint,
    to_take: BigUint,
    visitor: &'a mut V,
}

impl<V: Visitor> Visitor for Cutter<'_, V> {
    type Error = V::Error;

    fn visit(&mut self, step: Move) -> Result<(), V::Error> {
        if self.to_skip > BigUint::ZERO {
            self.to_skip -= 1u8;
        } else if self.to_take > BigUint::ZERO {
            self.to_take -= 1u8;
            self.visitor.visit(step)?;
        }
        Ok(())
    }

    fn takes_whole(&mut self, tower: &Tower) -> Result<bool, V::Error> {
        let len = self.solution.len_of(tower);
        if self.to_take == BigUint::ZERO {
            // It lies after the window.
        } else if *len <= self.to_skip {
            self.to_skip -= len;
        } else if self.to_skip == BigUint::ZERO && *len <= self.to_take {
            self.to_take -= len;
            self.solution.walk_tower(tower, self.visitor)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn enter(&mut self, tower: &Tower) -> Result<(), V::Error> {
        self.visitor.enter(tower)
    }

    fn leave(&mut self, tower: &Tower) -> Result<(), V::Error> {
        self.visitor.leave(tower)
    }
}

/// Keeps a position up to date, and lifts whole towers across at once.
struct Follower(Position);

impl Visitor for Follower {
    type Error = Infallible;

    fn visit(&mut self, step: Move) -> Result<(), Infallible> {
        self.0.follow(step);
        Ok(())
    }

    fn takes_whole(&mut self, tower: &Tower) -> Result<bool, Infallible> {
        self.0.lift(tower.disks.count.into(), tower.from, tower.to);
        Ok(true)
    }
}
