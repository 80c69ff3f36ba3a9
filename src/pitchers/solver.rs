//! Chooses between search and arithmetic, and solves the puzzle.

use super::arithmetic::Arithmetic;
use super::search::Trace;
use super::solution::Route;
use super::{Holder, Obstacle, Pitchers, Puzzle, Solution};
use crate::search::{BRIEF_STATES, Budget, CLASSROOM, Outcome, Stopped};
use crate::solving::{Conclusion, Least, Purpose};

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

enum Plan {
    /// The goal is plainly impossible.
    RuleOut(Obstacle),
    Search,
    Arithmetic(u128, Holder),
    /// Use arithmetic, and then search as well if that may give a better list.
    Both(u128, Holder),
}

impl Solver<'_> {
    /// For each `purpose`, the same puzzle always gets the same moves.
    pub fn solve(
        &self,
        puzzle: &Puzzle,
        purpose: Purpose,
    ) -> Result<Conclusion<Solution, Obstacle>, Stopped> {
        let pitchers = &puzzle.pitchers;
        match self.plan(puzzle) {
            Plan::RuleOut(obstacle) => {
                // The answer is known, but a trace still runs the search, so that a student can
                // watch the queue run out.
                if self.trace.is_some()
                    && pitchers.are_small()
                    && let Err(Stopped::TraceFailed) = self.by_search(puzzle)
                {
                    return Err(Stopped::TraceFailed);
                }
                Ok(Conclusion::Impossible(obstacle))
            }
            Plan::Search => self.by_search(puzzle),
            Plan::Arithmetic(amount, holder) => {
                self.by_arithmetic(pitchers, amount, holder, purpose)
            }
            Plan::Both(amount, holder) => self.by_both(puzzle, amount, holder, purpose),
        }
    }

    /// Returns whether the puzzle can be solved, which can often be decided without solving it.
    pub fn is_possible(&self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let Puzzle { pitchers, goal } = puzzle;
        let solver = Self { least: Least::Moves, ..*self };
        // With a tap and a drain, any multiple of the capacities' common factor can be measured, as
        // long as it fits.
        if let Some((amount, holder)) = goal.as_measure()
            && pitchers.are_unrestricted()
            && !solver.must_search()
            && amount.is_multiple_of(pitchers.factor().into())
        {
            return Ok(amount <= holder.room(pitchers));
        }
        Ok(matches!(solver.solve(puzzle, Purpose::Count)?, Conclusion::Solved(_)))
    }

    fn plan(&self, puzzle: &Puzzle) -> Plan {
        let Puzzle { pitchers, goal } = puzzle;
        if let Some(obstacle) = Obstacle::without_search(puzzle) {
            return Plan::RuleOut(obstacle);
        }
        let Some((amount, holder)) = goal.as_measure() else {
            return Plan::Search;
        };
        if amount == 0 || goal.is_met(&pitchers.start) || !self.uses_arithmetic(pitchers, holder) {
            Plan::Search
        } else if self.method == Method::Arithmetic {
            Plan::Arithmetic(amount, holder)
        } else {
            Plan::Both(amount, holder)
        }
    }

    /// Whether the arithmetic can measure an amount in `holder`, and is the method to use.
    pub(super) fn uses_arithmetic(&self, pitchers: &Pitchers, holder: Holder) -> bool {
        let applies =
            pitchers.are_unrestricted() && (pitchers.start_empty() || !holder.spreads(pitchers));
        let is_wanted = self.method == Method::Arithmetic || !pitchers.are_small();
        applies && is_wanted && !self.must_search()
    }

    fn must_search(&self) -> bool {
        self.method == Method::Search || self.trace.is_some() || self.least != Least::Moves
    }

    fn by_both(
        &self,
        puzzle: &Puzzle,
        amount: u128,
        holder: Holder,
        purpose: Purpose,
    ) -> Result<Conclusion<Solution, Obstacle>, Stopped> {
        let pitchers = &puzzle.pitchers;
        // A puzzle must get the same list in every release. For a spread goal, or a start with
        // water in it, that is the list that the search finds.
        let lists_by_search =
            purpose == Purpose::List && (holder.spreads(pitchers) || !pitchers.start_empty());
        let computed = self.by_arithmetic(pitchers, amount, holder, purpose);
        match &computed {
            Ok(Conclusion::Impossible(_)) => computed,
            Ok(Conclusion::Solved(solution)) if solution.slack == 0 && !lists_by_search => computed,
            // Even a shortest solution is too long for a brief search to find.
            Ok(Conclusion::Solved(solution)) if solution.len() - solution.slack > BRIEF_STATES => {
                computed
            }
            Err(_) if !pitchers.start_empty() => self.by_search(puzzle),
            _ => Self { budget: self.budget.brief(), ..*self }.by_search(puzzle).or(computed),
        }
    }

    fn by_arithmetic(
        &self,
        pitchers: &Pitchers,
        amount: u128,
        holder: Holder,
        purpose: Purpose,
    ) -> Result<Conclusion<Solution, Obstacle>, Stopped> {
        let arithmetic = Arithmetic::new(pitchers, holder, purpose, self.budget.memory);
        let Some(recipe) = arithmetic.measure(amount, holder)? else {
            let factor = pitchers.factor();
            return Ok(Conclusion::Impossible(Obstacle::NoShares { amount, factor }));
        };
        let slack = arithmetic.slack(amount, holder, recipe.len());
        Ok(Conclusion::Solved(Solution {
            route: Route::Recipe(Box::new(recipe)),
            slack,
            water: None,
        }))
    }

    fn by_search(&self, puzzle: &Puzzle) -> Result<Conclusion<Solution, Obstacle>, Stopped> {
        let mut price = 0;
        let outcome = self.search(&puzzle.pitchers, CLASSROOM, &mut |contents, cost| {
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
