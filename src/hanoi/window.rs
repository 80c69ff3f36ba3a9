//! A range of consecutive moves from a solution, found quickly however far in it begins.
//!
//! The number of moves of each tower is known, so a tower that lies outside the window is skipped
//! whole. Only the towers that cross an edge of the window have to be split up, which costs one
//! step for each disk.

use std::convert::Infallible;

use num_bigint::BigUint;

use super::{Move, Position, Solution, Tower, Visitor};

pub struct Window<'a> {
    pub solution: &'a Solution,
    /// The number of moves before the window. `len` is the number in it.
    pub skipped: BigUint,
    pub len: BigUint,
}

impl<'a> Window<'a> {
    /// Skips `skip` moves and covers the next `take`, or fewer if the solution ends first. If
    /// `take` is `None`, the window runs to the end.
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
            // The tower lies after the window, so it is skipped.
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

/// A visitor that makes each move on a position. It transfers a whole tower in one step.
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
