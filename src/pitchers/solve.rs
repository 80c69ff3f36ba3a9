//! Chooses between search and arithmetic.

use super::arithmetic::{Arithmetic, Recipe};
use super::search::{self, Trace};
use super::state::common_factor;
use super::{Amount, Holder, Move, Obstacle, Pitchers, Puzzle};
use crate::search::{Budget, Outcome, Stopped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Auto,
    Search,
    Arithmetic,
}

impl Method {
    /// Whether arithmetic gives the shortest solution for an amount in `holder`.
    pub fn arithmetic_is_exact(pitchers: &Pitchers, holder: Holder) -> bool {
        pitchers.are_fresh() && !holder.spreads(pitchers)
    }
}

pub enum Answer {
    Solved(Solution),
    Impossible(Obstacle),
}

pub struct Solution {
    route: Route,
    /// False if a solution a few moves shorter may exist.
    pub is_shortest: bool,
}

enum Route {
    Listed(Vec<Move>),
    Recipe(Box<Recipe>),
}

impl Solution {
    pub fn len(&self) -> u64 {
        match &self.route {
            Route::Listed(moves) => moves.len() as u64,
            Route::Recipe(recipe) => recipe.len(),
        }
    }

    pub fn moves<'a>(&'a self, pitchers: &'a Pitchers) -> Box<dyn Iterator<Item = Move> + 'a> {
        match &self.route {
            Route::Listed(moves) => Box::new(moves.iter().copied()),
            Route::Recipe(recipe) => Box::new(recipe.moves(pitchers)),
        }
    }

    /// What the pitchers hold after the last move.
    pub fn end(&self, pitchers: &Pitchers) -> Vec<Amount> {
        let mut contents = pitchers.start.clone();
        for step in self.moves(pitchers) {
            pitchers.apply(&mut contents, step);
        }
        contents
    }
}

#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub method: Method,
    pub budget: Budget<'a>,
    pub trace: Option<Trace<'a>>,
}

impl Solver<'_> {
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Answer, Stopped> {
        let Puzzle { pitchers, goal } = puzzle;
        if let Some(obstacle) = Obstacle::in_plain_sight(puzzle) {
            if self.trace.is_some() && pitchers.are_small() {
                // The answer is known, but watching the queue run out is half the lesson.
                self.search(puzzle, self.budget)?;
            }
            return Ok(Answer::Impossible(obstacle));
        }
        let measure = goal.as_measure().filter(|&(amount, _)| amount > 0);
        let Some((amount, holder)) = measure.filter(|_| self.prefers_arithmetic(pitchers)) else {
            return self.search(puzzle, self.budget);
        };

        let is_shortest = Method::arithmetic_is_exact(pitchers, holder);
        let by_arithmetic = || {
            let recipe =
                Arithmetic::for_one_goal(pitchers, self.budget.memory).measure(amount, holder);
            let route = Route::Recipe(Box::new(recipe.ok_or(Stopped::Steps)?));
            Ok(Answer::Solved(Solution { route, is_shortest }))
        };
        let by_brief_search = || self.search(puzzle, self.budget.brief());
        if !is_shortest {
            by_brief_search().or_else(|_| by_arithmetic())
        } else if self.method == Method::Auto {
            by_arithmetic().or_else(|stopped| by_brief_search().map_err(|_| stopped))
        } else {
            by_arithmetic()
        }
    }

    /// The verdict alone, which often needs no solution.
    pub fn is_possible(&self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let Puzzle { pitchers, goal } = puzzle;
        // With a tap and a drain, any multiple of the capacities' common factor can be had.
        let factor = common_factor(pitchers.caps.iter().copied()).into();
        if let Some((amount, holder)) = goal.as_measure()
            && !pitchers.closed
            && !self.must_search()
            && amount.is_multiple_of(factor)
        {
            return Ok(amount <= holder.room(pitchers));
        }
        Ok(matches!(self.solve(puzzle)?, Answer::Solved(_)))
    }

    pub(super) fn prefers_arithmetic(&self, pitchers: &Pitchers) -> bool {
        let by_size = self.method == Method::Arithmetic || !pitchers.are_small();
        by_size && pitchers.are_fresh() && !self.must_search()
    }

    fn must_search(&self) -> bool {
        self.method == Method::Search || self.trace.is_some()
    }

    fn search(&self, puzzle: &Puzzle, budget: Budget) -> Result<Answer, Stopped> {
        let is_goal = &mut |contents: &[_], _| puzzle.goal.is_met(contents);
        Ok(match search::search(&puzzle.pitchers, budget, self.trace, is_goal)? {
            Outcome::Found(moves) => {
                Answer::Solved(Solution { route: Route::Listed(moves), is_shortest: true })
            }
            Outcome::Exhausted { states } => Answer::Impossible(Obstacle::Unreached { states }),
        })
    }
}
