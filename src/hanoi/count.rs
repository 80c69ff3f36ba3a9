//! Counting moves without making them. Towers of the same shape take the same number of moves, so
//! the recursion needs to enter each shape only once.

use std::convert::Infallible;

use hashbrown::HashMap;
use num_bigint::BigUint;

use super::{Move, Rules, Tower, Visitor};

/// Everything that decides how many moves a tower takes.
#[derive(PartialEq, Eq, Hash)]
struct Shape {
    disks: u16,
    spares: usize,
    /// How far the tower has to go, where the rules make that matter.
    distance: u8,
}

/// A visitor that adds up the moves, and remembers how many each shape of tower took.
pub struct Counter {
    rules: Rules,
    lengths: HashMap<Shape, BigUint>,
    /// The number of moves so far in the innermost call, and so in the end the total.
    /// `outer_counts` is a stack of the counts of the calls around it.
    pub count: BigUint,
    outer_counts: Vec<BigUint>,
}

impl Counter {
    pub fn new(rules: Rules) -> Self {
        Self { rules, lengths: HashMap::new(), count: BigUint::ZERO, outer_counts: Vec::new() }
    }

    /// The number of moves that `tower` takes. A tower of its shape must have been counted already.
    pub fn len_of(&self, tower: &Tower) -> &BigUint {
        &self.lengths[&self.shape(tower)]
    }

    fn shape(&self, tower: &Tower) -> Shape {
        let (from, to) = (tower.from.0, tower.to.0);
        let distance = match self.rules {
            Rules::Classic => 0,
            Rules::Adjacent => from.abs_diff(to),
            Rules::Cyclic => (3 + to - from) % 3,
        };
        Shape { disks: tower.disks.count, spares: tower.via().len(), distance }
    }
}

impl Visitor for Counter {
    type Error = Infallible;

    fn visit(&mut self, _step: Move) -> Result<(), Infallible> {
        self.count += 1u8;
        Ok(())
    }

    fn takes_whole(&mut self, tower: &Tower) -> Result<bool, Infallible> {
        let Some(len) = self.lengths.get(&self.shape(tower)) else {
            return Ok(false);
        };
        self.count += len;
        Ok(true)
    }

    fn enter(&mut self, _tower: &Tower) -> Result<(), Infallible> {
        self.outer_counts.push(std::mem::take(&mut self.count));
        Ok(())
    }

    fn leave(&mut self, tower: &Tower) -> Result<(), Infallible> {
        self.lengths.insert(self.shape(tower), self.count.clone());
        self.count += self.outer_counts.pop().expect("every call that is left was entered");
        Ok(())
    }
}
