//! The Tower of Hanoi: positions, rules, and a plan that leads from one position to another.

mod between;
mod plan;
mod position;
mod space;
mod tower;

pub use plan::Plan;
pub use position::{Disk, Illegal, Move, Peg, Position, Rules};
pub use tower::{Part, Tower};

use crate::search::{Budget, Stopped};

pub const MAX_DISKS: usize = 10_000;
pub const MAX_PEGS: usize = 100;

/// The two positions have the same disks and pegs.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub start: Position,
    pub target: Position,
    pub rules: Rules,
}

pub struct Solution {
    pub plan: Plan,
    /// False for Frame-Stewart on five pegs or more, which is only the best known.
    pub proven_shortest: bool,
}

/// Solves by formula where one is known, and otherwise by search.
pub fn solve(puzzle: &Puzzle, budget: Budget) -> Result<Solution, Stopped> {
    let Puzzle { start, target, rules } = puzzle;
    let (pegs, classic) = (start.pegs(), *rules == Rules::Classic);
    let mut proven_shortest = true;

    let plan = if start == target {
        Plan::listed(puzzle, Vec::new())
    } else if let (Some(from), Some(to)) = (start.tower_peg(), target.tower_peg())
        && (classic || pegs == 3)
    {
        proven_shortest = pegs <= 4;
        Plan::new(puzzle, Part::tower(start.disks(), from, to, pegs).into_iter().collect())
    } else if classic && pegs == 3 {
        let [once, twice] = between::routes(start, target).map(|parts| Plan::new(puzzle, parts));
        if twice.len() < once.len() { twice } else { once }
    } else {
        Plan::listed(puzzle, space::search(puzzle, budget)?)
    };
    Ok(Solution { plan, proven_shortest })
}

#[cfg(test)]
mod tests;
