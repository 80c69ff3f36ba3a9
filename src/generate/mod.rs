//! Generates puzzles of a chosen difficulty. It draws a likely puzzle at random, and keeps it if it
//! is new and its shortest solution has the right length. That length always comes from a solver,
//! so a poor draw can only cost time.
//!
//! A seed has to give the same puzzles in every release. So the order of the draws must not change,
//! and nor may any constant in this folder, except those that decide when to give up.

mod generator;
mod hanoi;
mod lengths;
mod pitchers;
mod random;

use std::cell::Cell;

use anyhow::Result;
use num_bigint::BigUint;
use serde_json::value::RawValue;

pub use generator::{Generated, Generator};
pub use lengths::Lengths;

use self::random::Random;
use crate::search::Budget;
use crate::setup::Description;

/// This many draws in a row aim at the same length before another is chosen. Otherwise short
/// puzzles, which almost any draw can give, would crowd out long ones.
const TRIES_FOR_A_LENGTH: u64 = 4;

/// The keys and values of a batch record.
pub type Members = Vec<(&'static str, Box<RawValue>)>;

/// A description in which sizes may be ranges, and the start or the goal may be left open.
pub trait Generate: Description {
    /// Returns a copy in which each range is replaced by the value `pick(low, high)`.
    fn with_sizes(&self, pick: &mut dyn FnMut(u64, u64) -> u64) -> Result<Self>;

    /// Refuses sizes that do not go with the other values.
    fn ensure_drawable(&self, lengths: &Lengths) -> Result<()>;

    /// Fills in the start or the goal, if left open. Returns `None` if this draw is plainly a miss.
    fn with_ends(self, random: &mut Random, draw: &Draw) -> Result<Option<Candidate<Self>>>;

    /// Returns a standard form that is the same for all the ways to write one puzzle.
    fn in_usual_order(&self) -> Self {
        self.clone()
    }

    /// The puzzle as the keys and values of a batch record. A value that is not given is null.
    fn members(&self, game: &Self::Game) -> Members;
}

/// The aims and limits for one attempt to draw a puzzle.
pub struct Draw<'a> {
    lengths: &'a Lengths,
    /// The length to aim at, if `--moves` gives a number or a range.
    wanted: Option<BigUint>,
    /// The failed draws, and the steps of work, since the last new puzzle.
    misses: u64,
    steps: &'a Cell<u64>,
    budget: Budget<'a>,
}

impl Draw<'_> {
    fn insists_on_length(&self) -> bool {
        self.misses < TRIES_FOR_A_LENGTH
    }

    fn spend(&self, steps: u64) {
        self.steps.set(self.steps.get() + steps);
    }
}

pub struct Candidate<D> {
    description: D,
    /// The length of the puzzle's shortest solution, if drawing the puzzle has already found it.
    known_moves: Option<BigUint>,
}
