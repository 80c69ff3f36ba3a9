//! Chooses between search and arithmetic.

use super::arithmetic::{Arithmetic, Purpose};
use super::solution::Route;
use super::{Answer, Holder, Least, Method, Obstacle, Pitchers, Puzzle, Solution, Solver};
use crate::search::{BRIEF_STATES, Outcome, Stopped};

impl Solver<'_> {
    /// The solution to print. The same puzzle always gets the same one.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        self.solve_for(Purpose::List, puzzle)
    }

    /// A solution as long as that of [`Self::solve`], by the quickest way.
    pub fn solve_quickly(&self, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        self.solve_for(Purpose::Count, puzzle)
    }

    /// The verdict alone, which often needs no solution.
    pub fn is_possible(&self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let Puzzle { pitchers, goal } = puzzle;
        let solver = Self { least: Least::Moves, ..*self };
        // With a tap and a drain, any multiple of the capacities' common factor can be had.
        if let Some((amount, holder)) = goal.as_measure()
            && pitchers.are_unhindered()
            && !solver.must_search()
            && amount.is_multiple_of(pitchers.factor().into())
        {
            return Ok(amount <= holder.room(pitchers));
        }
        Ok(matches!(solver.solve_quickly(puzzle)?, Answer::Solved(_)))
    }

    fn solve_for(&self, purpose: Purpose, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        let Puzzle { pitchers, goal } = puzzle;
        if let Some(obstacle) = Obstacle::in_plain_sight(puzzle) {
            // The answer is known, but watching the queue run out is half the lesson.
            if self.trace.is_some() && pitchers.are_small() {
                let _however_it_ends = self.by_search(puzzle);
            }
            return Ok(Answer::Impossible(obstacle));
        }
        let (amount, holder) = match goal.as_measure() {
            Some((amount @ 1.., holder))
                if self.prefers_arithmetic(pitchers, holder) && !goal.is_met(&pitchers.start) =>
            {
                (amount, holder)
            }
            _ => return self.by_search(puzzle),
        };

        let reckoned = self.by_arithmetic(purpose, pitchers, amount, holder);
        // A brief search may do better, or have the list that this puzzle is known by.
        let prefers_search = match &reckoned {
            _ if self.method == Method::Arithmetic => false,
            Ok(Answer::Impossible(_)) => false,
            Ok(Answer::Solved(solution)) if solution.len() - solution.slack > BRIEF_STATES => false,
            Ok(Answer::Solved(solution)) => {
                let is_searched_first = holder.spreads(pitchers) || !pitchers.start_empty();
                solution.slack > 0 || (purpose == Purpose::List && is_searched_first)
            }
            Err(_) => true,
        };
        match reckoned {
            _ if !prefers_search => reckoned,
            // From a start with water, a full search is the usual way when arithmetic fails.
            Err(_) if !pitchers.start_empty() => self.by_search(puzzle),
            _ => Self { budget: self.budget.brief(), ..*self }.by_search(puzzle).or(reckoned),
        }
    }

    /// Whether the arithmetic can take an amount in `holder`, and is the way to go about it.
    pub(super) fn prefers_arithmetic(&self, pitchers: &Pitchers, holder: Holder) -> bool {
        let applies =
            pitchers.are_unhindered() && (pitchers.start_empty() || !holder.spreads(pitchers));
        let by_size = self.method == Method::Arithmetic || !pitchers.are_small();
        applies && by_size && !self.must_search()
    }

    fn must_search(&self) -> bool {
        self.method == Method::Search || self.trace.is_some() || self.least != Least::Moves
    }

    fn by_arithmetic(
        &self,
        purpose: Purpose,
        pitchers: &Pitchers,
        amount: u128,
        holder: Holder,
    ) -> Result<Answer, Stopped> {
        let arithmetic = Arithmetic::new(pitchers, holder, purpose, self.budget.memory);
        let Some(recipe) = arithmetic.measure(amount, holder)? else {
            return Ok(Answer::Impossible(Obstacle::NoShares {
                amount,
                factor: pitchers.factor(),
            }));
        };
        let slack = arithmetic.slack(amount, holder, recipe.len());
        Ok(Answer::Solved(Solution { route: Route::Recipe(Box::new(recipe)), slack, water: None }))
    }

    fn by_search(&self, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        let mut price = 0;
        let outcome = self.search(&puzzle.pitchers, &mut |contents, cost| {
            price = cost.price;
            puzzle.goal.is_met(contents)
        })?;
        Ok(match outcome {
            Outcome::Found(moves) => {
                let water = (self.least != Least::Moves).then_some(price);
                Answer::Solved(Solution { route: Route::Listed(moves), slack: 0, water })
            }
            Outcome::Exhausted { states } => Answer::Impossible(Obstacle::Unreached { states }),
        })
    }
}
