//! Searches that work for any puzzle, and the limits on what they may use. Start with [`bfs`].

pub mod bfs;
pub mod both_ends;
mod budget;
pub mod cheapest;

use std::collections::VecDeque;

use hashbrown::HashMap;

pub use budget::{Budget, Progress, Stopped, Tracker};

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

/// The number of moves from the start.
pub type Depth = u64;

/// For each state, the state and the move that first led to it. The start has none.
pub type Parents<State, Move> = HashMap<State, Option<(State, Move)>>;

/// What [`bfs`] tells its observer.
pub enum Event<'a, State, Move> {
    Dequeued(&'a State, Depth),
    /// A move leads to a new state, which is about to be added to this map of parents.
    Found(Move, &'a State, &'a Parents<State, Move>),
    AlreadySeen(Move, &'a State),
    /// Every move from the dequeued state has been tried, and this is the queue.
    Expanded(&'a VecDeque<(State, Depth)>),
    /// The search has succeeded, and is about to walk back from this state through the parents.
    Goal(&'a State, &'a Parents<State, Move>),
}

/// How a search that ran to its end turned out.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome<Move> {
    /// A shortest list of moves from the start to a goal, or from [`cheapest`] a cheapest one.
    Found(Vec<Move>),
    /// None of the states that can be reached is a goal.
    Exhausted { states: u64 },
}
