//! The water-pitcher puzzle: pitchers, goals, and the ways to reach a goal or rule it out.

mod amounts;
mod arithmetic;
mod avoid;
mod dense;
mod goal;
mod guided;
mod obstacle;
mod search;
mod solution;
mod solver;
mod state;
mod subsets;

pub use amounts::{Measured, Rows, amounts, nearest_amounts};
pub use avoid::Avoid;
pub use goal::{Goal, Holder, Pattern};
pub use obstacle::Obstacle;
pub use search::{State, Trace, allowed_successors, successors};
pub use solution::Solution;
pub use solver::{Method, Solver};
pub use state::{Amount, Group, Move, Pitcher, Pitchers};

pub const MAX_PITCHERS: usize = 26;
pub const MAX_AMOUNT: Amount = 10u64.pow(18);

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub pitchers: Pitchers,
    pub goal: Goal,
}

#[cfg(test)]
mod tests;
