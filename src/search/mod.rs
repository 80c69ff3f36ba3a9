//! Searching, for any puzzle: the lesson's search in [`bfs`], and what a search may spend.

pub mod bfs;
mod budget;

pub use budget::{Budget, Ledger, Progress, Stopped};

/// How a search that ran to its end turned out.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome<Move> {
    /// A shortest list of moves from the start to a goal.
    Found(Vec<Move>),
    /// None of the states that can be reached is a goal.
    Exhausted { states: u64 },
}
