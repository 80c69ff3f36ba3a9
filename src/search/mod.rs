//! Searching, for any puzzle: the lesson's search in [`bfs`], and what a search may spend.

pub mod bfs;
pub mod both_ends;
mod budget;
pub mod cheapest;

pub use budget::{BRIEF_STATES, Budget, Ledger, Progress, Stopped};

/// Up to this many states, the lesson's search is over in a blink, and nothing stands in for it.
pub const CLASSROOM: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the start, making moves.
    Forward,
    /// From the target, undoing them.
    Backward,
}

impl Direction {
    pub fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// How a search that ran to its end turned out.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome<Move> {
    /// A shortest list of moves from the start to a goal.
    Found(Vec<Move>),
    /// None of the states that can be reached is a goal.
    Exhausted { states: u64 },
}
