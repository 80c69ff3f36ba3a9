//! The Tower of Hanoi: positions, rules, and solutions. Start with [`recursion`].

mod between;
mod count;
mod frame_stewart;
mod position;
mod recursion;
mod restricted;
mod search;
mod solution;
mod tower;
mod visitor;
mod window;

pub use position::{Disk, IllegalMove, Malformed, Move, Peg, Position, Rules};
pub use solution::{Solution, needs_search, solve};
pub use tower::{Disks, Tower};
pub use visitor::{EachMove, Visitor};
pub use window::Window;

pub const MAX_DISKS: usize = 10_000;
pub const MAX_PEGS: usize = 100;

/// A puzzle to solve. `start` and `target` must have the same numbers of disks and pegs.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub start: Position,
    pub target: Position,
    pub rules: Rules,
}

#[cfg(test)]
mod tests;
