//! Hanoi as a search, for the puzzles that have no recursion. A state is the peg of each disk.

use super::{Disk, Move, Peg, Puzzle, Rules};
use crate::search::{Budget, Ledger, Outcome, Stopped, bfs};

pub(super) fn search(puzzle: &Puzzle, budget: Budget) -> Result<Vec<Move>, Stopped> {
    let (start, target) = puzzle.start.misplaced(&puzzle.target);
    let ledger = Ledger::new(budget, 2 * start.len());
    let outcome = bfs::search(
        start,
        |state| successors(state, puzzle.start.pegs(), puzzle.rules),
        |state, _| *state == target,
        |_| Ok(()),
        ledger,
    )?;
    match outcome {
        Outcome::Found(moves) => Ok(moves),
        Outcome::Exhausted { .. } => unreachable!("every position leads to every other"),
    }
}

/// Each legal move in the order of its pegs, with the state that it leads to.
fn successors(state: &[Peg], pegs: usize, rules: Rules) -> Vec<(Move, Vec<Peg>)> {
    let top = |peg: Peg| state.iter().position(|&place| place == peg);
    let mut successors = Vec::new();
    for from in Peg::all(pegs) {
        let Some(disk) = top(from) else { continue };
        for to in Peg::all(pegs) {
            if rules.allow(from, to, pegs) && top(to).is_none_or(|under| disk < under) {
                let mut next = state.to_vec();
                next[disk] = to;
                successors.push((Move { disk: Disk(disk as u16 + 1), from, to }, next));
            }
        }
    }
    successors
}
