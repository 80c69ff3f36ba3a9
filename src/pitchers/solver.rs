//! Chooses between search and arithmetic, and solves the puzzle.

use super::arithmetic::{Aim, Arithmetic};
use super::search::Trace;
use super::solution::Route;
use super::{Obstacle, Pitchers, Puzzle, Solution, guided};
use crate::search::{Budget, Outcome, Stopped};
use crate::solving::{Conclusion, Least};

/// A search through this many states is slow, but it ends.
const SEARCHABLE: u64 = 30_000_000;

#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub method: Method,
    pub least: Least,
    pub budget: Budget<'a>,
    pub trace: Option<&'a dyn Trace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Method {
    Auto,
    Search,
    Arithmetic,
}

impl Solver<'_> {
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Conclusion<Solution, Obstacle>, Stopped> {
        let Puzzle { pitchers, goal } = puzzle;
        if let Some(obstacle) = Obstacle::without_search(puzzle) {
            // The answer is known, but a trace still runs the search, so that a student can watch
            // the queue run out.
            if self.trace.is_some()
                && pitchers.are_small()
                && let Err(Stopped::TraceFailed) = self.by_search(puzzle)
            {
                return Err(Stopped::TraceFailed);
            }
            return Ok(Conclusion::Impossible(obstacle));
        }
        if self.uses_arithmetic(pitchers)
            && !goal.is_met(&pitchers.start)
            && let Some(aim) = Aim::new(goal, pitchers)
        {
            self.by_arithmetic(puzzle, &aim)
        } else {
            self.by_search(puzzle)
        }
    }

    /// Returns whether the puzzle can be solved, which can often be decided without solving it.
    pub fn is_possible(&self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let Puzzle { pitchers, goal } = puzzle;
        let solver = Self { least: Least::Moves, ..*self };
        // With a tap and a drain, any multiple of the capacities' common factor can be measured, as
        // long as it fits.
        if pitchers.are_unrestricted()
            && !solver.must_search()
            && let Some(aim) = Aim::new(goal, pitchers)
            && aim.amount.is_multiple_of(pitchers.factor().into())
        {
            return Ok(Obstacle::without_search(puzzle).is_none());
        }
        Ok(matches!(solver.solve(puzzle)?, Conclusion::Solved(_)))
    }

    /// Whether the arithmetic applies to these pitchers, and is the method to use.
    pub(super) fn uses_arithmetic(&self, pitchers: &Pitchers) -> bool {
        let is_wanted = self.method == Method::Arithmetic || !pitchers.are_small();
        pitchers.are_unrestricted() && is_wanted && !self.must_search()
    }

    fn must_search(&self) -> bool {
        self.method == Method::Search || self.trace.is_some() || self.least != Least::Moves
    }

    fn by_arithmetic(
        &self,
        puzzle: &Puzzle,
        aim: &Aim,
    ) -> Result<Conclusion<Solution, Obstacle>, Stopped> {
        let Puzzle { pitchers, goal } = puzzle;
        // For a spread goal, the arithmetic's table and the guided search are in memory together.
        let memory = if aim.spread.is_some() { self.budget.memory / 2 } else { self.budget.memory };
        let arithmetic = Arithmetic::for_one_goal(pitchers, aim.spread, memory);
        let computed = guided::solve(&arithmetic, goal, aim, Budget { memory, ..self.budget });
        // Breadth-first search may need the memory that the table takes.
        drop(arithmetic);
        if matches!(computed, Err(_) | Ok(Some(Solution { slack: 1.., .. })))
            && let Some(budget) = self.budget_after_arithmetic(pitchers)
            && let Ok(conclusion) = (Solver { budget, ..*self }).by_search(puzzle)
        {
            return Ok(conclusion);
        }
        let (amount, factor) = (aim.amount, pitchers.factor());
        Ok(match computed? {
            Some(solution) => Conclusion::Solved(solution),
            None => Conclusion::Impossible(Obstacle::NoShares { amount, factor }),
        })
    }

    /// The arithmetic's work multiplies with each pitcher. So with four or more it can run out of
    /// steps on a goal that breadth-first search would reach. Returns the budget for that search.
    pub(super) fn budget_after_arithmetic(&self, pitchers: &Pitchers) -> Option<Budget<'_>> {
        if self.method == Method::Arithmetic || pitchers.caps.len() < 4 {
            None
        } else if pitchers.most_states() <= SEARCHABLE {
            Some(self.budget)
        } else {
            Some(self.budget.brief())
        }
    }

    fn by_search(&self, puzzle: &Puzzle) -> Result<Conclusion<Solution, Obstacle>, Stopped> {
        let mut price = 0;
        let outcome = self.search(&puzzle.pitchers, &mut |contents, cost| {
            price = cost.price;
            puzzle.goal.is_met(contents)
        })?;
        Ok(match outcome {
            Outcome::Found(moves) => {
                let water = (self.least != Least::Moves).then_some(price);
                Conclusion::Solved(Solution { route: Route::Listed(moves), slack: 0, water })
            }
            Outcome::Exhausted { states } => {
                let avoids_some = !puzzle.pitchers.avoid.is_empty();
                Conclusion::Impossible(Obstacle::Unreached { states, avoids_some })
            }
        })
    }
}
