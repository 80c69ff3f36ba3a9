//! Puzzles of a chosen difficulty: draw a likely one, and keep it if it is new and its length is
//! right. That length always comes from a solver, so a poor draw can only cost time.
//!
//! A seed has to give the same puzzles in every release. So the order of the draws must stay as it
//! is, and so must each constant in this folder that does not decide when to give up.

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

/// So many draws are for one length. Otherwise the short ones, which any draw gives, would prevail.
const TRIES_FOR_A_LENGTH: u64 = 4;

/// The keys and values of a batch record.
pub type Members = Vec<(&'static str, Box<RawValue>)>;

/// A description in which sizes may be ranges, and the start or the goal may be left open.
pub trait Generate: Description {
    /// With each range replaced by what `pick` makes of its two ends.
    fn with_sizes(&self, pick: &mut dyn FnMut(u64, u64) -> u64) -> Result<Self>;

    /// Refuses sizes that do not go with the other values.
    fn ensure_drawable(&self, lengths: &Lengths) -> Result<()>;

    /// With what was left open filled in, unless this draw is plainly a miss.
    fn with_ends(self, random: &mut Random, draw: &Draw) -> Result<Option<Candidate<Self>>>;

    /// The same for all the ways to write one puzzle.
    fn in_usual_order(&self) -> Self {
        self.clone()
    }

    /// A value that is not given is null.
    fn members(&self, game: &Self::Game) -> Members;
}

/// What one draw goes by.
pub struct Draw<'a> {
    lengths: &'a Lengths,
    /// The one of them to aim at, if `--moves` gives any.
    wanted: Option<BigUint>,
    /// Both are counted from the latest new puzzle.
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
    /// The length of its shortest solution, if a search has just shown that.
    known_moves: Option<u64>,
}
