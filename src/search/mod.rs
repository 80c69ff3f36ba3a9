//! Breadth-first search for both puzzles.
//!
//! [`plain`] is the textbook search and takes any puzzle. [`dense`] takes those whose states fit
//! in a machine word, and finds the very same moves in a fraction of the time and memory.

mod budget;
pub mod dense;
pub mod plain;

pub use budget::{Budget, Progress, Stopped};

/// How a search that ran to its end turned out.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome<M> {
    /// A shortest list of moves from the start to a goal.
    Found(Vec<M>),
    /// None of the states that can be reached is a goal.
    Exhausted { states: u64 },
}
